import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { blockSound, firstHeard } from './block-sounds.ts';

test.each([
  ['stone', 'break', 'stone.break'],
  ['grass_block', 'step', 'grass.step'],
  ['dirt', 'step', 'gravel.step'],
  ['red_sand', 'place', 'sand.place'],
  ['sandstone', 'place', 'stone.place'],
  ['dark_oak_stairs', 'step', 'wood.step'],
  ['oak_leaves', 'break', 'grass.break'],
  ['potted_oak_sapling', 'break', 'stone.break'],
  ['red_stained_glass_pane', 'break', 'glass.break'],
  ['iron_ore', 'break', 'stone.break'],
  ['deepslate_copper_ore', 'break', 'deepslate.break stone.break'],
  ['cherry_planks', 'step', 'cherry_wood.step wood.step'],
  ['oak_door[open=true]', 'use', 'wooden_door.open wooden_door.open'],
  ['oak_fence_gate[open=false]', 'use', 'fence_gate.close wooden_door.close'],
  ['warped_trapdoor[open=true]', 'use', 'nether_wood_trapdoor.open wooden_door.open'],
  ['waxed_copper_door[open=true]', 'use', 'copper_door.open iron_door.open'],
  ['lever', 'use', 'lever.click'],
])('%s, %s', (state, action, expected) => {
  const { events } = blockSound(stateOf(state), action);
  expect(events.join(' ').replaceAll('minecraft:block.', '')).toBe(expected);
});

test.each([
  [undefined, 'plain'],
  [{ weight: 0, onlyInBase: true }, 'plain'],
  [{ weight: 2, onlyInBase: true }, 'own'],
  [{ weight: 0, onlyInBase: false }, 'own'],
])('a block whose own event is %j plays the %s one', (own, expected) => {
  const events = new Map(Object.entries({ own, plain: { weight: 1 } }));
  expect(firstHeard(events, ['own', 'plain'])).toBe(expected);
});
