import { expect, test } from 'vitest';
import { stackOf } from '../../../core/item-stack.ts';
import { painted } from '../testing/painted.ts';
import { measureText } from './ruler.ts';
import { paintScreen } from './screens.ts';

function measured(screen, point) {
  let glyphs = [];
  const assets = { resourceFormat: 46, has: () => true, nameOf: ({ id }) => id };
  painted((painter) => {
    glyphs = measureText(paintScreen(painter, screen, assets), point);
  });
  return glyphs;
}

test('the ruler measures the title, or any text that is pointed at', () => {
  const chest = { name: 'generic_9x2', title: 'ab', slots: [stackOf('minecraft:egg', 7)] };
  expect(measured(chest, [0, 0])[1]).toEqual({ codePoint: 98, pen: 126, advance: 6, ink: [126, 51, 5, 8] });
  expect(measured(chest, [132, 73])).toEqual([{ codePoint: 55, pen: 131, advance: 6, ink: [131, 72, 5, 8] }]);
});

test('magnified text is measured as it lies on the screen', () => {
  expect(measured({ name: 'hud', title: 'ab' })[0]).toEqual({
    codePoint: 97,
    pen: 176,
    advance: 24,
    ink: [176, 80, 20, 32],
  });
});
