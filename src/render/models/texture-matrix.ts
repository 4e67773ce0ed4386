import { mat4 } from 'gl-matrix';
import type { VersionRules } from '../../core/version-rules.ts';
import { RADIANS } from '../../world/pose.ts';

const MS_A_TICK = 50;
/** The game's default speed of the glint. */
const GLINT_SPEED = 4;

export type GlintPipeline = `${'entitySolid' | 'armor' | 'itemCutout' | 'itemTranslucent'}Glint`;

/** An item's UVs are those of a whole atlas, so its glint is scaled up the most. `time` is in ticks. */
export function glintMatrix(pipeline: GlintPipeline, time: number, rules: VersionRules): mat4 {
  const onEntity = rules.uniformBlocks ? 0.5 : 0.16;
  const scale = pipeline === 'armorGlint' ? 0.16 : pipeline === 'entitySolidGlint' ? onEntity : 8;
  const moment = GLINT_SPEED * MS_A_TICK * time;
  const matrix = mat4.fromTranslation(mat4.create(), [-((moment / 110_000) % 1), (moment / 30_000) % 1, 0]);
  mat4.rotateZ(matrix, matrix, 10 * RADIANS);
  return mat4.scale(matrix, matrix, [scale, scale, scale]);
}

export function scrollMatrix([u, v]: readonly [number, number], time: number): mat4 {
  return mat4.fromTranslation(mat4.create(), [(u * time) % 1, (v * time) % 1, 0]);
}
