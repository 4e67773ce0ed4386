import { type Ink, type Outline, PAGE_SIDE } from '../../assets/fonts/glyph.ts';
import { type Corners, cornersOf } from '../../assets/fonts/text-quads.ts';
import type { Id } from '../../core/identifier.ts';
import { bytesOf } from '../../formats/image.ts';
import { emptyTexture } from '../gl/textures.ts';
import { PageSpace } from './page-space.ts';

export interface GlyphPage {
  readonly texture: WebGLTexture;
  /** It has one channel, for TrueType. */
  readonly isGrey: boolean;
  readonly space: PageSpace;
}

export interface GlyphCell {
  readonly page: GlyphPage;
  readonly uvs: Corners;
}

/** In texels. */
const INSET = 0.01;

export function cellUvs(x: number, y: number, width: number, height: number): Corners {
  return cornersOf(x + INSET, y + INSET, x + width - INSET, y + height - INSET).map((texels) => texels / PAGE_SIDE);
}

/** Each font's glyphs on the GPU, as the game's text shaders expect them. A glyph is copied when it is first drawn. */
export class GlyphPages {
  readonly #gl: WebGL2RenderingContext;
  readonly #fonts = new Map<Id, { readonly pages: GlyphPage[]; readonly cells: Map<Ink, GlyphCell> }>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  cellOf(id: Id, ink: Ink): GlyphCell {
    const font = this.#fonts.get(id) ?? { pages: [], cells: new Map<Ink, GlyphCell>() };
    const cell = font.cells.get(ink) ?? this.#copy(ink, font.pages);
    font.cells.set(ink, cell);
    this.#fonts.set(id, font);
    return cell;
  }

  clear(): void {
    for (const { pages } of this.#fonts.values()) for (const { texture } of pages) this.#gl.deleteTexture(texture);
    this.#fonts.clear();
  }

  #copy(ink: Ink, pages: GlyphPage[]): GlyphCell {
    const gl = this.#gl;
    const picture = ink.picture();
    const { width, height } = picture;
    const isGrey = 'path' in picture;
    const [page, x, y] = this.#placeFor(width, height, isGrey, pages);
    const bytes = isGrey ? coverageOf(picture) : bytesOf(picture.pixels);
    gl.bindTexture(gl.TEXTURE_2D, page.texture);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, isGrey ? gl.RED : gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
    return { page, uvs: cellUvs(x, y, width, height) };
  }

  #placeFor(width: number, height: number, isGrey: boolean, pages: GlyphPage[]): [GlyphPage, number, number] {
    for (const page of pages) {
      const place = page.isGrey === isGrey && page.space.take(width, height);
      if (place) return [page, ...place];
    }
    const texture = emptyTexture(this.#gl, [PAGE_SIDE, PAGE_SIDE], isGrey ? this.#gl.R8 : this.#gl.RGBA8);
    const page = { texture, isGrey, space: new PageSpace(0, 0, PAGE_SIDE, PAGE_SIDE) };
    pages.push(page);
    page.space.take(width, height);
    return [page, 0, 0];
  }
}

function coverageOf({ width, height, path }: Outline): Uint8Array {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.fill(new Path2D(path));
  const { data } = context.getImageData(0, 0, width, height);
  return new Uint8Array(width * height).map((_, at) => data[at * 4 + 3]);
}
