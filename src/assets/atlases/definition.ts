import { type Id, isValidPath } from '../../core/identifier.ts';
import { compileJavaRegex } from '../../core/java-regex.ts';
import type { Fault } from '../../core/problem.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDialect } from '../../formats/json/parse.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

const INVALID = 'atlas/invalid-definition';

const SOURCE_READERS = {
  directory: (source: JsonCursor) => ({ source: source.at('source').string(), prefix: idPart(source.at('prefix')) }),
  single: (source: JsonCursor) => ({ resource: source.at('resource').id(), sprite: source.given('sprite')?.id() }),
  filter: (source: JsonCursor) => ({
    pattern: { namespace: regexAt(source.at('pattern'), 'namespace'), path: regexAt(source.at('pattern'), 'path') },
  }),
  unstitch: (source: JsonCursor) => ({
    resource: source.at('resource').id(),
    divisor_x: source.given('divisor_x')?.number() ?? 1,
    divisor_y: source.given('divisor_y')?.number() ?? 1,
    regions: source.at('regions').filled().list(readRegion),
  }),
  paletted_permutations: (source: JsonCursor) => ({
    textures: source.at('textures').list((texture) => texture.id()),
    palette_key: source.at('palette_key').id(),
    permutations: readPermutations(source.at('permutations')),
    separator: source.given('separator')?.read(idPart) ?? '_',
  }),
};
type SourceType = keyof typeof SOURCE_READERS;

/** One entry of an `atlases/*.json`, with its ids in full. */
export type SpriteSource = {
  [Type in SourceType]: ReturnType<(typeof SOURCE_READERS)[Type]> & { readonly type: Type; readonly line: number };
}[SourceType];

export interface ParsedDefinition {
  readonly sources: readonly SpriteSource[];
  readonly fault?: Fault;
}

/** Each job is one copy of a definition. One fault rejects the whole copy. */
export function parseAtlasDefinitions(jobs: readonly LoadedJob<JsonDialect>[]): ParsedDefinition[] {
  return jobs.map(({ files: [file], params: dialect }) => {
    const parsed = orFault(() => JsonCursor.of(readJson(file, dialect), INVALID).at('sources').list(readSource));
    if (!('fault' in parsed)) return { sources: parsed };
    return { sources: [], fault: { ...parsed.fault, message: `${parsed.fault.message} The whole file is skipped.` } };
  });
}

function readSource(source: JsonCursor): SpriteSource {
  const name = source.at('type');
  const type = name.oneOf(Object.keys(SOURCE_READERS) as SourceType[], name.string().replace(/^(minecraft)?:/, ''));
  return { type, line: source.line, ...SOURCE_READERS[type](source) } as SpriteSource;
}

function idPart(place: JsonCursor, text: string = place.string()): string {
  if (!isValidPath(text)) throw place.fault('becomes part of an id, so use only a-z, 0-9, "_", "-", "." and "/".');
  return text;
}

function regexAt(pattern: JsonCursor, key: string): Exclude<ReturnType<typeof compileJavaRegex>, { kind: 'invalid' }> {
  const compiled = compileJavaRegex(pattern.given(key)?.string() ?? '');
  if (compiled.kind !== 'invalid') return compiled;
  throw pattern.at(key).fault(`is not a valid regular expression (${compiled.reason}).`);
}

function readRegion(region: JsonCursor): { sprite: Id; x: number; y: number; width: number; height: number } {
  const sprite = region.at('sprite').id();
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => region.at(key).number());
  return { sprite, x, y, width, height };
}

function readPermutations(palettes: JsonCursor): Record<string, Id> {
  return Object.fromEntries(palettes.entries().map(([suffix, palette]) => [idPart(palette, suffix), palette.id()]));
}
