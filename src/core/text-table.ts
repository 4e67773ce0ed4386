/**
 * A map of thousands of texts, as one. It leaves a worker for the cost of a copy, where a Map is built anew entry by
 * entry, and it gives the garbage collector nothing to trace.
 */
export interface TextTable {
  /** Each key and then its value, in the keys' order. */
  readonly text: string;
  /** Where each of those begins, and where the last ends. */
  readonly starts: Uint32Array;
}

export function textTableOf(keys: readonly string[], valueFor: (key: string) => string): TextTable {
  const parts: string[] = [];
  for (const key of keys.toSorted()) parts.push(key, valueFor(key));
  const starts = new Uint32Array(parts.length + 1);
  for (let at = 0; at < parts.length; at++) starts[at + 1] = starts[at] + parts[at].length;
  return { text: parts.join(''), starts };
}

export function textIn(table: TextTable, key: string): string | undefined {
  for (let low = 0, high = table.starts.length >> 1; low < high; ) {
    const middle = (low + high) >> 1;
    const found = partOf(table, 2 * middle);
    if (found === key) return partOf(table, 2 * middle + 1);
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function keysIn(table: TextTable): string[] {
  return Array.from({ length: table.starts.length >> 1 }, (_, at) => partOf(table, 2 * at));
}

function partOf({ text, starts }: TextTable, at: number): string {
  return text.slice(starts[at], starts[at + 1]);
}
