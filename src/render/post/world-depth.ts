import { bindFramebufferInfo } from 'twgl.js';
import { startProgram } from '../gl/link.ts';
import { setState } from '../gl/state.ts';
import { Surface } from './surface.ts';

const VERTEX = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;
const FRAGMENT = `#version 300 es
uniform highp sampler2D hand;
out highp vec4 unused;
void main() {
  gl_FragDepth = texelFetch(hand, ivec2(gl_FragCoord.xy), 0).r;
  if (gl_FragDepth == 0.0) discard;
}`;

/** From 26.3 the world's depth outlasts the clearing before the hand, and the hand's is laid over it. */
export class WorldDepth {
  readonly #gl: WebGL2RenderingContext;
  readonly #main: Surface;
  readonly #kept: Surface;
  readonly #merge: ReturnType<typeof startProgram>;

  constructor(gl: WebGL2RenderingContext, main: Surface) {
    this.#gl = gl;
    this.#main = main;
    this.#kept = new Surface(gl, main.size);
    this.#merge = startProgram(gl, [VERTEX, FRAGMENT]);
  }

  /** Before the hand. */
  keep(): void {
    const [gl, { size, deep }, kept] = [this.#gl, this.#main, this.#kept.deep];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, deep.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, kept.framebuffer);
    gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    bindFramebufferInfo(gl, deep);
  }

  /** After the hand. */
  withHand(): WebGLTexture {
    const gl = this.#gl;
    bindFramebufferInfo(gl, this.#kept.deep);
    setState(gl, { depth: 'write', twoSided: true }, true);
    gl.depthFunc(gl.ALWAYS);
    gl.useProgram(this.#merge.program);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.#main.depth);
    gl.bindSampler(0, null);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return this.#kept.depth;
  }

  dispose(): void {
    this.#kept.dispose();
    this.#merge.dispose();
  }
}
