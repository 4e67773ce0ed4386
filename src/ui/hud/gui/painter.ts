import type { Glyph, Ink } from '../../../assets/fonts/glyph.ts';
import { layOut, lineOf, type PlacedGlyph, type TextLine } from '../../../assets/fonts/layout.ts';
import { spansOf } from '../../../assets/gui-pieces.ts';
import type { BuiltInSprite } from '../../../core/built-in.ts';
import type { Id } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { flattenText } from '../../../core/text/runs.ts';
import type { TranslationLookup } from '../../../core/text/translation.ts';
import type { RgbaImage } from '../../../formats/image.ts';
import type { Gui, ItemLooks } from './state.ts';

/** One rectangle to draw, in GUI units: a fill, a part of a picture, or an icon. */
export interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly alpha: number;
  /** A CSS colour. */
  readonly fill?: string;
  readonly icon?: CanvasImageSource;
  readonly picture?: RgbaImage | Ink;
  /** 0xRRGGBB, which multiplies the picture. */
  readonly tint?: number;
  /** Left, top, right and bottom within the picture, from 0 to 1. */
  readonly crop?: readonly number[];
  /** Leans as italics do. */
  readonly slanted?: boolean;
}

export interface Surface {
  readonly gui: Gui;
  readonly lookup: TranslationLookup;
  readonly items?: ItemLooks;
  /** Screen pixels to a GUI unit. */
  readonly scale: number;
  /** In GUI units. */
  readonly width: number;
  readonly height: number;
}

export interface TextOptions {
  /** '#rrggbb', for text without a colour of its own. */
  readonly color?: string;
  readonly shadow?: boolean;
  /** Magnifies. */
  readonly size?: number;
}

export const TICK_MS = 50;
/** How far italics move left for each unit down. */
export const SLANT = 0.25;
const PRINTABLE_ASCII = Array.from({ length: 94 }, (_, at) => 33 + at);

/** Lists what to draw, in GUI units. Two equal lists make equal pictures, so a canvas can skip the second. */
export class Painter {
  readonly strokes: Stroke[] = [];
  readonly width: number;
  readonly height: number;
  /** Whether the drawing asked for the time, and so may look different later. */
  timed = false;
  readonly #surface: Surface;
  readonly #now: number;
  #alpha = 1;

  constructor(surface: Surface, now: number) {
    this.#surface = surface;
    this.#now = now;
    this.width = surface.width;
    this.height = surface.height;
  }

  get centre(): number {
    return Math.floor(this.width / 2);
  }

