import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';

/** The options that a provider's `filter` asks about. */
export interface FontOptions {
  readonly uniform: boolean;
  readonly jp: boolean;
}

export interface BitmapSpec {
  readonly type: 'bitmap';
  readonly file: Id;
  readonly height: number;
  readonly ascent: number;
  readonly rows: readonly (readonly number[])[];
}

export interface TtfSpec {
  readonly type: 'ttf';
  readonly file: Id;
  readonly size: number;
  readonly oversample: number;
  readonly shift: readonly number[];
  readonly skip: ReadonlySet<number>;
}

export interface UnihexSpec {
  readonly type: 'unihex';
  readonly file: Id;
  readonly overrides: readonly Readonly<Record<'from' | 'to' | 'left' | 'right', number>>[];
}

export interface SpaceSpec {
  readonly type: 'space';
  /** Ascending. Arrays, since a pack lists tens of thousands and a map would be slow to leave its worker. */
  readonly codePoints: Int32Array;
  readonly advances: Float32Array;
}

export type FileSpec = BitmapSpec | TtfSpec | UnihexSpec;
type Spec = FileSpec | SpaceSpec | { readonly type: 'reference'; readonly id: Id };

export type ProviderEntry = Spec & { readonly filter: Partial<FontOptions>; readonly line: number };

const TYPES = ['bitmap', 'space', 'reference', 'ttf', 'unihex'] as const;

/** A font file's providers, in the order listed. Throws a `FaultError`. */
export function parseFontDefinition(document: JsonDocument): ProviderEntry[] {
  return JsonCursor.of(document, 'font/invalid')
    .at('providers')
    .list((provider) => {
      const spec = specOf(provider);
      const named = spec.type === 'space' ? undefined : ['id', 'file', 'hex_file'].find((key) => provider.given(key));
      return { ...spec, filter: filterOf(provider), line: named ? provider.at(named).line : 1 };
    });
}

function specOf(provider: JsonCursor): Spec {
  const type = provider.at('type');
  if (type.value === 'legacy_unicode') throw type.fault('is "legacy_unicode", which 1.20 removed. Use "unihex".');
  switch (type.oneOf(TYPES)) {
    case 'bitmap':
      return bitmapOf(provider);
    case 'space':
      return spaceOf(provider.at('advances'));
    case 'reference':
      return { type: 'reference', id: provider.at('id').id() };
    case 'ttf':
      return ttfOf(provider);
    case 'unihex':
      return unihexOf(provider);
  }
}

function filterOf(provider: JsonCursor): Partial<FontOptions> {
  const filter = provider.given('filter');
  if (!filter) return {};
  return Object.fromEntries(filter.entries().map(([key, on]) => [on.oneOf(['uniform', 'jp'], key), on.boolean()]));
}

function fileUnder(directory: string, provider: JsonCursor): Id {
  const id = provider.at('file').id();
  return `${namespaceOf(id)}:${directory}/${pathOf(id)}`;
}

function codePointsIn(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

function oneCodePoint(place: JsonCursor, text: string = place.string()): number {
  const codePoints = codePointsIn(text);
  if (codePoints.length !== 1) throw place.fault(`must name one character, not ${codePoints.length}.`);
  return codePoints[0];
}

function bitmapOf(provider: JsonCursor): BitmapSpec {
  const height = provider.given('height')?.integer() ?? 8;
  const ascent = provider.at('ascent').integer();
  if (ascent > height) throw provider.at('ascent').fault(`is ${ascent}, but must be at most the height, ${height}.`);
  const chars = provider.at('chars');
  const rows = chars.list((row) => codePointsIn(row.string()));
  if (!rows[0]?.length) throw chars.fault('must hold at least one character.');
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged >= 0) {
    const complaint = `has ${rows[ragged].length} characters, but the first row has ${rows[0].length}.`;
    throw chars.items()[ragged].fault(`${complaint} Fill the gaps with \\u0000.`);
  }
  return { type: 'bitmap', file: fileUnder('textures', provider), height, ascent, rows };
}

function spaceOf(advances: JsonCursor): SpaceSpec {
  const entries = advances.entries().map(([key, advance]) => [oneCodePoint(advance, key), advance.number()]);
  entries.sort(([a], [b]) => a - b);
  return {
    type: 'space',
    codePoints: Int32Array.from(entries, ([codePoint]) => codePoint),
    advances: Float32Array.from(entries, ([, advance]) => advance),
  };
}

function ttfOf(provider: JsonCursor): TtfSpec {
  const skip = provider.given('skip');
  const skipped = (Array.isArray(skip?.value) ? skip.items() : [skip]).map((text) => text?.string() ?? '');
  return {
    type: 'ttf',
    file: fileUnder('font', provider),
    size: provider.given('size')?.number() ?? 11,
    oversample: provider.given('oversample')?.number() ?? 1,
    shift: provider.given('shift')?.numbers(2) ?? [0, 0],
    skip: new Set(skipped.flatMap(codePointsIn)),
  };
}

function unihexOf(provider: JsonCursor): UnihexSpec {
  const overrides = (provider.given('size_overrides')?.items() ?? []).map((range) => ({
    from: oneCodePoint(range.at('from')),
    to: oneCodePoint(range.at('to')),
    left: range.at('left').integer(),
    right: range.at('right').integer(),
  }));
  return { type: 'unihex', file: provider.at('hex_file').id(), overrides };
}
