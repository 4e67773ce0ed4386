/** Made at first use: the first of a thread's `Intl` objects takes 20 ms. */
let format: Intl.ListFormat | undefined;

/** 'a, b or c' */
export function anyOf(words: Iterable<string>): string {
  format ??= new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return format.format(words);
}
