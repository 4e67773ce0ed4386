import { bindFramebufferInfo } from 'twgl.js';
import type { Programs } from '../gl/programs.ts';
import { clearTarget } from '../gl/state.ts';
import type { DrawCounts } from '../level/section-mesh.ts';
import type { Scene } from '../scene.ts';
import { outlinePass } from './outline.ts';
import { type Pass, sceneUniforms } from './pass.ts';
import { skyPass } from './sky.ts';
import { terrainPass } from './terrain.ts';

const PASSES: readonly Pass[] = [
  terrainPass('solid'),
  terrainPass('cutout'),
  skyPass,
  terrainPass('translucent'),
  outlinePass,
];

export function drawScene(gl: WebGL2RenderingContext, programs: Programs, scene: Scene): DrawCounts {
  const counts = { quadsDrawn: 0, drawCalls: 0 };
  bindFramebufferInfo(gl, null);
  clearTarget(gl);
  const context = { gl, programs, scene, uniforms: sceneUniforms(scene), counts };
  for (const pass of PASSES) pass(context);
  return counts;
}
