import { BLOCKS_ATLAS, MISSING_SPRITE } from '../../assets/atlases/atlas.ts';
import { builtInPieces } from '../../assets/block-entities/blocks.ts';
import { isBlockEntity } from '../../assets/block-entities/looks.ts';
import { frameLook } from '../../assets/displays/item-frame.ts';
import { stateIn } from '../../assets/entities/block-state.ts';
import { fieldOf } from '../../assets/entities/data-fields.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import type { Piece, Skin } from '../../assets/entities/piece.ts';
import type { BakedState } from '../../assets/models/baked.ts';
import type { ForeignLooks } from '../../assets/models/foreign-looks.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, FLUID, INVISIBLE, WATER } from '../../core/blocks/traits.ts';
import { compareText, type Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { BuildEntity } from '../../formats/builds/build.ts';
import { filesOfSkin } from '../scenes/framing.ts';
import { entityPieces } from '../scenes/settings-of-things.ts';
import type { ChunkStream } from './chunk-stream.ts';

export interface BuildContents extends Pick<ChunkStream, 'world' | 'entities' | 'blockEntities'> {
  readonly counts: ReadonlyMap<StateId, number>;
  readonly foreign: ForeignLooks;
}

export type TextureCount = readonly [file: Id, uses: number];

const skinsOf = (pieces: readonly Piece[]): Skin[] => pieces.map(({ skin }) => skin);
const inAtlas = (sprites: readonly Id[]): Skin[] =>
  [...new Set(sprites)]
    .filter((sprite) => sprite !== MISSING_SPRITE)
    .map((sprite) => ({ atlas: BLOCKS_ATLAS, sprite }));

function spritesOf(baked: BakedState | undefined): Id[] {
  return (baked?.parts ?? []).flatMap(({ models }) => models.flatMap(({ quads }) => quads.map(({ sprite }) => sprite)));
}

function terrainSprites(state: StateId, { blocks }: ModelAssets): Id[] {
  const fluid = FLUID[state] === WATER ? 'water' : 'lava';
  return [
    ...(FLAGS[state] & INVISIBLE ? [] : spritesOf(blocks.forState(state))),
    ...(FLUID[state] ? [`minecraft:block/${fluid}_still`, `minecraft:block/${fluid}_flow`] : []),
  ];
}

function piecesOfEntity({ type, data, equipment }: BuildEntity, assets: EntityAssets): readonly Piece[] {
  if (type.endsWith('item_frame')) {
    const { frame, item } = frameLook(type, data, assets);
    return [...frame, ...item];
  }
  const state = type === 'minecraft:block_display' ? stateIn(fieldOf(data, 'block_state')) : undefined;
  return state === undefined ? entityPieces({ type, data, equipment }, assets) : assets.blockPieces(state);
}

/** The images that a build is drawn with, and how many of its blocks and entities use each, commonest first. */
export async function usedTextures(
  { counts, foreign, world, entities, blockEntities }: BuildContents,
  assets: ModelAssets,
  entityAssets: EntityAssets,
): Promise<TextureCount[]> {
  const uses = new Map<Id, number>();
  const filesOf = (skins: readonly Skin[]): Id[] => skins.flatMap((skin) => filesOfSkin(skin, assets.atlases));
  function count(files: readonly Id[], times = 1): void {
    for (const file of new Set(files)) uses.set(file, (uses.get(file) ?? 0) + times);
  }
  const drawnByCode = (state: StateId, data?: BuildEntity['data']): Id[] =>
    isBlockEntity(state) ? filesOf(skinsOf(builtInPieces(entityAssets.drawnAs(state), data, entityAssets))) : [];

  await forEachSliced([...counts], ([state, times]) => {
    const sprites = state < STATE_COUNT ? terrainSprites(state, assets) : spritesOf(foreign.get(state)?.baked);
    count([...filesOf(inAtlas(sprites)), ...drawnByCode(state)], times);
  });
  // What their data adds, such as a banner's patterns.
  await forEachSliced([...blockEntities.values()], ({ block, data }) => {
    const state = world.getState(...block);
    const plain = drawnByCode(state);
    count(drawnByCode(state, data).filter((file) => !plain.includes(file)));
  });
  await forEachSliced([...entities.values()], (each) => count(filesOf(skinsOf(piecesOfEntity(each, entityAssets)))));
  return [...uses].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}
