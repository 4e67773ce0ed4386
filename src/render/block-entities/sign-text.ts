import type { SignText } from '../../assets/block-entities/look.ts';
import { product } from '../../assets/entities/model.ts';
import type { TextLine } from '../../assets/fonts/layout.ts';
import { argbOf } from '../../assets/fonts/text-quads.ts';
import type { Placement } from '../entities/figure.ts';
import { FULL_BRIGHT } from '../gl/vertices.ts';
import type { WorldText } from '../text/world-text.ts';

const BLANK: TextLine = { glyphs: [], width: 0 };

const laidOut = new WeakMap<SignText, { readonly typeface: unknown; readonly lines: readonly TextLine[] }>();

/** What does not fit a line is cut off. */
function linesOf(side: SignText, text: WorldText): readonly TextLine[] {
  const known = laidOut.get(side);
  if (known && known.typeface === text.typeface) return known.lines;
  const lines = side.messages.map((message) => text.layout(message, side.widest)[0] ?? BLANK);
  laidOut.set(side, { typeface: text.typeface, lines });
  return lines;
}

export function isObfuscated(sides: readonly SignText[], text: WorldText): boolean {
  return sides.some((side) => linesOf(side, text).some(({ glyphs }) => glyphs.some(({ style }) => style.obfuscated)));
}

/** `distance` is the camera's. */
export function addSignText(side: SignText, light: number, distance: number, placement: Placement): void {
  const { batches, text, matrix, frame } = placement;
  const { color, glow, lineHeight } = side;
  text.add(batches, linesOf(side, text), product(matrix, side.matrix), {
    color: argbOf(255, color),
    light: glow ? FULL_BRIGHT : light,
    outline: glow && distance < glow.range ? glow.outline : undefined,
    tick: frame.tick,
    lineHeight,
  });
}
