import type { StateId } from '../../core/blocks/registry.ts';
import { type Direction, UP } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { BakedQuad, BakedState } from '../models/baked.ts';
import { axisOf } from '../models/cube-faces.ts';
import type { ModState } from '../models/foreign-looks.ts';
import { passesBlock } from '../optifine/conditions.ts';
import { ALL_FACES, type Rule } from './rule.ts';
import { uprightFace } from './sides.ts';

const EPSILON = 1e-4;

/** What a neighbour shows on a face, for `connect=tile` and `connectTiles`. */
export function spriteOnFace({ parts, particle }: BakedState, face: Direction): Id {
  const quads = parts.flatMap(({ models }) => models[0].quads);
  const quad =
    quads.find(({ cullface }) => cullface === face) ??
    quads.find((each) => each.cullface === undefined && each.face === face);
  return quad?.sprite ?? particle;
}

/** Whether it is flat, and its corners are those of the block's side. */
function coversFace({ positions, face }: BakedQuad): boolean {
  const depth = axisOf(face);
  for (let at = 0; at < 6; at++) {
    const [value, opposite] = [positions[at], positions[at + 6]];
    const error =
      at % 3 === depth ? Math.abs(value - opposite) : Math.abs(value + opposite - 1) + Math.abs(value * opposite);
    if (error > EPSILON) return false;
  }
  return true;
}

/** Whether a rule may apply to a quad of a state that shows `sprite`, wherever the block is. */
export function appliesTo(
  rule: Rule,
  state: StateId,
  quad: BakedQuad,
  sprite: Id = quad.sprite,
  mod?: ModState,
): boolean {
  if (rule.matchTiles?.has(sprite) === false || (rule.matchBlocks && !passesBlock(rule.matchBlocks, state, mod)))
    return false;
  if (rule.faces !== ALL_FACES && !(rule.faces & (1 << uprightFace(state, quad.face, mod)))) return false;
  if (rule.method === 'top' && uprightFace(state, quad.face, mod) <= UP) return false;
  return !rule.overlay || coversFace(quad);
}
