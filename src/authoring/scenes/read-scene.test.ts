import { expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { readScene } from './read-scene.ts';

test('a stack needs only its id, wherever it lies', () => {
  const [given, stick] = [{ id: 'stick' }, stackOf('minecraft:stick')];
  expect(
    readScene({
      time: 3,
      hand: { id: 'stick', components: { damage: 2 } },
      offHand: null,
      entities: [{ type: 'zombie', at: [0, 0, 0], yaw: 9, equipment: { head: given } }],
      screen: { name: 'anvil', slots: [null, given], carried: given },
    }),
  ).toEqual({
    time: 3,
    hand: stackOf('minecraft:stick', 1, { 'minecraft:damage': 2 }),
    entities: [{ type: 'minecraft:zombie', at: [0, 0, 0], yaw: 9, equipment: { head: stick } }],
    screen: { name: 'anvil', slots: { 1: stick }, carried: stick },
  });
});

test.each([
  [{ hand: 'stick' }, 'hand'],
  [{ entities: [{ type: 'pig' }] }, 'entities.0.at'],
  [{ blocks: [{ state: 'stone', at: [0, 0] }] }, 'blocks.0.at.2'],
  [{ screen: { name: 'anvil', slots: { 0: { id: 'A b' } } } }, 'screen.slots.0.id'],
  [7, 'value'],
])('%j is refused', (scene, field) => {
  expect(() => readScene(scene)).toThrow(`The scene's ${field} is not valid`);
});
