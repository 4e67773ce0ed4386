import { expect, test } from 'vitest';
import { LayeredMap } from '../../core/layered-map.ts';
import { surveySprites } from './survey.ts';

async function findingsWith(count) {
  const sides = Array.from({ length: count }, (_, at) => [`a:s${at}`, at === 7 ? 4096 : 2048] as const);
  const shapes = LayeredMap.of(new Map(sides.map(([id, side]) => [id, { width: side, height: side }])));
  return (await surveySprites('minecraft:blocks', shapes as never, { mipLevels: 4, maxPageSize: 8192, isPadded: true }))
    .findings;
}

test('an atlas too large for the game is laid at its largest sprite, and names the next', async () => {
  expect(await findingsWith(50)).toEqual([]);
  const findings = await findingsWith(64);
  expect(findings).toMatchObject([{ sprite: 'a:s7', fault: { severity: 'error', code: 'atlas/too-large' } }]);
  expect(findings[0].fault.message).toContain('Its largest sprites: a:s7 (4096×4096), a:s0 (2048×2048), ');
});
