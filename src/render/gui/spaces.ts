import { mat4 } from 'gl-matrix';
import type { Figure } from '../../assets/gui/elements.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Textures } from '../gl/samplers.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import type { PassContext } from '../passes/pass.ts';
import { NO_FOG } from '../passes/spaces.ts';

const GUI_VIEW = mat4.fromTranslation(mat4.create(), [0, 0, -11000]);

/** With y down. */
const LIGHTS = {
  front: [
    [-0.2225, -0.1715, 0.9597],
    [-0.215, -0.9718, 0.0966],
  ],
  side: [
    [-0.9334, -0.2627, -0.2443],
    [-0.1036, -0.9766, 0.1884],
  ],
  entity: [
    [0.14, -0.7001, 0.7001],
    [-0.1961, -0.9806, 0],
  ],
};

function orthographic(width: number, height: number, near: number, far: number, rules: VersionRules): mat4 {
  const [first, last] = rules.reversedDepth ? [far, near] : [near, far];
  return mat4.ortho(mat4.create(), 0, width, height, 0, first, last);
}

/** The size is in GUI units, and not rounded. */
export function guiUniforms(width: number, height: number, rules: VersionRules): Uniforms {
  const ProjMat = orthographic(width, height, 1000, rules.uniformBlocks ? 11000 : 21000, rules);
  return { ...NO_FOG, ProjMat, ModelViewMat: GUI_VIEW };
}

/** For the texture that figures are drawn to. The size is in pixels. */
export function offscreenUniforms(width: number, height: number, rules: VersionRules): Uniforms {
  return { ...NO_FOG, ProjMat: orthographic(width, height, -1000, 1000, rules), ModelViewMat: mat4.create() };
}

/** Whether a figure's normals, and its lights, have y up. */
export function isLitUpright(light: Figure['light'], rules: VersionRules): boolean {
  return light !== 'entity' && !rules.worldSpaceEntities;
}

export function lightUniforms(light: Figure['light'], rules: VersionRules): Uniforms {
  const sign = isLitUpright(light, rules) ? -1 : 1;
  const [Light0_Direction, Light1_Direction] = LIGHTS[light].map(([x, y, z]) => [x, sign * y, z]);
  return { Light0_Direction, Light1_Direction };
}

/** From 26.1 the GUI's lightmap is one white texel. */
export function guiTextures({ rules, pipelines }: PassContext): Textures {
  return rules.itemShader ? { Sampler2: pipelines.samplers.white } : {};
}
