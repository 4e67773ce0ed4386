import { bindFramebufferInfo } from 'twgl.js';
import { clearTarget } from '../gl/state.ts';
import type { Layer, Phase } from '../layer.ts';
import { outlinePass } from './outline.ts';
import type { Pass, PassContext } from './pass.ts';
import { skyPass } from './sky.ts';
import { terrainPass } from './terrain.ts';

/** Nearer than all of the world, whose depth is not cleared because post effects read it. */
const HAND_DEPTH = 0.02;

const bindCanvas: Pass = ({ gl }) => bindFramebufferInfo(gl, null);

/** Each phase, with the renderer's own passes that come before the layers'. */
const PHASES: readonly (readonly [Phase, ...Pass[]])[] = [
  ['opaque', terrainPass('solid'), terrainPass('cutout')],
  ['sky', skyPass],
  ['translucent', terrainPass('translucent'), outlinePass],
  ['hand'],
  ['screen', bindCanvas],
];

export function drawFrame(context: PassContext, layers: readonly Layer[]): void {
  const { gl, list } = context;
  bindFramebufferInfo(gl, layers.map((layer) => layer.target?.(list.size)).find(Boolean) ?? null);
  clearTarget(gl);
  for (const [phase, ...own] of PHASES) {
    const added = layers.flatMap((layer) => layer.passes[phase] ?? []);
    gl.depthRange(0, phase === 'hand' ? HAND_DEPTH : 1);
    for (const pass of [...own, ...added]) pass(context);
  }
}
