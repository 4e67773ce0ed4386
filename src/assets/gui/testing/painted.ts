import { rulesFor } from '../../../core/version-rules.ts';
import { Painter } from '../painter.ts';

/** Every glyph is 5 by 8 and advances by 6, except that '∞' never comes back. */
const glyphOf = (_, codePoint) => {
  const name = String.fromCodePoint(codePoint);
  const ink = { left: 0, top: 0, width: 5, height: 8, name, file: 'my:textures/font/a.png' };
  return { advance: name === '∞' ? Infinity : 6, offset: 1, ink };
};

/** Every item reaches a block and a half from its middle, and 'big' is oversized. */
const PIECES = [{ quads: [{ positions: [0, -1.5, 9] }], skin: { file: 'my:textures/thing.png' } }];
const lookOf = ({ id }) => ({ pieces: PIECES, guiLight: 'side', oversized: id.endsWith('big') });

/** By default as 1.21.4, which draws in the order of painting. */
export function painted(draw, { now = 0, format = 46 } = {}) {
  const assets = { glyphOf, lookOf, lookup: () => undefined, scalingOf: () => undefined, rules: rulesFor(format) };
  const painter = new Painter({ ...assets, scale: 2, width: 401, height: 240 }, now);
  draw(painter);
  return { ...painter.picture(), timed: painter.timed };
}

export function outline({ elements }) {
  return elements.map(({ kind, skin, stack, bounds: { left, top, right, bottom } }) => {
    const name = (skin?.sprite ?? skin?.file ?? stack?.id ?? kind).replace('minecraft:', '');
    return `${name} ${left},${top} ${right - left}×${bottom - top}`;
  });
}
