import { visit } from 'jsonc-parser';
import { type Id, isValidPath } from '../../core/identifier.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import type { Fault } from '../../core/problem.ts';
import { type TextTable, textIn, textTableOf } from '../../core/text-table.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { checkJsonSize, parseJson, quoted } from '../../formats/json/parse.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';

export interface WrittenEntry {
  readonly type: 'file' | 'event';
  readonly name: Id;
  readonly volume: number;
  readonly pitch: number;
  readonly weight: number;
  readonly attenuationDistance: number;
  readonly line?: number;
}

/** What one `sounds.json` says of one event. */
export interface Definition {
  readonly replace: boolean;
  readonly subtitle?: string;
  readonly entries: readonly WrittenEntry[];
}

/** One `sounds.json`. The game's has thousands of entries, so they leave the worker as text and are read on use. */
export interface SoundsFile {
  readonly definitions: TextTable;
  /** The sound files that it names, each with the line that first does. */
  readonly sounds: ReadonlyMap<Id, number | undefined>;
  /** The events that refer to another. */
  readonly referrers: readonly Id[];
  readonly warnings: readonly Fault[];
}

export interface ParseParams {
  readonly namespace: string;
  /** Lines cost a second parse, which only a file that its user can mend is worth. */
  readonly withLines: boolean;
}

const PLAIN = { type: 'file', volume: 1, pitch: 1, weight: 1, attenuationDistance: 16 } as const;
type PackedEntry = Pick<WrittenEntry, 'name'> & Partial<WrittenEntry>;
type PackedDefinition = Omit<Definition, 'entries'> & { readonly entries: readonly PackedEntry[] };

/** Throws a `FaultError`: one bad entry rejects the whole file. */
export function parseSoundsFile(file: RawFile, { namespace, withLines }: ParseParams): SoundsFile {
  const bytes = unpackFile(file, checkJsonSize);
  const root = JsonCursor.of(parseJson(bytes, 'first-value'), 'sound/invalid');
  const definitions = new Map<Id, string>();
  const sounds = new Map<Id, number | undefined>();
  const referrers: Id[] = [];
  for (const [key, event] of root.entries()) {
    if (!isValidPath(key)) {
      throw event.fault('is no valid event name. Use only a-z, 0-9 and _ . - /; the folder gives the namespace.');
    }
    const id = `${namespace}:${key}`;
    const definition = parseDefinition(event, withLines);
    definitions.set(id, JSON.stringify(definition));
    for (const { type, name, line } of definition.entries) {
      if (type === 'event') referrers.push(id);
      else if (!sounds.has(name)) sounds.set(name, line);
    }
  }
  const table = textTableOf([...definitions.keys()], (id) => definitions.get(id) as string);
  return { definitions: table, sounds, referrers, warnings: withLines ? repeatedEvents(bytes) : [] };
}

export function definitionIn(file: SoundsFile, id: Id): Definition | undefined {
  const text = textIn(file.definitions, id);
  if (text === undefined) return undefined;
  const packed: PackedDefinition = JSON.parse(text);
  return { ...packed, entries: packed.entries.map((entry) => ({ ...PLAIN, ...entry })) };
}

function parseDefinition(event: JsonCursor, withLines: boolean): PackedDefinition {
  const entries = event.optional('sounds')?.items() ?? [];
  return {
    replace: event.optional('replace')?.coercedBoolean() ?? false,
    subtitle: event.optional('subtitle')?.coercedString(),
    entries: entries.map((entry) => parseEntry(entry, withLines ? entry.line : undefined)),
  };
}

function parseEntry(entry: JsonCursor, line: number | undefined): PackedEntry {
  if (typeof entry.value !== 'object') return { name: entry.id(entry.coercedString()), line };
  // Every sound is decoded whole at first use, but the game refuses a file where these are not scalars.
  for (const flag of ['stream', 'preload']) entry.optional(flag)?.coercedBoolean();
  const name = entry.at('name');
  return {
    name: name.id(name.coercedString()),
    type: entry.optional('type')?.oneOf(['file', 'event']),
    volume: finite(entry.optional('volume')?.positive()),
    pitch: finite(entry.optional('pitch')?.positive()),
    weight: finite(entry.optional('weight')?.integer(1)),
    attenuationDistance: finite(entry.optional('attenuation_distance')?.integer()),
    line,
  };
}

const LARGEST = 2 ** 31 - 1;

/** `1e999` is valid JSON, but infinity survives neither the packing nor Web Audio. */
function finite(value: number | undefined): number | undefined {
  return value && Math.max(-LARGEST, Math.min(value, LARGEST));
}

function repeatedEvents(bytes: Uint8Array): Fault[] {
  const firstLines = new Map<string, number>();
  const faults: Fault[] = [];
  visit(new TextDecoder().decode(bytes), {
    onObjectProperty(key, _offset, _length, lineIndex, _column, pathOfObject) {
      if (faults.length === MOST_ALIKE || pathOfObject().length > 0) return;
      const first = firstLines.get(key);
      if (first === undefined) return void firstLines.set(key, lineIndex + 1);
      const message = `The event ${quoted(key)} is already defined on line ${first}. The last one is used, but the game may skip the whole file. Merge the two.`;
      faults.push({ severity: 'warning', code: 'sound/repeated-event', line: lineIndex + 1, message });
    },
  });
  return faults;
}
