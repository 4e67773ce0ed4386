import { mat3, mat4, type ReadonlyMat4, vec3 } from 'gl-matrix';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { DrawList } from '../draw-list.ts';
import { type Frame, timeOf } from '../frame.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { perspective } from '../view.ts';
import type { PassContext } from './pass.ts';

/** Where vertices are measured, and the uniforms that take them from there to the screen. */
export interface Space {
  /** From the coordinates that things are placed in, to `Position`. */
  readonly matrix: ReadonlyMat4;
  readonly uniforms: Uniforms;
}

const IDENTITY = mat4.create();
const FARTHEST = 3.4028234e38;
const HAND_FOV = 70;
const HAND_FAR = 100;
const LAMP = vec3.normalize(vec3.create(), [0.2, 1, -0.7]);

/** The GUI's, in every era. */
export const NO_FOG: Uniforms = {
  FogColor: [0, 0, 0, 0],
  FogStart: FARTHEST,
  FogEnvironmentalStart: FARTHEST,
  FogEnvironmentalEnd: FARTHEST,
  FogRenderDistanceStart: FARTHEST,
  FogRenderDistanceEnd: FARTHEST,
  FogSkyEnd: FARTHEST,
  FogCloudsEnd: FARTHEST,
};

function farPlaneOf({ viewDistance }: Frame, { atmosphere }: DrawList, rules: VersionRules): number {
  return Math.max(64 * viewDistance, rules.uniformBlocks ? 16 * atmosphere.cloudRange : 0);
}

/** `isSoftware` spares a renderer on the CPU the four samples that it would take for each pixel of terrain. */
export function worldUniforms(frame: Frame, list: DrawList, rules: VersionRules, isSoftware: boolean): Uniforms {
  const { size, view, atmosphere } = list;
  return {
    ...atmosphere.fog,
    ProjMat: perspective(frame.camera.fov, size[0] / size[1], farPlaneOf(frame, list, rules), rules.reversedDepth),
    ModelViewMat: view.rotation,
    IViewRotMat: mat3.transpose(mat3.create(), mat3.fromMat4(mat3.create(), view.rotation)),
    TextureMat: IDENTITY,
    ColorModulator: [1, 1, 1, 1],
    ModelOffset: [0, 0, 0],
    ChunkOffset: [0, 0, 0],
    LineWidth: Math.max(2.5, size[0] / 768),
    Light0_Direction: LAMP,
    Light1_Direction: [-LAMP[0], atmosphere.isEvenlyLit ? -LAMP[1] : LAMP[1], -LAMP[2]],
    ScreenSize: size,
    GlintAlpha: 0.75,
    GameTime: (timeOf(frame) % TICKS_PER_DAY) / TICKS_PER_DAY,
    MenuBlurRadius: 5,
    CameraBlockPos: view.eye.map(Math.floor),
    CameraOffset: view.eye.map((value) => Math.floor(value) - value),
    UseRgss: isSoftware ? 0 : 1,
  };
}

/** For entities, block entities and text in the world. Place them from the camera, on the world's axes. */
export function entitySpace({ rules, uniforms, list: { view } }: PassContext): Space {
  if (rules.worldSpaceEntities) return { matrix: IDENTITY, uniforms };
  const [Light0_Direction, Light1_Direction] = [uniforms.Light0_Direction, uniforms.Light1_Direction].map((light) =>
    vec3.transformMat4(vec3.create(), light as vec3, view.rotation),
  );
  return {
    matrix: view.rotation,
    uniforms: { ...uniforms, ModelViewMat: IDENTITY, Light0_Direction, Light1_Direction },
  };
}

/** For what is held in first person. Place it on the camera's axes. */
export function handSpace(context: PassContext): Space {
  const { rules, frame, list } = context;
  const far = rules.uniformBlocks ? HAND_FAR : farPlaneOf(frame, list, rules);
  const ProjMat = perspective(HAND_FOV, list.size[0] / list.size[1], far, rules.reversedDepth);
  return {
    matrix: rules.worldSpaceEntities ? mat4.transpose(mat4.create(), list.view.rotation) : IDENTITY,
    uniforms: { ...entitySpace(context).uniforms, ProjMat, FogStart: FARTHEST },
  };
}
