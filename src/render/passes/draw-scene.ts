import { bindFramebufferInfo } from 'twgl.js';
import { clearTarget } from '../gl/state.ts';
import type { Layer, Phase } from '../layer.ts';
import { outlinePass } from './outline.ts';
import type { Pass, PassContext } from './pass.ts';
import { skyPass } from './sky.ts';
import { terrainPass } from './terrain.ts';

const clearDepth: Pass = ({ gl }) => clearTarget(gl, gl.DEPTH_BUFFER_BIT);
const bindCanvas: Pass = ({ gl }) => bindFramebufferInfo(gl, null);

/** Each phase, with the renderer's own passes that come before the layers'. */
const PHASES: readonly (readonly [Phase, ...Pass[]])[] = [
  ['opaque', terrainPass('solid'), terrainPass('cutout')],
  ['sky', skyPass],
  ['translucent', terrainPass('translucent'), outlinePass],
  ['hand'],
  ['screen', bindCanvas],
];

export function drawScene(context: PassContext, layers: readonly Layer[]): void {
  const { gl, scene } = context;
  bindFramebufferInfo(gl, layers.map((layer) => layer.target?.(scene.size)).find(Boolean) ?? null);
  clearTarget(gl);
  for (const [phase, ...own] of PHASES) {
    const added = layers.flatMap((layer) => layer.passes[phase] ?? []);
    if (phase === 'hand' && added.length > 0) clearDepth(context);
    for (const pass of [...own, ...added]) pass(context);
  }
}
