import { createFramebufferInfo, type FramebufferInfo } from 'twgl.js';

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
    this.canvas = createFramebufferInfo(gl, [{ minMag: gl.NEAREST, wrap: gl.CLAMP_TO_EDGE }], ...size);
    this.color = this.canvas.attachments[0];
  }

  /** The colours with a depth buffer, which is made when it is first asked for. */
  get deep(): FramebufferInfo {
    const gl = this.#gl;
    const depth = {
      attachmentPoint: gl.DEPTH_ATTACHMENT,
      internalFormat: gl.DEPTH_COMPONENT32F,
      format: gl.DEPTH_COMPONENT,
      type: gl.FLOAT,
      minMag: gl.NEAREST,
    };
    this.#deep ??= createFramebufferInfo(gl, [{ attachment: this.color }, depth], ...this.size);
    return this.#deep;
  }

  get depth(): WebGLTexture {
    return this.deep.attachments[1];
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

/** Draws the one triangle that covers a framebuffer. */
export function fillTarget(gl: WebGL2RenderingContext): void {
  gl.disable(gl.CULL_FACE);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
