import { mat4 } from 'wgpu-matrix';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Programs, Uniforms } from '../gl/programs.ts';
import type { DrawCounts } from '../level/section-mesh.ts';
import type { Scene } from '../scene.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { relativeTo } from '../view.ts';

export interface PassContext {
  readonly gl: WebGL2RenderingContext;
  readonly programs: Programs;
  readonly scene: Scene;
  /** Those that every program gets. */
  readonly uniforms: Uniforms;
  readonly counts: DrawCounts;
}

export type Pass = (context: PassContext) => void;

export function eyeBlock({ view: { eye } }: Scene): Vec3 {
  return [Math.floor(eye[0]), Math.floor(eye[1]), Math.floor(eye[2])];
}

export function sceneUniforms(scene: Scene): Uniforms {
  const { view, atmosphere, size } = scene;
  return {
    ...atmosphere,
    ViewProjection: view.viewProjection,
    InverseViewProjection: mat4.inverse(view.viewProjection),
    ScreenSize: size,
    EyeInBlock: relativeTo(view.eye, eyeBlock(scene)),
  };
}

export function atlasUniforms({ texture, atlas: { layout } }: AtlasTexture): Uniforms {
  return { Atlas: texture, AtlasScale: [1 / layout.width, 1 / layout.height] };
}
