import { mat4 } from 'gl-matrix';
import { setTextureParameters } from 'twgl.js';
import { bytesOf, type RgbaImage } from '../../formats/image.ts';
import { Mesh } from '../gl/mesh.ts';
import { SPRITE_FORMAT, VertexWriter } from '../gl/vertices.ts';
import type { PassContext } from '../passes/pass.ts';
import { NO_FOG } from '../passes/spaces.ts';
import type { PlainTextures } from '../textures/plain-textures.ts';

type Placer = (right: number, down: number) => [number, number, number];

/** In a cube map's order. The cube has y down and z ahead. */
const FACES: readonly (readonly [number: number, place: Placer])[] = [
  [1, (right, down) => [1, down, -right]],
  [3, (right, down) => [-1, down, right]],
  [5, (right, down) => [right, 1, -down]],
  [4, (right, down) => [right, -1, down]],
  [0, (right, down) => [right, down, 1]],
  [2, (right, down) => [-right, down, -1]],
];
const FILES = FACES.map(([number]) => `minecraft:textures/gui/title/background/panorama_${number}.png`);
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];
const RADIANS = Math.PI / 180;

/** The title screen's cube, seen from within. After a lost context, make a new one. */
export class Panorama {
  readonly #gl: WebGL2RenderingContext;
  readonly #textures: PlainTextures;
  readonly #mesh: Mesh;
  #cube: { readonly texture: WebGLTexture; readonly images: readonly RgbaImage[] } | undefined;

  constructor(gl: WebGL2RenderingContext, textures: PlainTextures) {
    this.#gl = gl;
    this.#textures = textures;
    this.#mesh = new Mesh(gl, SPRITE_FORMAT);
    const writer = new VertexWriter(SPRITE_FORMAT);
    for (const [, place] of FACES) {
      for (const [u, v] of CORNERS)
        writer
          .vertex(...place(2 * u - 1, 2 * v - 1))
          .color(0xffffffff)
          .uv(u, v);
    }
    this.#mesh.upload(writer.data);
  }

  /** `degrees` to the right of its first face. */
  draw({ pipelines, rules, list, uniforms: shared }: PassContext, degrees: number): void {
    const images = FILES.flatMap((file) => this.#textures.imageOf(file) ?? []);
    pipelines.clear([0, 0, 0, 1]);
    if (images.length < FILES.length) return;
    const ProjMat = mat4.perspective(mat4.create(), 85 * RADIANS, list.size[0] / list.size[1], 0.05, 10);
    const ModelViewMat = mat4.fromXRotation(mat4.create(), 190 * RADIANS);
    // A corner exactly beside the camera would upset SwiftShader.
    mat4.rotateY(ModelViewMat, ModelViewMat, -(degrees + 0.01) * RADIANS);
    const uniforms = { ...shared, ...NO_FOG, ProjMat, ModelViewMat };
    const mesh = this.#mesh;
    const side = images[0].width;
    if (rules.uniformBlocks && images.every(({ width, height }) => width === side && height === side)) {
      pipelines.draw('panorama', [{ mesh }], uniforms, { Sampler0: this.#cubeOf(images) });
      return;
    }
    for (const [first, file] of FILES.entries()) {
      const Sampler0 = { texture: this.#textures.get(file), linear: true };
      pipelines.draw('panoramaFace', [{ mesh, first, count: 1 }], uniforms, { Sampler0 });
    }
  }

  #cubeOf(images: readonly RgbaImage[]): WebGLTexture {
    if (this.#cube?.images.every((image, at) => image === images[at])) return this.#cube.texture;
    const gl = this.#gl;
    gl.deleteTexture(this.#cube?.texture ?? null);
    const texture = gl.createTexture();
    setTextureParameters(gl, texture, { target: gl.TEXTURE_CUBE_MAP, minMag: gl.LINEAR });
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    for (const [at, { width, pixels }] of images.entries()) {
      const face = gl.TEXTURE_CUBE_MAP_POSITIVE_X + at;
      gl.texImage2D(face, 0, gl.RGBA8, width, width, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pixels));
    }
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    this.#cube = { texture, images };
    return texture;
  }
}
