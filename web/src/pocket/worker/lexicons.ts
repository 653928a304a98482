import { lexiconName, type EngineStatus } from "../messages";

export interface LexiconServices {
  fetch(name: string): Promise<Uint8Array>;
  /** Hands the engine a lexicon, or null for one that cannot be had. */
  give(name: string, bytes: Uint8Array | null): void;
  report(changes: Partial<EngineStatus>): void;
}

/** Loads each lexicon once, on first need. One that failed is tried again at the next need. */
export class Lexicons {
  private readonly loaded = new Set<string>();
  private readonly attempts = new Map<string, Promise<boolean>>();

  constructor(
    private readonly languages: string[],
    private readonly services: LexiconServices,
  ) {}

  /** Whether the language has a lexicon that the engine does not yet hold. */
  lacks(language: string): boolean {
    return this.languages.includes(language) && !this.loaded.has(language);
  }

  /** Resolves to whether the engine now holds it. */
  load(language: string): Promise<boolean> {
    if (!this.attempts.has(language)) this.attempts.set(language, this.attempt(language));
    return this.attempts.get(language)!;
  }

  private async attempt(language: string): Promise<boolean> {
    const name = lexiconName(language);
    this.services.report({ loading: { language, percent: 0 }, missing: null });
    const bytes = await this.services.fetch(name).catch(() => null);
    this.attempts.delete(language);
    if (bytes) this.loaded.add(language);
    this.services.give(name, bytes);
    this.services.report({ loading: null });
    return bytes !== null;
  }
}
