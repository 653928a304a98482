import { createContext, type ComponentType } from "preact";
import { useContext } from "preact/hooks";

/** What the pocket edition adds to the shell's pages. The shell does not import it, so a server's client lacks it. */
export interface EditionParts {
  homeTop?: ComponentType;
  homeBottom?: ComponentType;
  /** Stands in the lobby in place of the invitation. */
  lobby?: ComponentType;
}

export const EditionContext = createContext<EditionParts>({});

export function EditionSlot({ name }: { name: keyof EditionParts }) {
  const Part = useContext(EditionContext)[name];
  return Part ? <Part /> : null;
}
