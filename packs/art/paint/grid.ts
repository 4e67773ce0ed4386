import { Canvas, ink, type Point } from './canvas.ts';
import type { Color } from './color.ts';

/** One alphabet a material, darkest first. The middle character is the material's own colour. */
const RAMPS = ['0123456', 'abcdefg', 'ABCDEFG', 'tuvwxyz'];

/** The rows of a character grid, which white space separates. */
export function gridRows(text: string): string[] {
  const rows = text.trim().split(/\s+/);
  const ragged = rows.find((row) => row.length !== rows[0].length);
  if (ragged) throw new Error(`Grid row "${ragged}" must be as long as the first row, "${rows[0]}".`);
  return rows;
}

/**
 * Pixel art from characters. `0`-`6` are the tones of the first colour, `a`-`g` of the second,
 * `A`-`G` of the third and `t`-`z` of the fourth. `.` is clear.
 */
export function grid(text: string, ...colors: Color[]): Canvas {
  const rows = gridRows(text);
  return new Canvas(rows[0].length, rows.length).paint((x, y) => {
    const character = rows[y][x];
    if (character === '.') return undefined;
    const material = RAMPS.findIndex((ramp) => ramp.includes(character));
    if (colors[material] === undefined) throw new Error(`"${character}" in grid row "${rows[y]}" has no colour.`);
    return ink(colors[material], RAMPS[material].indexOf(character) - 3);
  });
}

/** Points from text such as `3,4 9,12`. */
export function points(text: string): Point[] {
  return Array.from(text.matchAll(/(-?\d+),(-?\d+)/g), ([, x, y]) => [Number(x), Number(y)]);
}
