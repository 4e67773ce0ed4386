import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { footsteps } from './footsteps.ts';

/** What six blocks of moving sound like, with `floor` at y 0 and `inside` above it, both for z below 1. */
function heard(floor, inside, poseAt = () => ({})) {
  const stepOf = footsteps({ getState: (_x, y, z) => stateOf(z >= 1 ? 'air' : y < 1 ? floor : inside) }, () => [
    'minecraft:ladder',
  ]);
  const sounds = Array.from({ length: 61 }, (_, at) =>
    stepOf({ x: at / 10, y: 1, z: 0.5, walked: at / 10, onGround: true, ...poseAt(at / 10) }),
  );
  return sounds.flatMap((sound) => sound?.events[0].replace(/^minecraft:\w+\./, '') ?? []);
}

test.each([
  ['planks', 'oak_planks', 'air', undefined, 'wood.step'],
  ['tall grass on stone', 'stone', 'short_grass', undefined, 'stone.step'],
  ['a carpet', 'stone', 'red_carpet', () => ({ y: 1.0625 }), 'wool.step'],
  ['thin snow', 'stone', 'snow', undefined, 'snow.step'],
  ['a fence', 'oak_fence', 'air', () => ({ y: 1.5 }), 'wood.step'],
  ['an edge', 'sand', 'air', () => ({ z: 1.2 }), 'sand.step'],
  ['water', 'sand', 'water', undefined, 'player.swim'],
  ['a ladder', 'stone', 'ladder', (far) => ({ y: 1 + far, walked: 0, onGround: false }), 'ladder.step'],
])('%s sounds once a stride', (_, floor, inside, poseAt, event) => {
  expect(heard(floor, inside, poseAt)).toEqual([event, event, event]);
});

test.each([{ sneaking: true }, { flying: true }, { onGround: false }, { walked: 0 }])('%j is silent', (pose) => {
  expect(heard('stone', 'air', () => pose)).toEqual([]);
});
