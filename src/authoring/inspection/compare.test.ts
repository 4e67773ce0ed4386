import { expect, test } from 'vitest';
import { BASE, modelAssets, only } from '../../assets/models/testing/model-packs.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { Showroom } from '../scenes/showroom.ts';
import { isCompared } from './compare.ts';

const mine = { 'blockstates/oak_stairs.json': only('stone'), 'assets/mod/blockstates/lamp.json': only('dirt') };
const [both, without] = [await modelAssets({ vanilla: BASE, mine }), await modelAssets({ vanilla: BASE })];

test('a reload counts as a comparison by what it lacks', () => {
  expect([both, without].map((assets) => isCompared(['vanilla', 'mine'], assets))).toEqual([false, true]);
  expect(isCompared(['vanilla'], without)).toBe(false);
});

test("a pack's showroom keeps its blocks while the pack is held out, time after time", async () => {
  const showroom = new Showroom(() => {});
  await showroom.enter({ kind: 'pack', pack: 'mine' }, both);
  function shown() {
    const { world, blockEntities } = showroom.advance(0);
    const sprites = [...blockEntities.values()].map(({ pieces }) => pieces[0].skin.sprite);
    return { blocks: [0, 2].map((x) => stateName(world.getState(x, 0, 0)).replace(/\[.*/, '')), sprites };
  }
  const before = shown();
  expect(before.blocks).toContain('minecraft:oak_stairs');
  expect(before.sprites).toEqual(['minecraft:block/dirt']);
  for (let time = 0; time < 2; time++) {
    await showroom.refresh(without, true);
    expect(shown()).toEqual({ blocks: before.blocks, sprites: ['minecraft:missingno'] });
    await showroom.refresh(both, false);
    expect(shown()).toEqual(before);
  }
});
