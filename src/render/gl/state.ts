import type { Blend, Pipeline } from '../../assets/shaders/pipelines.ts';
import type { BlendMode } from '../../assets/shaders/program-json.ts';

type Factor = 'ZERO' | 'ONE' | 'SRC_ALPHA' | 'SRC_COLOR' | `ONE_MINUS_${'SRC_ALPHA' | 'SRC_COLOR' | 'DST_COLOR'}`;

/** Source and destination, of the colours and then of alpha. */
const FACTORS: Readonly<Record<Blend, readonly [Factor, Factor, Factor, Factor]>> = {
  blend: ['SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA', 'ONE', 'ONE_MINUS_SRC_ALPHA'],
  premultiplied: ['ONE', 'ONE_MINUS_SRC_ALPHA', 'ONE', 'ONE_MINUS_SRC_ALPHA'],
  glow: ['SRC_ALPHA', 'ONE', 'ONE', 'ZERO'],
  add: ['ONE', 'ONE', 'ONE', 'ONE'],
  glint: ['SRC_COLOR', 'ONE', 'ZERO', 'ONE'],
  invert: ['ONE_MINUS_DST_COLOR', 'ONE_MINUS_SRC_COLOR', 'ONE', 'ZERO'],
  darken: ['ZERO', 'ONE_MINUS_SRC_COLOR', 'ZERO', 'ONE'],
};

export type DrawState = Pick<Pipeline, 'blend' | 'depth' | 'twoSided'>;

/** Sets all of it, so that no draw depends on the one before. With reversed depth, nearer is greater. A program's `mode` wins. */
export function setState(
  gl: WebGL2RenderingContext,
  { blend, depth, twoSided }: DrawState,
  isReversed: boolean,
  mode?: BlendMode,
): void {
  gl[twoSided ? 'disable' : 'enable'](gl.CULL_FACE);
  gl[depth === 'none' ? 'disable' : 'enable'](gl.DEPTH_TEST);
  // An overlay, like the grass on a block's side, lies exactly in the face that it covers.
  gl.depthFunc(depth === 'equal' ? gl.EQUAL : isReversed ? gl.GEQUAL : gl.LEQUAL);
  gl.depthMask(depth === 'write');
  const factors = mode?.factors ?? (blend && FACTORS[blend]);
  gl[factors ? 'enable' : 'disable'](gl.BLEND);
  if (!factors) return;
  const [a, b, c, d] = factors;
  gl.blendEquation(gl[mode?.equation ?? 'FUNC_ADD']);
  gl.blendFuncSeparate(gl[a], gl[b], gl[c], gl[d]);
}

/** Clears the depth of the bound target, and its colours too if given one. */
export function clearTarget(gl: WebGL2RenderingContext, isReversed: boolean, color?: ArrayLike<number>): void {
  gl.depthMask(true);
  gl.clearDepth(isReversed ? 0 : 1);
  if (color) gl.clearColor(color[0], color[1], color[2], color[3]);
  gl.clear(gl.DEPTH_BUFFER_BIT | (color ? gl.COLOR_BUFFER_BIT : 0));
}
