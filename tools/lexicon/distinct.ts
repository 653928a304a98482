/** Numbers things in the order in which they first come. Those with one key are one thing. */
export class Distinct<Key, Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<Key, number>();

  numberOf(key: Key, item: Item): number {
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.items.length);
    return this.items.push(item) - 1;
  }
}
