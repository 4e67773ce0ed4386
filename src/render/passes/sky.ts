import { beginPass } from '../gl/state.ts';
import type { Pass } from './pass.ts';

const STAR_COUNT = 1600;

/** Comes after the opaque terrain, and fills only the pixels that it left. The shaders make their own vertices. */
export const skyPass: Pass = ({ gl, programs, list, uniforms, counts }) => {
  beginPass(gl, 'opaque');
  programs.use('sky', uniforms);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  counts.drawCalls++;
  if (list.atmosphere.StarBrightness === 0) return;
  beginPass(gl, 'blended');
  programs.use('stars', uniforms);
  gl.drawArrays(gl.POINTS, 0, STAR_COUNT);
  counts.drawCalls++;
};
