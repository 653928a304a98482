// Lists of millions of items, kept where the garbage collector need not look through them.

export class NumberColumn {
  size = 0;
  private numbers = new Int32Array(1024);

  push(number: number): void {
    if (this.size === this.numbers.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.size++] = number;
  }

  get(at: number): number {
    return this.numbers[at];
  }
}

const TEXTS_PER_PAGE = 4096;

export class TextColumn {
  /** Each is many texts joined. */
  private readonly pages: string[] = [];
  private unpaged: string[] = [];
  /** Within its page. */
  private readonly ends = new NumberColumn();

  private startOf(at: number): number {
    return at % TEXTS_PER_PAGE === 0 ? 0 : this.ends.get(at - 1);
  }

  push(text: string): void {
    this.ends.push(this.startOf(this.ends.size) + text.length);
    if (this.unpaged.push(text) < TEXTS_PER_PAGE) return;
    this.pages.push(this.unpaged.join(""));
    this.unpaged = [];
  }

  get(at: number): string {
    const page = this.pages.at(Math.floor(at / TEXTS_PER_PAGE));
    return page === undefined ? this.unpaged[at % TEXTS_PER_PAGE] : page.slice(this.startOf(at), this.ends.get(at));
  }
}
