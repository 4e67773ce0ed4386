import { type Id, parseId } from '../../../core/identifier.ts';
import { compoundIn, type PlainCompound, stringIn } from '../../nbt/plain-nbt.ts';
import type { BuildDimension, SaveFolder } from '../build.ts';
import { joinPath, namesIn } from '../save-folder.ts';

export const OVERWORLD = 'minecraft:overworld';
export const NETHER = 'minecraft:the_nether';
export const END = 'minecraft:the_end';

export interface SavedDimension extends BuildDimension {
  /** The folder that holds its `region` and `entities`. */
  readonly path: string;
}

/** A dimension's name may have slashes. */
const MOST_DEPTH = 4;
const OWN_FOLDERS = ['region', 'entities', 'poi', 'data'];

/** The x and z of each region that a dimension has a file for. */
export async function regionsIn(folder: SaveFolder, path: string): Promise<[x: number, z: number][]> {
  return (await folder.list(joinPath(path, 'region'))).flatMap(({ name }): [number, number][] => {
    const match = /^r\.(-?\d{1,6})\.(-?\d{1,6})\.mca$/.exec(name);
    return match ? [[Number(match[1]), Number(match[2])]] : [];
  });
}

async function namedDimensions(
  folder: SaveFolder,
  root: string,
  parts: readonly string[] = [],
): Promise<[Id, string][]> {
  const path = joinPath(root, 'dimensions', ...parts);
  const names = (await namesIn(folder, path)).directories;
  const id = parts.length > 1 && names.includes('region') && parseId(`${parts[0]}:${parts.slice(1).join('/')}`);
  const inner = parts.length > MOST_DEPTH ? [] : names.filter((name) => !(id && OWN_FOLDERS.includes(name)));
  const below = await Promise.all(inner.map((name) => namedDimensions(folder, root, [...parts, name])));
  return [...(id ? [[id, path] as [Id, string]] : []), ...below.flat()];
}

/**
 * Those with region files, the game's three first. Where a world has both layouts, that of its version wins.
 * `settings` are the world's generation settings.
 */
export async function findDimensions(
  folder: SaveFolder,
  root: string,
  { hasNewLayout, settings }: { readonly hasNewLayout: boolean; readonly settings: PlainCompound },
): Promise<SavedDimension[]> {
  const old: [Id, string][] = [
    [OVERWORLD, root],
    [NETHER, joinPath(root, 'DIM-1')],
    [END, joinPath(root, 'DIM1')],
    // Bukkit's servers keep these two as worlds beside the first.
    [NETHER, `${root}_nether/DIM-1`],
    [END, `${root}_the_end/DIM1`],
  ];
  const named = await namedDimensions(folder, root);
  const paths = new Map<Id, string | undefined>([OVERWORLD, NETHER, END].map((id) => [id, undefined]));
  for (const [id, path] of hasNewLayout ? [...named, ...old] : [...old, ...named]) {
    if (paths.get(id) === undefined && (await regionsIn(folder, path)).length > 0) paths.set(id, path);
  }
  return [...paths].flatMap(([id, path]) => {
    const usual = id === NETHER || id === END ? id : OVERWORLD;
    const { type, generator } = compoundIn(compoundIn(settings.dimensions)[id]);
    const isFlat = compoundIn(generator).type === 'minecraft:flat';
    return path === undefined ? [] : { id, type: parseId(stringIn(type, usual)) ?? usual, isFlat, path };
  });
}
