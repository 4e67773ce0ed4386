import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { ClientWorld } from '../../world/client-world.ts';
import { figureOf } from '../entities/figures.ts';

const NO_TURN = [0, 0, 0, 1];
const ORIGIN = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
const raised = (y) => ({ translation: [0, y, 0], scale: [1, 1, 1], left_rotation: NO_TURN, right_rotation: NO_TURN });

/** Follows one block display as the entity layer does. */
function follow(entities = new Map()) {
  const frame = { entities, world: new ClientWorld(), camera: ORIGIN };
  const assets = { blockPieces: () => [] };
  let figure = undefined as ReturnType<typeof figureOf>;
  return {
    figure: () => figure,
    set(time, data, more = {}) {
      const entity = {
        type: 'minecraft:block_display',
        pose: ORIGIN,
        data: { block_state: 'stone', ...data },
        ...more,
      };
      figure = figureOf(entity as never, { assets, moment: { frame, time }, before: figure } as never);
    },
    at(time) {
      const pose = figure.poseAt({ frame, time } as never);
      let height = Number.NaN;
      const add = (_, matrix) => {
        height = matrix[13];
      };
      const isTimed = figure.add({ frame, time, pose, matrix: mat4.create(), batches: { add } } as never);
      return { height, isTimed, x: pose.x, yaw: pose.yaw };
    },
  };
}

test('interpolation waits for its start, and goes on from what is shown', () => {
  const display = follow();
  display.set(0, { transformation: raised(2), interpolation_duration: 10 }, { interpolationTick: 0 });
  expect(display.at(1)).toMatchObject({ height: 2, isTimed: false });
  const rising = { transformation: raised(12), interpolation_duration: 10, start_interpolation: 5 };
  display.set(20, rising, { interpolationTick: 20 });
  expect([24, 27.5].map((time) => display.at(time).height)).toEqual([2, 4.5]);
  display.set(28, { ...rising, view_range: 2 }, { interpolationTick: 20 });
  expect(display.at(30)).toMatchObject({ height: 7, isTimed: true });
  display.set(30, { transformation: raised(3), interpolation_duration: 4 }, { interpolationTick: 30 });
  expect([display.at(32), display.at(34)]).toMatchObject([{ height: 5 }, { height: 3, isTimed: false }]);
});

test('a change jumps without a duration, or without a new start', () => {
  const display = follow();
  display.set(0, {});
  display.set(1, { transformation: raised(1) }, { interpolationTick: 1 });
  expect(display.at(1).height).toBe(1);
  display.set(50, { transformation: raised(2), interpolation_duration: 10 }, { interpolationTick: 1 });
  expect(display.at(50).height).toBe(2);
});

test('a teleport is smoothed, and turns the shorter way', () => {
  const display = follow();
  display.set(0, { teleport_duration: 4 }, { pose: { ...ORIGIN, yaw: 170 } });
  display.set(10, { teleport_duration: 4 }, { pose: { ...ORIGIN, x: 8, yaw: -170 } });
  expect([display.at(11), display.at(14)]).toMatchObject([
    { x: 2, yaw: 175, isTimed: true },
    { x: 8, yaw: -170, isTimed: false },
  ]);
});

test('a passenger glides with its vehicle, and takes none of its transformation', () => {
  const vehicle = { type: 'minecraft:item_display', data: { teleport_duration: 8, transformation: raised(5) } };
  const display = follow(new Map([['cart', vehicle]]));
  display.set(0, {}, { vehicle: 'cart' });
  display.set(10, {}, { vehicle: 'cart', pose: { ...ORIGIN, x: 8, yaw: 90 } });
  expect(display.at(12)).toMatchObject({ x: 2, yaw: 90, height: 0 });
});

test("a scene's display sets out at tick 0 from what it was, whenever it is first seen", () => {
  const display = follow();
  const data = { transformation: raised(8), interpolation_duration: 8, teleport_duration: 4 };
  const from = { type: 'minecraft:block_display', pose: { ...ORIGIN, x: 8 }, data: { transformation: raised(0) } };
  for (const time of [2, 50]) {
    display.set(time, data, { from });
    expect(display.at(2)).toMatchObject({ height: 2, x: 4 });
  }
});

test.each([
  [{}, Infinity, 64],
  [{ width: 3, view_range: 2 }, Infinity, 128],
  [{ width: 3, height: 1, view_range: 0 }, 1.5, 0],
  [{ width: 1, height: 4 }, 4, 64],
])('with %j it is culled by a reach of %d and a range of %d', (data, reach, range) => {
  const display = follow();
  display.set(0, data);
  expect(display.figure()).toMatchObject({ reach, range });
});