  /** Ticks since a time, or undefined once `lifetime` ticks have passed. */
  age(since: number, lifetime: number): number | undefined {
    const ticks = Math.max(0, this.#now - since) / TICK_MS;
    if (ticks >= lifetime) return undefined;
    this.timed = true;
    return ticks;
  }

  faded(alpha: number, draw: () => void): void {
    const outer = this.#alpha;
    this.#alpha *= Math.min(1, alpha);
    if (this.#alpha > 0) draw();
    this.#alpha = outer;
  }

  fill(color: string, x: number, y: number, width: number, height: number): void {
    this.#add({ x, y, width, height, fill: color });
  }

  sprite(id: Id, x: number, y: number, width: number, height: number, tint?: number): void {
    const sprite = this.#surface.gui.sprite(id);
    const picture = sprite.frameAt(sprite.animated ? this.#tick() : 0);
    const { columns, rows } = spansOf(sprite.scaling, width, height);
    for (const row of rows) {
      for (const column of columns) {
        const crop = [column.from, row.from, column.to, row.to];
        this.#add({ x: x + column.at, y: y + row.at, width: column.length, height: row.length, picture, tint, crop });
      }
    }
  }

  /** A sprite that code names, rather than a pack. */
  builtInSprite(id: BuiltInSprite<'textures/gui/sprites'>, x: number, y: number, width: number, height: number): void {
    this.sprite(id, x, y, width, height);
  }

  icon(stack: ItemStack, x: number, y: number): void {
    const { items, scale } = this.#surface;
    const icon = items?.icon(stack, 16 * scale, { tick: () => this.#tick(), spills: true });
    if (!icon) return;
    const side = icon.width / scale;
    this.#add({ x: x + 8 - side / 2, y: y + 8 - side / 2, width: side, height: side, icon });
  }

  /** At least one line. */
  layout(text: TextComponent, wrap?: number): TextLine[] {
    return layOut(flattenText(text, this.#surface.lookup), this.#surface.gui.glyphOf, wrap);
  }

  /** Without breaks: a line feed is a glyph like any other, as in the game's titles and labels. */
  line(text: TextComponent): TextLine {
    return lineOf(flattenText(text, this.#surface.lookup), this.#surface.gui.glyphOf);
  }

  /** As typed, with no `§` codes applied. */
  verbatim(text: string): TextLine {
    return lineOf([{ text }], this.#surface.gui.glyphOf);
  }

  text(line: TextLine, x: number, y: number, { color = '#ffffff', shadow = true, size = 1 }: TextOptions = {}): void {
    for (const isShadow of shadow ? [true, false] : [false]) {
      for (const placed of line.glyphs) {
        const { shadowColor } = placed.style;
        const rgb = Number.parseInt((placed.style.color ?? color).slice(1), 16);
        const argb = isShadow ? (shadowColor ?? 0xff000000 | ((rgb >> 2) & 0x3f3f3f)) : 0xff000000 | rgb;
        const offset = isShadow ? placed.glyph.offset : 0;
        this.faded((argb >>> 24) / 255, () =>
          this.#glyph(placed, x + (placed.x + offset) * size, y + offset * size, size, argb & 0xffffff),
        );
      }
    }
  }

  #glyph(placed: PlacedGlyph, x: number, y: number, size: number, tint: number): void {
    const { style, advance } = placed;
    const { ink, offset } = style.obfuscated ? this.#scrambled(placed) : placed.glyph;
    for (const shift of style.bold ? [0, offset] : [0]) {
      if (!ink) break;
      const left = ink.left + shift + (style.italic ? 1 - SLANT * ink.top : 0);
      const box = { x: x + left * size, y: y + ink.top * size, width: ink.width * size, height: ink.height * size };
      this.#add({ ...box, picture: ink, tint, slanted: style.italic });
    }
    const lead = placed.x === 0 ? 1 : 0;
    for (const top of [...(style.strikethrough ? [3.5] : []), ...(style.underlined ? [8] : [])]) {
      this.fill(cssColor(tint), x - lead * size, y + top * size, (advance + lead) * size, size);
    }
  }

  /** Another glyph of the same width, and a new one each tick. */
  #scrambled({ glyph, style, x }: PlacedGlyph): Glyph {
    const alike = PRINTABLE_ASCII.map((codePoint) => this.#surface.gui.glyphOf(style.font, codePoint)).filter(
      (other) => Math.ceil(other.advance) === Math.ceil(glyph.advance),
    );
    const pick = Math.imul(this.#tick() * 31 + x, 0x9e3779b1) >>> 16;
    return (glyph.ink && alike[pick % alike.length]) || glyph;
  }

  #tick(): number {
    this.timed = true;
    return Math.floor(this.#now / TICK_MS);
  }

  /** Packs move the pen by infinite advances on purpose. */
  #add(stroke: Omit<Stroke, 'alpha'>): void {
    const { x, y, width, height } = stroke;
    if (Number.isFinite(x + y + width + height) && width > 0) this.strokes.push({ ...stroke, alpha: this.#alpha });
  }
}

export function cssColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/** The width of the widest line, within bounds that a pack's huge advances cannot push a sprite past. */
export function widestOf(lines: readonly TextLine[]): number {
  return Math.min(4096, Math.max(0, ...lines.map(({ width }) => width || 0)));
}
