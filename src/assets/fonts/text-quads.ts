import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { DEFAULT_FONT, type GlyphLookup } from './font.ts';
import { type Cut, type Glyph, type Ink, WHITE_INK } from './glyph.ts';
import type { PlacedGlyph, TextLine } from './layout.ts';
import { PICTURE_SIDE } from './pictures.ts';

/** x and y of the top left, bottom left, bottom right and top right: the game's order. */
export type Corners = readonly number[];

/** In GUI units from the line's top left. Greater z is nearer. */
export interface GlyphQuad {
  readonly font: Id;
  readonly ink: Ink;
  /** Drawn in place of the ink. */
  readonly cut?: Cut;
  /** Unset for a line through or under the text. */
  readonly placed?: Pick<PlacedGlyph, 'codePoint' | 'advance'>;
  readonly corners: Corners;
  readonly z: number;
  /** 0xAARRGGBB */
  readonly color: number;
}

export interface LineLook {
  /** 0xAARRGGBB. Text with a colour of its own takes only the alpha. */
  readonly color: number;
  readonly shadow?: boolean;
  /** The text lies at its shadow's z, as in a GUI without depth. */
  readonly flat?: boolean;
  /** 0xRRGGBB of eight copies around each glyph, in place of a shadow. */
  readonly outline?: number;
}

export interface QuadSources {
  readonly glyphOf: GlyphLookup;
  readonly rules: Pick<VersionRules, 'shadowPerGlyph'>;
  /** Asked only for obfuscated text. */
  tick(): number;
}

/** One copy of a glyph: its shadow, a part of its outline, or itself. */
interface Copy {
  readonly dx: number;
  readonly dy: number;
  readonly z: number;
  colorOf(placed: PlacedGlyph): number;
}

/** How far italics move left for each unit down. */
const SLANT = 0.25;
const ABOVE_SHADOW = 0.03;
const ABOVE_GLYPHS = 0.01;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => (dx || dy ? { dx, dy } : [])));
const PRINTABLE_ASCII = Array.from({ length: 94 }, (_, at) => 33 + at);

export const argbOf = (alpha: number, rgb: number): number => ((alpha << 24) | (rgb & 0xffffff)) >>> 0;

export function cornersOf(left: number, top: number, right: number, bottom: number): Corners {
  return [left, top, left, bottom, right, bottom, right, top];
}

/** A line as the game's quads, in the order in which it draws them. */
export function textQuads({ glyphs }: TextLine, look: LineLook, sources: QuadSources): GlyphQuad[] {
  const shown = glyphs.map((placed) =>
    placed.style.obfuscated ? { ...placed, glyph: scrambled(placed, sources) } : placed,
  );
  const copies = copiesOf(look);
  const passes = sources.rules.shadowPerGlyph && look.outline === undefined ? [copies] : copies.map((copy) => [copy]);
  const quads = passes.flatMap((pass) =>
    [inkQuads, ruleQuads].flatMap((quadsOf) =>
      shown.flatMap((placed) => pass.flatMap((copy) => quadsOf(placed, copy))),
    ),
  );
  // Packs move the pen by infinite advances on purpose.
  return quads.filter(({ corners, color }) => color >>> 24 > 0 && corners.every(Number.isFinite));
}

function copiesOf({ color, shadow, flat, outline }: LineLook): Copy[] {
  const alpha = color >>> 24;
  const own = ({ style }: PlacedGlyph): number =>
    argbOf(alpha, style.color ? Number.parseInt(style.color.slice(1), 16) : color);
  const shaded = (placed: PlacedGlyph): number => {
    const { shadowColor } = placed.style;
    if (shadowColor === undefined) return argbOf(alpha, (own(placed) >> 2) & 0x3f3f3f);
    return argbOf(Math.floor(((shadowColor >>> 24) * alpha) / 255), shadowColor);
  };
  const under: Copy[] = [];
  if (outline !== undefined)
    under.push(...AROUND.map((at) => ({ ...at, z: 0, colorOf: () => argbOf(alpha, outline) })));
  else if (shadow) under.push({ dx: 1, dy: 1, z: 0, colorOf: shaded });
  return [...under, { dx: 0, dy: 0, z: under.length > 0 && !flat ? ABOVE_SHADOW : 0, colorOf: own }];
}

function inkQuads(placed: PlacedGlyph, { dx, dy, z, colorOf }: Copy): GlyphQuad[] {
  const { ink, offset, cuts } = placed.glyph;
  if (cuts) {
    const [left, top] = [placed.x + dx, dy - 1];
    const corners = cornersOf(left, top, left + PICTURE_SIDE, top + PICTURE_SIDE);
    return cuts.map((cut) => ({ font: DEFAULT_FONT, ink: WHITE_INK, cut, corners, z, color: colorOf(placed) }));
  }
  if (!ink) return [];
  const { font = DEFAULT_FONT, bold, italic } = placed.style;
  const [upper, lower] = [ink.top, ink.top + ink.height].map((y) => (italic ? 1 - SLANT * y : 0));
  const [top, bottom] = [ink.top + dy * offset, ink.top + ink.height + dy * offset];
  return (bold ? [0, offset] : [0]).map((shift) => {
    const left = placed.x + ink.left + shift + dx * offset;
    const right = left + ink.width;
    const corners = [left + upper, top, left + lower, bottom, right + lower, bottom, right + upper, top];
    return { font, ink, placed, corners, z, color: colorOf(placed) };
  });
}

/** The strikethrough and the underline, which are a white glyph stretched. */
function ruleQuads(placed: PlacedGlyph, { dx, dy, z, colorOf }: Copy): GlyphQuad[] {
  const { style, x, advance, glyph } = placed;
  const [across, down] = [x + dx * glyph.offset, dy * glyph.offset];
  return [...(style.strikethrough ? [3.5] : []), ...(style.underlined ? [8] : [])].map((top) => ({
    font: style.font ?? DEFAULT_FONT,
    ink: WHITE_INK,
    corners: cornersOf(across - (x === 0 ? 1 : 0), top + down, across + advance, top + down + 1),
    z: z + ABOVE_GLYPHS,
    color: colorOf(placed),
  }));
}

/** Another glyph of the same width, and a new one each tick. */
function scrambled({ glyph, style, x }: PlacedGlyph, { glyphOf, tick }: QuadSources): Glyph {
  const alike = PRINTABLE_ASCII.map((codePoint) => glyphOf(style.font, codePoint)).filter(
    (other) => Math.ceil(other.advance) === Math.ceil(glyph.advance),
  );
  const pick = Math.imul(tick() * 31 + x, 0x9e3779b1) >>> 16;
  return (glyph.ink && alike[pick % alike.length]) || glyph;
}
