import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { skinsFor } from '../../assets/entities/skins.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { figureOf } from './figures.ts';

const ORIGIN = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };

/** The text over an entity that the camera does not aim at. */
function shownOver(name, data, resourceFormat) {
  const shown = new Set();
  const text = { layout: (component) => [component], add: (_, [line]) => shown.add(line) };
  const moment = { text, time: 0, frame: { world: new ClientWorld(), camera: { ...ORIGIN, z: 9 } } };
  const assets = { resourceFormat, skins: skinsFor(resourceFormat), registries: {}, has: () => true };
  const entity = { type: `minecraft:${name}`, data, equipment: {}, pose: ORIGIN };
  const figure = figureOf(entity as never, { assets, moment } as never);
  figure.add({ ...moment, pose: ORIGIN, matrix: mat4.create(), batches: { add() {} } } as never);
  return [...shown];
}

test('a name is a string of JSON before 1.21.5, and plain text since', () => {
  const data = { CustomName: '{"text":"Pip"}', CustomNameVisible: 1 };
  expect(shownOver('bat', data, 46)).toEqual([{ text: 'Pip' }]);
  expect(shownOver('bat', data, 55)).toEqual([data.CustomName]);
  expect(shownOver('bat', { CustomName: 'Pip' }, 55)).toEqual([]);
});

test('a mob that is younger than the jar says so', () => {
  expect(shownOver('creaking', {}, 15)).toEqual([{ translate: 'restitch.entity.too_new' }]);
  expect(shownOver('creaking', {}, 46)).toEqual([]);
});
