import { blockOf, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_VECTORS } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import {
  type Atlases,
  type AtlasId,
  BLOCKS_ATLAS,
  ITEMS_ATLAS,
  MISSING_SPRITE,
  type Sprite,
} from '../atlases/atlas.ts';
import { ALPHA_PARTIAL } from '../atlases/sprite-shape.ts';
import { type Colormap, colormapColor } from '../colormaps/colormap.ts';
import { type Origin, type Piece, piece, type Quad } from '../entities/piece.ts';
import type { BakedQuad, BlockModels } from '../models/baked.ts';
import { tintOf } from '../models/block-tints.ts';
import { outlinePart } from '../models/older-blocks.ts';
import { extrude } from './extrude.ts';
import { WHITE } from './tints.ts';

/** A sprite, or the checker. */
function spriteIn(atlases: Atlases, atlas: AtlasId, id: Id): Sprite {
  const { sprites } = atlases[atlas];
  return sprites.get(id) ?? (sprites.get(MISSING_SPRITE) as Sprite);
}

const SHARED_BY_A_PIECE = ['sprite', 'tintIndex', 'layer', 'emission'] as const;

/** A piece for each run of quads that are drawn alike, so that their order is kept. */
export function piecesOfQuads(
  quads: readonly BakedQuad[],
  atlas: AtlasId,
  colorOf: (tintIndex: number) => number,
): Piece[] {
  const runs: BakedQuad[][] = [];
  for (const quad of quads) {
    const run = runs.at(-1);
    if (run && SHARED_BY_A_PIECE.every((field) => run[0][field] === quad[field])) run.push(quad);
    else runs.push([quad]);
  }
  return runs.map((run) => {
    const [{ sprite, tintIndex, layer, emission }] = run;
    // The game lights a slanting face as if it lay along the nearest axis.
    const faces = run.map(({ positions, uvs, face }) => ({ positions, uvs, normal: DIRECTION_VECTORS[face] }));
    return { ...spritePiece(faces, atlas, sprite, colorOf(tintIndex), layer === 'translucent'), emission };
  });
}

function spritePiece(quads: readonly Quad[], atlas: AtlasId, sprite: Id, color: number, blended: boolean): Piece {
  return piece(quads, { atlas, sprite }, { color, pipeline: blended ? 'itemTranslucent' : 'itemCutout' });
}

/** `isForced` makes it translucent whatever its texels. */
export function extrudedPiece(atlases: Atlases, id: Id, color: number, isForced = false): Piece {
  const atlas = atlases[ITEMS_ATLAS].sprites.has(id) && id !== MISSING_SPRITE ? ITEMS_ATLAS : BLOCKS_ATLAS;
  const sprite = spriteIn(atlases, atlas, id);
  return spritePiece(extrude(sprite), atlas, id, color, isForced || (sprite.shape.alpha & ALPHA_PARTIAL) !== 0);
}

function tintsOf(state: StateId, grass: Colormap): (tintIndex: number) => number {
  return (tintIndex) => {
    const tint = tintOf(state, tintIndex);
    return tint ? (tint.iconColor ?? colormapColor(grass, 0.5, 1)) : WHITE;
  };
}

/** `pick` gives the index of the model that a part draws: away from the terrain, the first. */
export function blockOrigin(state: StateId, blocks: BlockModels, pick: (part: number) => number = () => 0): Origin {
  const drawn = blocks.drawnAs(state);
  const { name, firstState } = blockOf(drawn);
  const variants = blocks.choicesOf(drawn).map((choice, part) => choice[pick(part)]);
  return { kind: 'block', block: name, state: drawn - firstState, variants };
}

/** Every face of a block's model, in no biome's tint. */
export function modelledPieces(state: StateId, blocks: BlockModels, grass: Colormap): Piece[] {
  const quads = blocks.forState(state).parts.flatMap(({ models }) => models[0].quads);
  return piecesOfQuads(quads, BLOCKS_ATLAS, tintsOf(state, grass));
}

/** For the icon of a block without faces: its particle, on its outline if it has one. */
export function outlinePieces(state: StateId, blocks: BlockModels, atlases: Atlases, grass: Colormap): Piece[] {
  const [{ particle }, colorOf] = [blocks.forState(state), tintsOf(state, grass)];
  const { quads } = outlinePart(state, particle).models[0];
  return quads.length > 0
    ? piecesOfQuads(quads, BLOCKS_ATLAS, colorOf)
    : [extrudedPiece(atlases, particle, colorOf(0))];
}
