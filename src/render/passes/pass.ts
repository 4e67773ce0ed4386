import type { VersionRules } from '../../core/version-rules.ts';
import { OPEN_SKY } from '../../world/chunk.ts';
import type { ChunkMap } from '../../world/chunk-map.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { DrawList } from '../draw-list.ts';
import type { Frame } from '../frame.ts';
import type { Pipelines } from '../gl/pipelines.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { packLight } from '../gl/vertices.ts';

export interface PassContext {
  readonly gl: WebGL2RenderingContext;
  readonly pipelines: Pipelines;
  /** Of the base whose shaders are committed. */
  readonly rules: VersionRules;
  readonly frame: Frame;
  readonly list: DrawList;
  /** For what lies in the world, measured from the camera on the world's axes. */
  readonly uniforms: Uniforms;
}

export type Pass = (context: PassContext) => void;

/** The light at a point of the world, as a vertex holds it. */
export function lightAt(world: ChunkMap, [x, y, z]: Vec3): number {
  const light = world.getLight(Math.floor(x), Math.floor(y), Math.floor(z)) ?? OPEN_SKY;
  return packLight(light & 15, light >> 4);
}
