import { mat4 } from 'gl-matrix';
import { OPEN_SKY } from '../../world/chunk.ts';
import type { ChunkMap } from '../../world/chunk-map.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { DrawList } from '../draw-list.ts';
import type { Frame } from '../frame.ts';
import type { Programs, Uniforms } from '../gl/programs.ts';
import type { DrawCounts } from '../level/section-mesh.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { relativeTo } from '../view.ts';

export interface PassContext {
  readonly gl: WebGL2RenderingContext;
  readonly programs: Programs;
  readonly frame: Frame;
  readonly list: DrawList;
  /** Those that every program gets. */
  readonly uniforms: Uniforms;
  readonly counts: DrawCounts;
  /** Sky and block light at a point of the world, from 0 to 1, as `lightColor` in light.glsl takes them. */
  lightAt(point: Vec3): readonly [sky: number, block: number];
}

export type Pass = (context: PassContext) => void;

export function eyeBlock({ view: { eye } }: DrawList): Vec3 {
  return [Math.floor(eye[0]), Math.floor(eye[1]), Math.floor(eye[2])];
}

export function frameUniforms(list: DrawList): Uniforms {
  const { view, atmosphere, size } = list;
  const inverse = mat4.create();
  mat4.invert(inverse, view.viewProjection);
  return {
    ...atmosphere,
    ViewProjection: view.viewProjection,
    InverseViewProjection: inverse,
    ScreenSize: size,
    EyeInBlock: relativeTo(view.eye, eyeBlock(list)),
  };
}

export function lightIn(world: ChunkMap | undefined, [x, y, z]: Vec3): readonly [sky: number, block: number] {
  const light = world?.getLight(Math.floor(x), Math.floor(y), Math.floor(z)) ?? OPEN_SKY;
  return [(light >> 4) / 15, (light & 15) / 15];
}

export function atlasUniforms({ texture, atlas: { layout } }: AtlasTexture): Uniforms {
  return { Atlas: texture, AtlasScale: [1 / layout.width, 1 / layout.height] };
}
