const russianRules = new Intl.PluralRules("ru");

/** `countEn(2, "gear")` is "2 gears". */
export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `countRu(2, "буква", "буквы", "букв")` is "2 буквы". The forms are those that follow 1, 2 and 5. */
export function countRu(count: number, one: string, few: string, many: string): string {
  const category = russianRules.select(count);
  return `${count} ${category === "one" ? one : category === "many" ? many : few}`;
}
