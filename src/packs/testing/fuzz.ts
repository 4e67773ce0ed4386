import fc from 'fast-check';

/** The same cases on every run, unless `FUZZ_SEED` asks for others. `npm run fuzz` multiplies their number. */
export function seeded(runs: number): { seed: number; numRuns: number } {
  const { FUZZ_SEED = 20260925, FUZZ_SCALE = 1 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: Math.ceil(runs * Number(FUZZ_SCALE)) };
}

/** Any place alike: fast-check prefers the ends of a range. */
const place = fc.noBias(fc.nat());

/** Copies of `bytes` with a few of them overwritten, and perhaps one left out. */
export function damaged(bytes: Uint8Array): fc.Arbitrary<Uint8Array<ArrayBuffer>> {
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.constantFrom(0, 255), fc.nat(255))), { maxLength: 6 });
  return fc.tuple(edits, fc.option(place, { freq: 2 })).map(([changes, hole]) => {
    const copy = Uint8Array.from(bytes).filter((_, at) => hole === null || at !== hole % bytes.length);
    for (const [at, value] of changes) copy[at % copy.length] = value;
    return copy;
  });
}

const AWKWARD = [null, true, 0, -1, 0.5, 2 ** 31, 1e39, '', '#', ':', 'É ', '__proto__', 'constructor', [], {}, [[]]];

/** Every object and key in a JSON value. */
function slotsOf(value: unknown): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key], ...slotsOf(inner)]);
}

/** The text of a valid file after a few edits, each of which removes, renames, swaps or spoils one of its values. */
export function mutated(sample: object): fc.Arbitrary<string> {
  const junk = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...AWKWARD) }, fc.jsonValue({ maxDepth: 1 }));
  const edit = fc.tuple(fc.constantFrom('remove', 'rename', 'swap', 'spoil', 'spoil'), place, place, junk);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const root = { file: JSON.parse(JSON.stringify(sample)) };
    for (const [kind, at, otherAt, value] of edits) {
      const slots = slotsOf(root);
      if (slots.length === 0) break;
      const [[holder, key], [otherHolder, otherKey]] = [at, otherAt].map((index) => slots[index % slots.length]);
      const old = holder[key];
      if (kind === 'swap' || kind === 'spoil') {
        holder[key] = structuredClone(kind === 'swap' ? otherHolder[otherKey] : value);
      } else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      if (kind === 'rename' && !Array.isArray(holder)) {
        const name = typeof value === 'string' ? value : otherKey;
        Object.defineProperty(holder, name, { value: old, enumerable: true, writable: true, configurable: true });
      }
    }
    return JSON.stringify(root.file, null, 1) ?? '';
  });
}
