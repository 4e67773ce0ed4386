export type Blending = 'opaque' | 'blended';

/** Every pass begins with this, so that none depends on what ran before it. Blended things write no depth. */
export function beginPass(gl: WebGL2RenderingContext, blending: Blending): void {
  gl.bindVertexArray(null);
  gl.enable(gl.CULL_FACE);
  gl.enable(gl.DEPTH_TEST);
  // An overlay, like the grass on a block's side, lies exactly in the face that it covers.
  gl.depthFunc(gl.LEQUAL);
  gl.depthMask(blending === 'opaque');
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  if (blending === 'opaque') gl.disable(gl.BLEND);
  else gl.enable(gl.BLEND);
}

export function clearTarget(gl: WebGL2RenderingContext): void {
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}
