import type { Id } from '../../core/identifier.ts';
import { isJsonObject, type JsonObject, parseJson } from '../../core/json/parse.ts';
import type { Problem } from '../../core/problem.ts';
import { type GameVersion, LAST_LEGACY_FORMAT } from '../../core/versions.ts';
import type { StackedPack } from '../../packs/pack.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { ResourceFile, Snapshot } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { mergedKindOf } from './merge.ts';
import { readUnpacked } from './read-unpacked.ts';

export interface StackToFlatten {
  readonly snapshot: Snapshot;
  /** Bottom first. The base's files are not taken. */
  readonly packs: readonly StackedPack[];
  readonly version: GameVersion;
  /** Of the stack's reload. They tell which copies the game skips, which must not spoil a merged file. */
  readonly problems?: readonly Problem[];
}

/** A pack's licence, credits and the like. */
export const NOTES = /^([^/.][^/]*\.(txt|md)|(licen[cs]e|credits|readme|notice|copying)[^/]*)$/i;

const REFUSED_NAMES = ['pack/illegal-file-name', 'pack/illegal-namespace'];

const nameOf = ({ id }: StackedPack): string => id.replace(/^file\//, '');
const encode = (value: unknown): Uint8Array => new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
const pathFor = (id: Id): string => `assets/${id.replace(':', '/')}`;

/** The files of one pack that resolves over the base as the whole stack does. */
export async function flattenStack(
  stack: StackToFlatten,
): Promise<{ files: Map<string, Uint8Array>; leftOut: string[] }> {
  const { snapshot, problems = [] } = stack;
  const baseAt = stack.packs.findIndex(({ id }) => isFromBase({ pack: id, path: '' }));
  const packs = stack.packs.filter(({ layers }, at) => at !== baseAt && layers.length > 0);
  const ids = new Set(packs.flatMap(({ id }) => [...snapshot.idsOf(id)]).map((id) => id.replace(/\.mcmeta$/, '')));
  const rejected = new Set(
    problems
      .filter(({ code, severity }) => severity === 'error' && /^json\/|\/invalid(-definition)?$/.test(code))
      .map(placeOf),
  );

  const wanted = new Map<Id, readonly ResourceFile[]>();
  for (const id of ids) {
    const winner = snapshot.get(id);
    const copies = mergedKindOf(id) ? snapshot.stack(id) : winner ? [winner] : [];
    // What lies below the base's copy cannot be laid over it.
    const ours = copies.slice(copies.findLastIndex(isFromBase) + 1);
    if (ours.length > 0) wanted.set(id, ours);
    if (winner?.metadata && !isFromBase(winner.metadata)) wanted.set(`${id}.mcmeta`, [winner.metadata]);
  }
  const contents = await readUnpacked([...wanted.values()].flat(), (files) => snapshot.read(files));

  const files = await rootFiles(packs, stack.version);
  const leftOut = snapshot.problems.filter(({ code }) => REFUSED_NAMES.includes(code)).map(placeOf);
  for (const [id, copies] of wanted) {
    const kind = copies.length > 1 ? mergedKindOf(id) : undefined;
    const parts = (kind ? copies : []).flatMap((copy) => {
      const read = orFault(() => ({
        value: parseJson(contents.get(copy) as Uint8Array, kind?.dialect ?? 'strict').value,
      }));
      if ('value' in read && isJsonObject(read.value) && !rejected.has(placeOf(copy))) return [read.value];
      leftOut.push(placeOf(copy));
      return [];
    });
    if (!kind) files.set(pathFor(id), contents.get(copies[0]) as Uint8Array);
    else if (parts.length > 0) files.set(pathFor(id), encode(kind.merge(parts, id)));
  }
  return { files, leftOut };
}

function placeOf({ pack, path }: { pack: string; path: string }): string {
  return `${pack}: ${path}`;
}

async function rootFiles(packs: readonly StackedPack[], version: GameVersion): Promise<Map<string, Uint8Array>> {
  const root = async ({ layers: [{ files }] }: StackedPack, path: string): Promise<Uint8Array | undefined> =>
    files.files.has(path) ? unpackFile((await files.read([path]))[0]) : undefined;
  const files = new Map<string, Uint8Array>();
  const languages: [string, unknown][] = [];
  const block: JsonObject[] = [];
  for (const pack of packs) {
    const [icon, bytes] = await Promise.all([root(pack, 'pack.png'), root(pack, 'pack.mcmeta')]);
    if (icon) files.set('pack.png', icon);
    // A licence may ask to be passed on with the files.
    for (const path of [...pack.layers[0].files.files.keys()].filter((each) => NOTES.test(each))) {
      files.set(`credits-${nameOf(pack).replace(/[^\w-]+/g, '_')}-${path}`, (await root(pack, path)) as Uint8Array);
    }
    const { language, filter } = (bytes ? parseJson(bytes, 'first-value').value : {}) as JsonObject;
    // The lowest pack that declares a language defines it.
    if (isJsonObject(language)) languages.unshift(...Object.entries(language));
    // The other packs' files are filtered already, which leaves the base's. One namespace keeps the paths independent.
    if (pack.filter?.namespaces.some((pattern) => pattern.test('minecraft'))) {
      block.push(...(filter as { block: JsonObject[] }).block.map(({ path }) => ({ namespace: '^minecraft$', path })));
    }
  }
  const format = version.formats.assets;
  const formats =
    format[0] > LAST_LEGACY_FORMAT.assets ? { min_format: format, max_format: format[0] } : { pack_format: format[0] };
  return files.set(
    'pack.mcmeta',
    encode({
      pack: { description: packs.map(nameOf).join(' + '), ...formats },
      language: languages.length > 0 ? Object.fromEntries(languages) : undefined,
      filter: block.length > 0 ? { block } : undefined,
    }),
  );
}
