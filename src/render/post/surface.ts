import type { FramebufferInfo } from 'twgl.js';
import { emptyTexture } from '../gl/textures.ts';

export type Size = readonly [width: number, height: number];

/** A picture that passes draw to and read. */
export class Surface {
  readonly size: Size;
  readonly color: WebGLTexture;
  /** The colours alone, so that a pass may read the depth while it draws to them. */
  readonly canvas: FramebufferInfo;
  readonly #gl: WebGL2RenderingContext;
  #deep: FramebufferInfo | undefined;

  constructor(gl: WebGL2RenderingContext, size: Size) {
    this.#gl = gl;
    this.size = size;
    this.color = emptyTexture(gl, size, gl.RGBA8);
    this.canvas = this.#framebufferOf(this.color);
  }

  /** The colours with a depth buffer, which is made when it is first asked for. */
  get deep(): FramebufferInfo {
    const gl = this.#gl;
    this.#deep ??= this.#framebufferOf(this.color, emptyTexture(gl, this.size, gl.DEPTH_COMPONENT32F));
    return this.#deep;
  }

  get depth(): WebGLTexture {
    return this.deep.attachments[1];
  }

  #framebufferOf(color: WebGLTexture, depth?: WebGLTexture): FramebufferInfo {
    const gl = this.#gl;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, color, 0);
    if (depth) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depth, 0);
    return { framebuffer, attachments: depth ? [color, depth] : [color], width: this.size[0], height: this.size[1] };
  }

  hasSize([width, height]: Size): boolean {
    return this.size[0] === width && this.size[1] === height;
  }

  dispose(): void {
    const gl = this.#gl;
    for (const info of this.#deep ? [this.canvas, this.#deep] : [this.canvas]) {
      gl.deleteFramebuffer(info.framebuffer);
      for (const texture of info.attachments) gl.deleteTexture(texture);
    }
  }
}
