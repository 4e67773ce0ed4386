import { expect, test } from 'vitest';
import { rulesFor } from '../../core/version-rules.ts';
import { arranged } from './order.ts';

test('each element lies one layer above the highest that it overlaps, on the screen or far off it', () => {
  const painted = Array.from({ length: 400 }, (_, id) => {
    const [left, top, side] = [((id * 7919) % 2500) - 700, ((id * 104_729) % 2300) - 600, 9 + (id % 7) ** 3];
    return { id, kind: 'fill', part: 'screen', z: 0, bounds: { left, top, right: left + side, bottom: top + side } };
  });
  const layers = [];
  for (const { bounds: a } of painted) {
    const under = layers.filter((_, at) => {
      const b = painted[at].bounds;
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
    layers.push(1 + Math.max(0, ...under));
  }
  const placed = arranged(painted, { ...rulesFor(97), guiWithoutZ: false }).sort((a, b) => a.id - b.id);
  expect(placed.map(({ z }) => z)).toEqual(layers);
  expect(Math.max(...layers)).toBeGreaterThan(5);
});
