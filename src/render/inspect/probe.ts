import type { Blend } from '../../assets/shaders/pipelines.ts';
import type { WatchedCall } from '../gl/pipelines.ts';

/** A quad that left a mark on the pixel. */
export interface Fragment {
  readonly quad: number;
  /** Nothing that was drawn before shows through it. */
  readonly isOpaque: boolean;
}

/** What takes the target's white away, by how much a blend lets a fragment change the picture. */
const STRENGTH = {
  blend: 'ONE_MINUS_SRC_ALPHA',
  premultiplied: 'ONE_MINUS_SRC_ALPHA',
  glow: 'ONE_MINUS_SRC_ALPHA',
  darken: 'ONE_MINUS_SRC_COLOR',
  invert: 'ONE_MINUS_SRC_COLOR',
  add: 'ONE_MINUS_SRC_COLOR',
  glint: 'ZERO',
} as const satisfies Record<Blend, string>;
const COVERING: readonly (Blend | undefined)[] = [undefined, 'blend', 'premultiplied'];

/**
 * Finds the quads of a call that reach one pixel of a frame, by drawing ever smaller halves of it. The call's own shaders
 * run, so what they move, cut out or hide is found where it shows. The bound target is one pixel with a depth buffer.
 */
export function probeCall(
  gl: WebGL2RenderingContext,
  { pipeline: { blend, depth }, call: { mesh, first = 0, count = mesh.vertexCount / 4 - first }, draw }: WatchedCall,
  [x, y]: readonly [x: number, yFromBottom: number],
  [width, height]: readonly [number, number],
): Fragment[] {
  const isClipped = gl.isEnabled(gl.SCISSOR_TEST);
  if (isClipped) {
    const [left, bottom, across, up] = gl.getParameter(gl.SCISSOR_BOX);
    if (x < left || y < bottom || x >= left + across || y >= bottom + up) return [];
  }
  gl.disable(gl.SCISSOR_TEST);
  gl.viewport(-x, -y, width, height);
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  // Any fragment at all clears the alpha.
  gl.blendFuncSeparate(gl.ZERO, gl[blend ? STRENGTH[blend] : 'ZERO'], gl.ZERO, gl.ZERO);
  gl.clearColor(1, 1, 1, 1);

  const pixel = new Uint8Array(4);
  const found: Fragment[] = [];
  function search(from: number, length: number): void {
    const isOne = length <= 1 || !mesh.isIndexed;
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.depthMask(isOne && depth === 'write');
    draw(from, length);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    if (pixel[3] !== 0) return;
    if (!isOne) {
      search(from, length >> 1);
      search(from + (length >> 1), length - (length >> 1));
    } else if (pixel.subarray(0, 3).some((left) => left < 255)) {
      found.push({ quad: from, isOpaque: pixel[0] === 0 && COVERING.includes(blend) });
    }
  }
  search(first, count);
  if (isClipped) gl.enable(gl.SCISSOR_TEST);
  return found;
}
