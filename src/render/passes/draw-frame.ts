import { bindFramebufferInfo } from 'twgl.js';
import { type Layer, PHASES } from '../layer.ts';
import type { PassContext } from './pass.ts';

export function drawFrame(context: PassContext, layers: readonly Layer[]): void {
  const { gl, list, pipelines } = context;
  const target = layers.map((layer) => layer.target?.(list.size)).find(Boolean) ?? null;
  for (const phase of PHASES) {
    if (phase === 'sky') {
      bindFramebufferInfo(gl, target);
      pipelines.clear(list.atmosphere.fog.FogColor);
    }
    if (phase === 'effects' || phase === 'gui') bindFramebufferInfo(gl, null);
    if (phase === 'gui' || (phase === 'hand' && context.frame.hands)) pipelines.clear();
    for (const layer of layers) layer.passes[phase]?.(context);
  }
}
