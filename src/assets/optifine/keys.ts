import { type Fault, FaultError, problemAt } from '../../core/problem.ts';
import { quoted } from '../../formats/json/parse.ts';
import { type Property, parseProperties } from '../../formats/properties.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackText } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';

const MOST_BYTES = 2 ** 20;
const SKIPPED = 'optifine/skipped';

/** The keys of a `.properties` file. A bad value is noted with its line, and counts as absent. */
export class Keys {
  readonly faults: Fault[] = [];
  readonly #properties: ReadonlyMap<string, Property>;
  readonly #unread: Set<string>;

  /** Throws a `FaultError`. */
  constructor(text: string) {
    try {
      this.#properties = parseProperties(text.replace(/^\ufeff/, ''));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const message = '\\u needs four hex digits. Write a backslash itself as \\\\.';
      throw new FaultError(SKIPPED, message, error.cause as number);
    }
    this.#unread = new Set(this.#properties.keys());
  }

  names(): string[] {
    return [...this.#properties.keys()];
  }

  lineOf(key: string): number | undefined {
    return this.#properties.get(key)?.line;
  }

  /** An empty value counts as absent. */
  text(key: string): string | undefined {
    this.#unread.delete(key);
    return this.#properties.get(key)?.value.trim() || undefined;
  }

  /** The words that `parse` takes. `expected` says what the others should have been. */
  list<Item>(
    key: string,
    expected: string,
    parse: (word: string) => Item | undefined,
    separator = /\s+/,
  ): Item[] | undefined {
    const words = this.text(key)?.split(separator).filter(Boolean);
    const items = words?.map(parse);
    const bad = words?.filter((_, at) => items?.[at] === undefined) ?? [];
    if (bad.length > 0) this.warn(key, `has ${some(bad)}, which is left out. Each entry must be ${expected}.`);
    return items?.filter((item) => item !== undefined);
  }

  integer(key: string, least: number, most: number): number | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    if (/^[+-]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    return this.warn(key, `is ${quoted(text)}, so it is ignored. It must be a whole number from ${least} to ${most}.`);
  }

  oneOf<Word extends string>(key: string, words: readonly Word[]): Word | undefined {
    const text = this.text(key);
    const word = words.find((each) => each === text?.toLowerCase());
    if (text === undefined || word) return word;
    return this.warn(key, `is ${quoted(text)}, so it is ignored. It must be one of ${words.join(', ')}.`);
  }

  flag(key: string): boolean | undefined {
    const word = this.oneOf(key, ['true', 'false']);
    return word && word === 'true';
  }

  warn(key: string, predicate: string, code = 'optifine/bad-value'): undefined {
    this.faults.push({ severity: 'warning', code, line: this.lineOf(key), message: `${quoted(key)} ${predicate}` });
  }

  /** For a fault that costs the whole file. */
  refusal(key: string, predicate: string): FaultError {
    return new FaultError(SKIPPED, `${quoted(key)} ${predicate}`, this.lineOf(key) ?? 1);
  }

  /** Notes each key that nothing has asked for. */
  warnOfUnread(known: readonly string[]): void {
    for (const key of this.#unread) {
      const [stem, ...rest] = key.split('.');
      const meant = known.find((each) => each.toLowerCase() === stem.toLowerCase());
      const hint = meant && meant !== stem ? ` Write ${quoted([meant, ...rest].join('.'))}.` : '';
      this.warn(key, `${meant === stem ? 'has no effect here' : 'is no known key'}.${hint}`, 'optifine/unknown-key');
    }
  }
}

/** '"a", "b", "c" and 2 more' */
export function some(all: readonly string[]): string {
  const words = [...new Set(all)];
  const named = words.slice(0, 3).map(quoted).join(', ');
  return words.length > 3 ? `${named} and ${words.length - 3} more` : named;
}

/** What `read` makes of a file, or undefined if it throws a `FaultError`. All faults are reported as warnings. */
export function readKeys<Value>(
  reader: Reader,
  file: ResourceFile,
  raw: RawFile,
  read: (keys: Keys) => Value,
): Value | undefined {
  let keys: Keys | undefined;
  const result = orFault(() => {
    if (raw.size > MOST_BYTES) throw new FaultError(SKIPPED, 'It is past the limit of 1 MiB for a .properties file.');
    keys = new Keys(unpackText(raw));
    return { value: read(keys) };
  });
  const refusal =
    'fault' in result ? [{ ...result.fault, message: `${result.fault.message} The file is skipped.` }] : [];
  const faults = [...(keys?.faults ?? []), ...refusal].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const fault of faults) reader.report(problemAt(file, { ...fault, severity: 'warning' }));
  return 'fault' in result ? undefined : result.value;
}
