// Java's named character classes, written for RegExp's `v` flag.

export const SHORTHAND_CLASSES = new Map([
  ['d', '0-9'],
  ['w', 'a-zA-Z0-9_'],
  ['s', ' \\t-\\r'],
  ['h', ' \\t\\xa0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000'],
  ['v', '\\n-\\r\\x85\\u2028\\u2029'],
]);

export const LINE_BREAK = '[\\n\\r\\x85\\u2028\\u2029]';

const POSIX_CLASSES = new Map([
  ['Lower', 'a-z'],
  ['Upper', 'A-Z'],
  ['ASCII', '\\x00-\\x7f'],
  ['Alpha', 'a-zA-Z'],
  ['Digit', '0-9'],
  ['Alnum', 'a-zA-Z0-9'],
  ['Punct', '\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e'],
  ['Graph', '\\x21-\\x7e'],
  ['Print', '\\x20-\\x7e'],
  ['Blank', ' \\t'],
  ['Cntrl', '\\x00-\\x1f\\x7f'],
  ['XDigit', '0-9a-fA-F'],
  ['Space', ' \\t-\\r'],
]);

const CATEGORY = /^(?:Is|gc=|general_category=)?(L[ultmoC]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfson]?)$/;

/** The inside of a class for `\p{name}`, if it is one that we translate. */
export function propertyClass(name: string, ignoreCase: boolean): string | undefined {
  if (ignoreCase && (name === 'Lower' || name === 'Upper')) return 'a-zA-Z';
  const category = CATEGORY.exec(name)?.[1];
  if (category === undefined) return POSIX_CLASSES.get(name);
  return ignoreCase && /^L[ult]$/.test(category) ? '\\p{LC}' : `\\p{${category}}`;
}

/** Blocks, scripts and the like, which Java may know. */
export function mayBeJavaProperty(name: string): boolean {
  return /^(Is|In|java)|=|^(L1|LD|all)$/.test(name);
}

/** The inside of a class for a run of code points. Java folds the case of ASCII letters only. */
export function rangeClass(low: number, high: number, ignoreCase: boolean): string {
  const range = low === high ? literalOf(low) : `${literalOf(low)}-${literalOf(high)}`;
  if (!ignoreCase) return range;
  const otherCases = [0x41, 0x61].map((letterA) => {
    const [from, to] = [Math.max(low, letterA), Math.min(high, letterA + 25)];
    return from <= to ? rangeClass(from ^ 0x20, to ^ 0x20, false) : '';
  });
  return range + otherCases.join('');
}

export function literalOf(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  return /\w/.test(character) ? character : `\\u{${codePoint.toString(16)}}`;
}
