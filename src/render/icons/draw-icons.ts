import { bindFramebufferInfo, createFramebufferInfo } from 'twgl.js';
import { mat4 } from 'wgpu-matrix';
import { blockByName } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { Programs, Uniforms } from '../gl/programs.ts';
import { QuadBuffer } from '../gl/quads.ts';
import { beginPass, clearTarget } from '../gl/state.ts';
import type { Looks } from '../level/looks.ts';
import { FIRST_GROUP, MeshBuilder, type MeshData } from '../mesh/mesh-builder.ts';
import { atlasUniforms } from '../passes/pass.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { addIcon } from './icon-mesh.ts';

/** Straight alpha, row by row from the top. */
export interface Icon {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array<ArrayBuffer>;
}

export interface IconTools {
  readonly gl: WebGL2RenderingContext;
  readonly programs: Programs;
  readonly looks: Looks;
  readonly atlas: AtlasTexture;
}

const SIZE = 64;
/** A sheet is one column of icons, so that each is one run of the pixels read back. */
const ICONS_PER_SHEET = 32;
const CLEAR_DAY: Uniforms = {
  EyeInBlock: [0, 0, 0],
  SectionOffset: [0, 0, 0],
  SkyLightColor: [1, 1, 1],
  FogRange: [1e4, 2e4],
};

/** One for each id. That of an unknown or invisible block is empty. */
export function drawIcons(tools: IconTools, blockIds: readonly Id[]): Icon[] {
  const builder = new MeshBuilder();
  const icons: Icon[] = [];
  for (let first = 0; first < blockIds.length; first += ICONS_PER_SHEET) {
    const blocks = blockIds.slice(first, first + ICONS_PER_SHEET).map(blockByName);
    for (const [row, block] of blocks.entries()) if (block) addIcon(builder, tools.looks, block, [0, -row - 0.5, 0]);
    const sheet = drawSheet(tools, builder.finish(), blocks.length);
    icons.push(...blocks.map((_, row) => cutOut(sheet, row)));
  }
  return icons;
}

function drawSheet({ gl, programs, atlas }: IconTools, mesh: MeshData, rows: number): Uint8Array {
  const attachments = [{ internalFormat: gl.RGBA8, minMag: gl.NEAREST }, { format: gl.DEPTH_COMPONENT16 }];
  const target = createFramebufferInfo(gl, attachments, SIZE, SIZE * rows);
  bindFramebufferInfo(gl, target);
  clearTarget(gl);
  const ViewProjection = mat4.ortho(-0.5, 0.5, -rows, 0, -2, 2);
  const uniforms = { ...CLEAR_DAY, ...atlasUniforms(atlas), ViewProjection };
  const buffer = new QuadBuffer(gl, mesh.vertices);
  const { groupStarts, centres } = mesh;
  const firstTranslucent = groupStarts[FIRST_GROUP.translucent];
  const order = Array.from({ length: centres.length / 3 }, (_, quad) => quad);
  order.sort((a, b) => centres[a * 3 + 2] - centres[b * 3 + 2]);

  beginPass(gl, 'opaque');
  programs.use('cutout', uniforms);
  buffer.bind();
  buffer.draw(0, firstTranslucent);
  beginPass(gl, 'blended');
  programs.use('translucent', uniforms);
  buffer.bind();
  buffer.reorder(firstTranslucent, order);
  buffer.draw(firstTranslucent, firstTranslucent + order.length);

  const pixels = new Uint8Array(SIZE * SIZE * rows * 4);
  gl.readPixels(0, 0, SIZE, SIZE * rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  buffer.dispose();
  gl.deleteFramebuffer(target.framebuffer);
  gl.deleteTexture(target.attachments[0]);
  gl.deleteRenderbuffer(target.attachments[1]);
  return pixels;
}

/** The sheet's rows run upwards, and blending has multiplied its colours by their alpha. */
function cutOut(sheet: Uint8Array, row: number): Icon {
  const rowBytes = SIZE * 4;
  const rgba = new Uint8Array(SIZE * rowBytes);
  for (let y = 0; y < SIZE; y++) {
    const end = sheet.length - (row * SIZE + y) * rowBytes;
    rgba.set(sheet.subarray(end - rowBytes, end), y * rowBytes);
  }
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      rgba[channel] = Math.min(255, (rgba[channel] * 255) / alpha + 0.5);
  }
  return { width: SIZE, height: SIZE, rgba };
}
