import { describe, expect, test } from 'vitest';
import { NORTH, UP } from '../core/direction.ts';
import { type Body, bodyAt, type Intent, stepBody } from './physics.ts';
import { pickBlock } from './pick.ts';
import { lookVector } from './pose.ts';
import { Scene } from './testing/scene.ts';

const STANDING = bodyAt([0.5, 0, 0.5], false);

/** The body after each tick. It faces south, along z. */
function run(scene: Scene, ticks: number, keys: Partial<Intent> = {}, start = STANDING): Body[] {
  const intent = { forward: 0, right: 0, jump: false, sneak: false, sprint: false, yaw: 0, ...keys };
  const bodies = [start];
  while (bodies.length <= ticks) bodies.push(stepBody(scene, bodies[bodies.length - 1], intent));
  return bodies;
}
const endOf = (...args: Parameters<typeof run>) => run(...args)[args[1]].position;

describe('moving', () => {
  test('a spectator never falls, and sinks through the floor at will', () => {
    expect(endOf(new Scene(), 20, { spectating: true }, bodyAt([0.5, 5, 0.5], false))).toEqual([0.5, 5, 0.5]);
    expect(endOf(new Scene(), 20, { spectating: true, sneak: true })[1]).toBeLessThan(-3);
  });

  test.each([
    [{}, 4.32],
    [{ sprint: true }, 5.61],
    [{ sneak: true }, 1.3],
  ])('with %o covers %f blocks a second', (keys, speed) => {
    const bodies = run(new Scene(), 40, { forward: 1, ...keys });
    expect(bodies[40].position[2] - bodies[20].position[2]).toBeCloseTo(speed, 1);
  });

  test('right is west when facing south, and a diagonal is no faster', () => {
    const [x, , z] = endOf(new Scene(), 20, { forward: 1, right: 1 });
    expect(x).toBeLessThan(0);
    expect(Math.hypot(x - 0.5, z - 0.5)).toBeCloseTo(endOf(new Scene(), 20, { forward: 1 })[2] - 0.5);
  });

  test('a long fall ends exactly on a thin floor', () => {
    const scene = new Scene().put([0, 3, 0], 'white_carpet');
    expect(endOf(scene, 200, {}, bodyAt([0.5, 300.123, 0.5], false))).toEqual([0.5, 3.0625, 0.5]);
  });

  test('a jump rises a block and a quarter', () => {
    expect(Math.max(...run(new Scene(), 14, { jump: true }).map(({ position }) => position[1]))).toBeCloseTo(1.25, 1);
  });

  test('a wall stops the player, who slides along it', () => {
    const [x, y, z] = endOf(new Scene().fill([-15, 0, 2], [5, 0, 2], 'stone'), 40, { forward: 1, yaw: 45 });
    expect([x < -4, y, z]).toEqual([true, 0, expect.closeTo(1.7)]);
  });

  test('slabs and stairs are walked up, unless the ceiling is too low', () => {
    const scene = new Scene().put([0, 0, 2], 'oak_stairs[facing=south]').fill([0, 0, 3], [0, 0, 20], 'stone');
    scene.fill([0, 1, 4], [0, 1, 20], 'oak_slab');
    expect(endOf(scene, 40, { forward: 1 })[1]).toBe(1.5);
    expect(endOf(scene.put([0, 3, 4], 'stone'), 40, { forward: 1 })).toEqual([0.5, 1, expect.closeTo(3.7)]);
  });

  test('a fence cannot be jumped, but its open gate lets the player by', () => {
    const scene = new Scene().put([0, 0, 2], 'oak_fence');
    expect(endOf(scene, 60, { forward: 1, jump: true })[2]).toBeLessThan(2.1);
    expect(endOf(scene.put([0, 0, 2], 'oak_fence_gate[open=true]'), 30, { forward: 1 })[2]).toBeGreaterThan(4);
  });

  test('sneaking stops at an edge', () => {
    const [scene, start] = [new Scene().put([0, 3, 0], 'stone'), bodyAt([0.5, 4, 0.5], false)];
    expect(endOf(scene, 60, { forward: 1, right: 1, sneak: true }, start)[1]).toBe(4);
    expect(endOf(scene, 60, { forward: 1 }, start)[1]).toBe(0);
  });

  test('a swimmer rises, and gets out on to the bank', () => {
    const scene = new Scene().fill([-3, 0, -3], [3, 3, 3], 'water').fill([-3, 0, 4], [3, 3, 30], 'stone');
    expect(endOf(scene, 60, { jump: true })[1]).toBeGreaterThan(3);
    expect(endOf(scene, 80, { jump: true, forward: 1 })[2]).toBeGreaterThan(5);
  });

  test('a ladder is climbed by walking into it', () => {
    const scene = new Scene().fill([0, 0, 0], [0, 5, 0], 'ladder[facing=north]').fill([0, 0, 1], [0, 5, 30], 'stone');
    expect(endOf(scene, 80, { forward: 1, climbable: ['minecraft:ladder'] })[1]).toBe(6);
    expect(endOf(scene, 80, { forward: 1, climbable: [] })[1]).toBe(0);
  });

  test('flight holds its height, and takes over from a fall out of the world', () => {
    expect(endOf(new Scene(), 20, { forward: 1 }, bodyAt([0.5, 9, 0.5], true))[1]).toBe(9);
    const fall = run(new Scene(), 120, {}, bodyAt([0.5, -10, 0.5], false));
    expect(fall[120]).toMatchObject({ flying: true, position: fall[119].position });
  });
});

describe('picking', () => {
  const south = lookVector(0, 0);

  test("meets a block's shape, not its cell", () => {
    const scene = new Scene().put([0, 1, 2], 'oak_slab').put([0, 1, 4], 'stone');
    expect(pickBlock(scene, [0.5, 1.25, 0.5], south)).toEqual({ block: [0, 1, 2], face: NORTH, point: [0.5, 1.25, 2] });
    expect(pickBlock(scene, [0.5, 1.75, 0.5], south)?.block).toEqual([0, 1, 4]);
    expect(pickBlock(scene, [0.5, 3, 2.5], lookVector(0, 90))).toMatchObject({ block: [0, 1, 2], face: UP });
  });

  test('passes through water, and ends at five blocks', () => {
    const scene = new Scene().put([0, 1, -3], 'water').put([0, 1, -6], 'stone');
    expect(pickBlock(scene, [0.5, 1.5, -0.1], lookVector(180, 0))?.block).toEqual([0, 1, -6]);
    expect(pickBlock(scene, [0.5, 1.5, 0.1], lookVector(180, 0))).toBeUndefined();
  });
});
