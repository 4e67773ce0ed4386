import { createBufferFromTypedArray } from 'twgl.js';
import { beginPass } from '../gl/state.ts';
import { relativeTo } from '../view.ts';
import { outlineEdges } from './outline-edges.ts';
import type { Pass } from './pass.ts';

export const outlinePass: Pass = ({ gl, programs, list, uniforms, counts }) => {
  if (!list.outline) return;
  const offset = relativeTo(list.outline.origin, list.view.eye);
  const points = Float32Array.from(outlineEdges(list.outline.shape), (value, at) => value + offset[at % 3]);
  beginPass(gl, 'blended');
  programs.use('outline', uniforms);
  // A few dozen points that move with the eye: not worth keeping.
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const buffer = createBufferFromTypedArray(gl, points, gl.ARRAY_BUFFER, gl.STREAM_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.drawArrays(gl.LINES, 0, points.length / 3);
  counts.drawCalls++;
  gl.deleteVertexArray(vertexArray);
  gl.deleteBuffer(buffer);
};
