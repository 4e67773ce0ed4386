import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import type { BakedModel, BakedQuad } from '../../assets/models/baked.ts';
import { axisOf } from '../../assets/models/cube-faces.ts';
import { pickModel } from '../../assets/models/weighted-pick.ts';
import { EMISSIVE, FLAGS, FULL_CUBE, isFaceHidden, LIGHT_EMISSION } from '../../core/blocks/traits.ts';
import { offsetPosition } from '../../world/block-offset.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { CORNERS, STEP } from './faces.ts';
import { type Look, type SectionJob, UNTINTED } from './job.ts';
import { cornerWeights, type Lighter } from './lighting.ts';
import { type MeshBuilder, type Surface, uvsOnPage } from './mesh-builder.ts';
import type { TintBlender } from './tint-blender.ts';

/** What meshing one section works with. */
export interface MeshTools {
  readonly section: SectionJob;
  readonly builder: MeshBuilder;
  readonly lighter: Lighter;
  readonly blendTint: TintBlender;
  /** By direction. */
  readonly shades: readonly number[];
  readonly retexture: Retexture | undefined;
}

/** Adds a quad of a look that has extras, once the lighter has lit it. `place` is where its block is drawn. */
export type Retexture = (
  tools: MeshTools,
  look: Look,
  quad: PreparedQuad,
  cell: number,
  position: Vec3,
  place: Vec3,
  color: number,
) => void;

export interface PreparedQuad extends Surface {
  readonly baked: BakedQuad;
  /** It is square to the axis that it faces. */
  readonly isSquare: boolean;
  /** It lies in the side of the cell that it faces, or beyond. */
  readonly flush: boolean;
  readonly weights: readonly number[];
  /** What a `Retexture` has worked out for it. */
  kept: unknown;
}

const EPSILON = 1e-4;

/** By look, since the states of a block often share a model. */
const preparedModels = new WeakMap<Look, Map<BakedModel, PreparedQuad[]>>();

function quadsOf(model: BakedModel, look: Look): PreparedQuad[] {
  const known = preparedModels.get(look)?.get(model);
  if (known) return known;
  const quads = model.quads.map((quad) => prepare(quad, look));
  preparedModels.set(look, (preparedModels.get(look) ?? new Map()).set(model, quads));
  return quads;
}

function prepare(baked: BakedQuad, look: Look): PreparedQuad {
  const { positions, sprite, face } = baked;
  const rect = look.rects.get(sprite) as SpriteRect;
  const uvs = uvsOnPage(baked.uvs, rect, rect.shrink);
  const layer = look.layer ?? baked.layer;
  const depths = CORNERS.map((corner) => positions[corner * 3 + axisOf(face)]);
  const isSquare = Math.max(...depths) - Math.min(...depths) < EPSILON;
  const flush = isSquare && (face & 1 ? depths[0] > 1 - EPSILON : depths[0] < EPSILON);
  const weights = cornerWeights(positions, face);
  return {
    positions,
    uvs,
    sprite,
    page: rect.page,
    layer,
    normal: face,
    baked,
    isSquare,
    flush,
    weights,
    kept: undefined,
  };
}

/** Adds the model of the block at `position` in the section, which is `cell` in its neighbourhood. */
export function meshBlock(tools: MeshTools, look: Look, cell: number, position: Vec3): void {
  const { section, builder, lighter, blendTint, shades } = tools;
  const { states, origin } = section;
  const [x, y, z] = position;
  const state = states[cell];
  const glow = LIGHT_EMISSION[state];
  const isSmooth = look.baked.ambientOcclusion && glow === 0;
  const isCube = (FLAGS[state] & FULL_CUBE) !== 0;
  const place = offsetPosition(state, position, origin);

  for (const part of look.baked.parts) {
    const model = pickModel(look.baked, part, origin[0] + x, origin[1] + y, origin[2] + z);
    for (const quad of quadsOf(model, look)) {
      const { cullface, face, shade, emission, tintIndex } = quad.baked;
      if (cullface !== undefined && isFaceHidden(state, states[cell + STEP[cullface]], cullface)) continue;
      const flush = quad.flush || (isCube && quad.isSquare);
      if (isSmooth) lighter.smooth(cell, face, flush, quad.weights, shades[shade]);
      else {
        const source = cullface !== undefined || flush ? cell + STEP[cullface ?? face] : cell;
        lighter.flat(source, source, shades[shade]);
      }
      if (FLAGS[state] & EMISSIVE) lighter.raise(15, 15);
      else if (emission > 0 || glow > 0) lighter.raise(emission, Math.max(emission, glow));
      const color = tintIndex < 0 ? UNTINTED : blendTint(look.tints.get(tintIndex) ?? UNTINTED, x, z);
      if (look.extras && tools.retexture) tools.retexture(tools, look, quad, cell, position, place, color);
      else builder.add(quad, place, color, lighter.corners);
    }
  }
}
