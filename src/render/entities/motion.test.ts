import { expect, test } from 'vitest';
import { AIR, blockByName } from '../../core/blocks/registry.ts';
import { thirdPersonCamera } from '../../world/third-person.ts';
import { gaitOf, STANDING, WalkAnimation } from './walk-animation.ts';

const EYE = { x: 0.5, y: 0.5, z: 0.5, yaw: 0, pitch: 0, fov: 70 };
const wallBehind = (name) => ({ getState: (_x, _y, z) => (z === -2 ? blockByName(name).defaultState : AIR) });

test('the camera keeps four blocks away, out of walls but not of grass', () => {
  expect(thirdPersonCamera(EYE, 'back', wallBehind('minecraft:stone')).z).toBeCloseTo(-0.88);
  expect(thirdPersonCamera(EYE, 'back', wallBehind('minecraft:short_grass')).z).toBeCloseTo(-3.5);
  const front = thirdPersonCamera({ ...EYE, pitch: -30 }, 'front', wallBehind('minecraft:stone'));
  expect(front).toMatchObject({ yaw: 180, pitch: 30, y: expect.closeTo(2.5), z: expect.closeTo(3.964) });
});

test('another player walks to a new pose the short way round, comes to rest, and jumps when teleported', () => {
  const walk = new WalkAnimation({ x: 0, y: 0, z: 0, yaw: 170, pitch: 0 });
  const next = { x: 0.4, y: 0, z: 0, yaw: -170, pitch: 0 };
  walk.headFor(next, 1000);
  expect(walk.at(1050).pose).toMatchObject({ x: 0.2, yaw: 180 });
  expect(gaitOf(walk.at(1050).stride)).toEqual({ s: 0.8, w: expect.closeTo(0.533) });
  expect([walk.at(1100), walk.isMoving(1100)]).toEqual([{ pose: next, stride: STANDING }, false]);
  walk.headFor({ ...next, x: 100 }, 2000);
  expect(walk.at(2010)).toMatchObject({ pose: { x: 100 }, stride: { speed: 0 } });
});
