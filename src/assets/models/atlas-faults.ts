import { fileIdOf, type Id, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Fault } from '../../core/problem.ts';
import type { Row } from '../../reload/table.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { type Atlases, BLOCKS_ATLAS, ITEMS_ATLAS } from '../atlases/atlas.ts';
import type { PlacedSource } from '../atlases/recipe.ts';
import { isFromBase } from '../base-pack.ts';
import type { Blame } from './findings.ts';

// One atlas source can cost thousands of models a sprite, so these faults are laid at the source.

type AtlasRow = Pick<
  Row<unknown, { readonly atlasSources: LayeredMap<readonly PlacedSource[]> }>,
  'from' | 'get' | 'stack'
>;

export function imageOf(row: AtlasRow, sprite: Id): Resource | undefined {
  return row.get(fileIdOf(sprite, 'textures', '.png'));
}

function atSource(row: AtlasRow, source: PlacedSource | undefined, fault: Fault): Blame | undefined {
  if (!source) return undefined;
  const { pack, path } = source.origin;
  const file = row
    .stack(`minecraft:${path.slice(path.lastIndexOf('atlases/'))}`)
    .find((copy) => copy.pack === pack && copy.path === path);
  return file && { ...fault, file, line: source.line, spoils: 'faces' };
}

/** For a sprite that is in no atlas, if a source is the cause. */
export function lostInAtlas(row: AtlasRow, sprite: Id): Blame | undefined {
  const sources = [ITEMS_ATLAS, BLOCKS_ATLAS].flatMap((atlas) => row.from('atlasSources', atlas) ?? []);
  const code = 'model/texture-not-loaded';
  const maker = sources.find((source) => permutes(source, sprite));
  if (maker) {
    const message =
      'Models show the checker for sprites that this source names but did not make. Mend its other problems, or the atlas filter that removes them.';
    return atSource(row, maker, { severity: 'info', code, message });
  }
  // The game's own images are sound, so only a filter can have taken one.
  const image = imageOf(row, sprite);
  if (!image || !isFromBase(image.metadata ?? image) || !/^(block|item)\//.test(pathOf(sprite))) return undefined;
  const filter = sources.findLast(({ type, origin }) => type === 'filter' && !isFromBase(origin));
  const message = 'A filter removes sprites that models use, so their faces show the checker. Narrow its pattern.';
  return atSource(row, filter, { severity: 'error', code, message });
}

/** Whether a sprite that a source names for the models could not be made. */
export function lacksSprites(atlases: Atlases): boolean {
  return [atlases[BLOCKS_ATLAS], atlases[ITEMS_ATLAS]].some(
    ({ sprites, recipes, sources }) =>
      sprites.size < recipes.size || sources.flatMap(permutationsOf).some((sprite) => !sprites.has(sprite)),
  );
}

function permutationsOf(source: PlacedSource): Id[] {
  if (source.type !== 'paletted_permutations') return [];
  const endings = Object.keys(source.permutations).map((name) => source.separator + name);
  return source.textures.flatMap((texture) => endings.map((ending) => texture + ending));
}

function permutes(source: PlacedSource, sprite: Id): boolean {
  return (
    source.type === 'paletted_permutations' &&
    source.textures.some(
      (texture) =>
        sprite.startsWith(texture) &&
        sprite.startsWith(source.separator, texture.length) &&
        Object.hasOwn(source.permutations, sprite.slice(texture.length + source.separator.length)),
    )
  );
}

/** For a block's sprite that a pack's source has put in the items atlas. */
export function takenByItems(row: AtlasRow, sprite: Id): Blame | undefined {
  if (!pathOf(sprite).startsWith('block/')) return undefined;
  const taker = row.from('atlasSources', ITEMS_ATLAS)?.findLast((source) => {
    if (source.type === 'directory') return pathOf(sprite).startsWith(source.prefix) && !isFromBase(source.origin);
    return source.type === 'single' && (source.sprite ?? source.resource) === sprite;
  });
  const message =
    'This source puts textures of blocks in the items atlas, which blocks cannot use, so their models are the missing cube. Remove it: items can use the blocks atlas.';
  return atSource(row, taker, { severity: 'error', code: 'model/item-texture', message });
}
