import type { TextRun } from '../../core/text/runs.ts';
import type { GlyphLookup } from './font.ts';
import type { Glyph } from './glyph.ts';
import { PICTURE_SIDE, pictureGlyph } from './pictures.ts';
import { askForReordering, isRightToLeft } from './right-to-left.ts';

export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly codePoint: number;
  readonly style: TextRun;
  /** The pen, before it moves on by `advance`. */
  readonly x: number;
  readonly advance: number;
}

export interface TextLine {
  readonly glyphs: readonly PlacedGlyph[];
  /** The sum of the advances, rounded up. It may be negative. */
  readonly width: number;
}

type Measured = Omit<PlacedGlyph, 'x'>;

export const LINE_HEIGHT = 9;
const SPACE = 32;
const NEW_LINE = 10;
const PICTURE = 0xfffc;

/**
 * Breaks text at its line feeds, and where it would pass `wrap`: at the last space, which is dropped, or within a word
 * that has a line to itself.
 */
export function layOut(runs: readonly TextRun[], glyphOf: GlyphLookup, wrap: number = Infinity): TextLine[] {
  const lines: TextLine[] = [];
  let line: Measured[] = [];
  let pen = 0;

  function breakLine(at: number, dropped: number): void {
    lines.push(placed(inShownOrder(line.slice(0, at), glyphOf)));
    line = line.slice(at + dropped);
    pen = line.reduce((sum, { advance }) => sum + advance, 0);
  }

  for (const measured of measure(runs, glyphOf)) {
    if (measured.codePoint === NEW_LINE) {
      breakLine(line.length, 0);
      continue;
    }
    line.push(measured);
    pen += measured.advance;
    if (pen > wrap && line.length > 1) {
      const space = line.findLastIndex(({ codePoint }) => codePoint === SPACE);
      if (space >= 0) breakLine(space, 1);
      else breakLine(line.length - 1, 0);
    }
  }
  return [...lines, placed(inShownOrder(line, glyphOf))];
}

export function lineOf(runs: readonly TextRun[], glyphOf: GlyphLookup): TextLine {
  return placed(inShownOrder(measure(runs, glyphOf), glyphOf));
}

/** The width of the widest line, within bounds that a pack's huge advances cannot push a sprite past. */
export function widestOf(lines: readonly TextLine[]): number {
  return lines.reduce((widest, { width }) => Math.max(widest, Math.min(4096, width || 0)), 0);
}

function measure(runs: readonly TextRun[], glyphOf: GlyphLookup): Measured[] {
  return runs.flatMap((style) => {
    if (style.picture) {
      return { glyph: pictureGlyph(style.picture), codePoint: PICTURE, style, advance: PICTURE_SIDE };
    }
    return Array.from(style.text, (character) => measuredOf(character.codePointAt(0) ?? 0, style, glyphOf));
  });
}

function measuredOf(codePoint: number, style: TextRun, glyphOf: GlyphLookup): Measured {
  const glyph = glyphOf(style.font, codePoint);
  return { glyph, codePoint, style, advance: glyph.advance + (style.bold ? glyph.offset : 0) };
}

/** As in the game, each line is shaped and reordered by itself, after it has been wrapped. */
function inShownOrder(line: readonly Measured[], glyphOf: GlyphLookup): readonly Measured[] {
  const reorder = line.some(({ codePoint }) => isRightToLeft(codePoint)) && askForReordering();
  if (!reorder) return line;
  return reorder(line.map(({ codePoint }) => codePoint)).map(([codePoint, index]) =>
    codePoint === line[index].codePoint ? line[index] : measuredOf(codePoint, line[index].style, glyphOf),
  );
}

function placed(line: readonly Measured[]): TextLine {
  let pen = 0;
  const glyphs = line.map((measured) => {
    const x = pen;
    pen = Math.fround(pen + measured.advance);
    return { ...measured, x };
  });
  return { glyphs, width: Math.ceil(pen) };
}
