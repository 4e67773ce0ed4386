import { setTextureParameters } from 'twgl.js';
import { bytesOf, type RgbaImage } from '../../formats/image.ts';

// twgl's own makers would bring its loaders for images, URLs and cube maps into the page's first download.

/** Left bound. `format` is a sized one, such as `gl.RGBA8`. */
export function emptyTexture(
  gl: WebGL2RenderingContext,
  [width, height]: readonly [number, number],
  format: GLenum,
  { blur = false, clamp = true } = {},
): WebGLTexture {
  const texture = gl.createTexture();
  setTextureParameters(gl, texture, {
    minMag: blur ? gl.LINEAR : gl.NEAREST,
    wrap: clamp ? gl.CLAMP_TO_EDGE : gl.REPEAT,
  });
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  return texture;
}

export function imageTexture(
  gl: WebGL2RenderingContext,
  { width, height, pixels }: RgbaImage,
  blur = false,
): WebGLTexture {
  const texture = emptyTexture(gl, [width, height], gl.RGBA8, { blur });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pixels));
  return texture;
}
