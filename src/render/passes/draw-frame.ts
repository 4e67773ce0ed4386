import { bindFramebufferInfo } from 'twgl.js';
import { type Layer, PHASES } from '../layer.ts';
import type { PassContext } from './pass.ts';

/** A pass that throws is left out, and `onError` is told. */
export function drawFrame(context: PassContext, layers: readonly Layer[], onError: (error: unknown) => void): void {
  const { gl, list, pipelines } = context;
  const target = layers.map((layer) => layer.target?.(list.size)).find(Boolean) ?? null;
  for (const phase of PHASES) {
    if (phase === 'sky') {
      bindFramebufferInfo(gl, target);
      pipelines.clear(list.atmosphere.fog.FogColor);
    }
    if (phase === 'effects' || phase === 'gui') bindFramebufferInfo(gl, null);
    if (phase === 'gui' || (phase === 'hand' && context.frame.hands)) pipelines.clear();
    for (const layer of layers) {
      try {
        layer.passes[phase]?.(context);
      } catch (error) {
        // The two states that a pass sets around its draws. A draw sets all others itself.
        gl.disable(gl.SCISSOR_TEST);
        gl.colorMask(true, true, true, true);
        onError(error);
      }
    }
  }
}
