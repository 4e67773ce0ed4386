import type { PlacedRule } from './extras.ts';

// Cloning a pack's rules for every job would cost half as much as meshing it. A blob crosses by reference, and only a
// worker that lacks a rule reads it. Each line is a rule's number, a space, and the rule.

type Tagged = readonly [tag: string, content: unknown];

function tagged(value: unknown): unknown {
  if (value === undefined) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', `${value}`];
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof RegExp) return ['regex', [value.source, value.flags]];
  if (value instanceof Uint8Array) return ['bytes', [...value]];
  if (value instanceof Float32Array) return ['floats', [...value]];
  if (value instanceof Set) return ['set', [...value]];
  if (value instanceof Map) return ['map', [...value].map((entry) => entry.map(tagged))];
  if (Array.isArray(value)) return ['list', value.map(tagged)];
  return ['object', Object.entries(value).map(([key, field]) => [key, tagged(field)])];
}

function untagged(value: unknown): unknown {
  if (!Array.isArray(value)) return value ?? undefined;
  const [tag, content] = value as unknown as Tagged;
  if (tag === 'number') return Number(content);
  if (tag === 'regex') return new RegExp(...(content as [string, string]));
  if (tag === 'bytes') return Uint8Array.from(content as number[]);
  if (tag === 'floats') return Float32Array.from(content as number[]);
  if (tag === 'set') return new Set(content as unknown[]);
  if (tag === 'list') return (content as unknown[]).map(untagged);
  const entries = (content as Tagged[]).map(([key, field]) => [key, untagged(field)] as const);
  return tag === 'map' ? new Map(entries) : Object.fromEntries(entries);
}

export function withRules(book: Blob, rules: readonly PlacedRule[]): Blob {
  return new Blob([book, rules.map((rule) => `${rule.number} ${JSON.stringify(tagged(rule))}\n`).join('')]);
}

/** Those that have the wanted numbers. */
export async function readRules(book: Blob, wanted: ReadonlySet<number>): Promise<PlacedRule[]> {
  const lines = (await book.text()).split('\n').filter((line) => wanted.has(Number.parseInt(line, 10)));
  return lines.map((line) => untagged(JSON.parse(line.slice(line.indexOf(' ')))) as PlacedRule);
}
