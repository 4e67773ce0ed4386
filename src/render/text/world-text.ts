import { mat4, type ReadonlyMat4, vec3 } from 'gl-matrix';
import { DEFAULT_FONT } from '../../assets/fonts/font.ts';
import { type Cut, WHITE_INK } from '../../assets/fonts/glyph.ts';
import { LINE_HEIGHT, layOut, type TextLine, widestOf } from '../../assets/fonts/layout.ts';
import { cornersOf, type GlyphQuad, type LineLook, textQuads } from '../../assets/fonts/text-quads.ts';
import type { Typeface } from '../../assets/fonts/typeface.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { flattenText } from '../../core/text/runs.ts';
import type { Programs } from '../gl/programs.ts';
import type { Textures } from '../gl/samplers.ts';
import type { VertexWriter } from '../gl/vertices.ts';
import type { Source } from '../inspect/trace.ts';
import { GlyphPages } from './glyph-pages.ts';

export interface TextLook extends Omit<LineLook, 'flat'> {
  /** Packed. */
  readonly light: number;
  readonly seeThrough?: boolean;
  /** Of each line within the widest. By default, in the centre. */
  readonly align?: 'left' | 'center' | 'right';
  readonly lineHeight?: number;
  /** 0xAARRGGBB of a rectangle behind all lines. A text display's has a pipeline of its own; a name tag's is a glyph. */
  readonly plate?: { readonly color: number; readonly isGlyph?: boolean };
  /** Obfuscated text changes with it. */
  readonly tick?: number;
}

/** What text needs of a `ModelBatches`. */
interface Batches {
  readonly space: ReadonlyMat4;
  writerFor(look: { pipeline: PipelineName; source: unknown; rank: number; textures(): Textures }): VertexWriter;
  note(writer: VertexWriter, source: Source): void;
  targetFor(
    look: { skin: Cut['skin']; pipeline: PipelineName },
    rank: number,
  ): { writer: VertexWriter; rect: Record<'u' | 'v' | 'width' | 'height', number> };
}

/** After all models' layers: plates, then what shows through walls, then the rest. */
const RANKS = { plate: 100, seeThrough: 101, text: 102 };
const SHARES = { left: 0, center: 0.5, right: 1 };
const BEHIND_TEXT = -0.01;

/** The packs' fonts on the GPU, and text that stands in the world. */
export class WorldText {
  readonly pages: GlyphPages;
  readonly #programs: Programs;
  readonly #onSwap: () => void;
  #typeface: Typeface | undefined;

  constructor(gl: WebGL2RenderingContext, programs: Programs, onSwap: () => void) {
    this.pages = new GlyphPages(gl);
    this.#programs = programs;
    this.#onSwap = onSwap;
  }

  /** Layouts, and batches that hold text, are good for as long as this is the same object. */
  get typeface(): Typeface | undefined {
    return this.#typeface;
  }

  use(typeface: Typeface): void {
    if (typeface.glyphOf !== this.#typeface?.glyphOf) this.pages.clear();
    else if (typeface.lookup === this.#typeface.lookup) return;
    this.#typeface = typeface;
    this.#onSwap();
  }

  /** `wrap` is in the font's units. No lines before the first reload. */
  layout(text: TextComponent, wrap?: number): TextLine[] {
    const typeface = this.#typeface;
    return typeface ? layOut(flattenText(text, typeface.lookup), typeface.glyphOf, wrap) : [];
  }

  /**
   * While `batches` is built. `matrix` places the font's units: x to the right from the text's middle, y down from its
   * top, and z towards the reader. Returns whether some is obfuscated, and so must be added again each tick.
   */
  add(batches: Batches, lines: readonly TextLine[], matrix: ReadonlyMat4, look: TextLook): boolean {
    const [glyphOf, rules] = [this.#typeface?.glyphOf, this.#programs.shaders?.rules];
    if (!glyphOf || !rules || lines.length === 0) return false;
    const { light, seeThrough, align = 'center', lineHeight = LINE_HEIGHT, plate } = look;
    const placed = mat4.multiply(mat4.create(), batches.space, matrix);
    const suffix = seeThrough ? 'SeeThrough' : '';
    const point = vec3.create();
    const placeOf = ({ font, ink, cut, z }: GlyphQuad, own?: PipelineName): [VertexWriter, readonly number[]] => {
      const rank = RANKS[z < 0 ? 'plate' : seeThrough ? 'seeThrough' : 'text'];
      if (cut) {
        const { writer, rect } = batches.targetFor({ skin: cut.skin, pipeline: `text${suffix}` }, rank);
        return [
          writer,
          cut.uvs.map((share, at) => (at % 2 ? rect.v + share * rect.height : rect.u + share * rect.width)),
        ];
      }
      const { page, uvs } = this.pages.cellOf(font, ink);
      const pipeline = own ?? `${page.isGrey ? 'textIntensity' : 'text'}${suffix}`;
      return [batches.writerFor({ pipeline, source: page, rank, textures: () => ({ Sampler0: page.texture }) }), uvs];
    };
    const write = (quad: GlyphQuad, x: number, y: number, own?: PipelineName): void => {
      const { corners, z, color } = quad;
      const [writer, uvs] = placeOf(quad, own);
      batches.note(writer, { glyph: quad, skin: quad.cut?.skin });
      for (let at = 0; at < 8; at += 2) {
        vec3.transformMat4(point, [x + corners[at], y + corners[at + 1], z], placed);
        writer
          .vertex(point[0], point[1], point[2])
          .color(color)
          .uv(uvs[at], uvs[at + 1])
          .light(light);
      }
    };

    const width = widestOf(lines);
    if (plate && plate.color >>> 24 > 0) {
      const corners = cornersOf(-1, -1, width, (lines.length - 1) * lineHeight + LINE_HEIGHT);
      const quad = { font: DEFAULT_FONT, ink: WHITE_INK, corners, z: BEHIND_TEXT, color: plate.color };
      write(quad, -width / 2, 0, plate.isGlyph ? undefined : `textBackground${suffix}`);
    }
    let isTimed = false;
    const tick = (): number => {
      isTimed = true;
      return look.tick ?? 0;
    };
    for (const [row, line] of lines.entries()) {
      const x = (width - line.width) * SHARES[align] - width / 2;
      if (!Number.isFinite(x)) continue;
      for (const quad of textQuads(line, look, { glyphOf, rules, tick })) write(quad, x, row * lineHeight);
    }
    return isTimed;
  }

  /** After a lost context. */
  restore(): void {
    this.pages.clear();
    this.#typeface &&= { ...this.#typeface };
  }
}
