import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { rulesFor } from '../core/version-rules.ts';
import { ClientWorld } from '../world/client-world.ts';
import { drawListOf, isSameList } from './draw-list.ts';
import { outlineEdges } from './passes/outline-edges.ts';
import { isInFrustum, viewOf } from './view.ts';

const camera = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, fov: 90 };
const frame = { world: new ClientWorld(), camera, dayTime: 6000, tick: 0, viewDistance: 4 };
const sees = (turn, [x, y, z]) =>
  isInFrustum(viewOf({ ...camera, ...turn }, 2), [x, y, z, x + 1, y + 1, z + 1], [0, 0, 0]);

test.each([
  ['south, ahead', {}, [0, 0, 10], true],
  ['south, behind', {}, [0, 0, -10], false],
  ['at the edge of a wide view', {}, [21, 0, 10], true],
  ['past that edge', {}, [23, 0, 10], false],
  ['too high', {}, [0, 12, 10], false],
  ['west', { yaw: 90 }, [-10, 0, 0], true],
  ['down', { pitch: 90 }, [0, -10, 0], true],
  ['round the eye', {}, [-0.5, -0.5, -0.5], true],
])('the frustum: %s', (_, turn, corner, expected) => expect(sees(turn, corner)).toBe(expected));

test('facing south, west is on the right', () => {
  const [x, y] = vec3.transformMat4([], [-5, 5, 10], viewOf(camera, 1).rotation);
  expect([x, y]).toEqual([expect.closeTo(5), expect.closeTo(5)]);
});

test('a scene differs only when the picture may', () => {
  const meshAt = (z) => ({ origin: [0, 0, z], bounds: [0, 0, 0, 16, 16, 16] });
  const ahead = meshAt(16);
  const same = (change, meshes = [ahead], size = [4, 3]) =>
    isSameList(
      drawListOf(frame, rulesFor(97), [4, 3], [ahead]),
      drawListOf({ ...frame, ...change }, rulesFor(97), size, meshes),
    );
  expect(same({ tick: 9, camera: { ...camera } })).toBe(true);
  expect(same({}, [ahead, meshAt(-32)])).toBe(true);
  expect(same({}, [meshAt(16)])).toBe(false);
  expect(same({}, [ahead], [8, 6])).toBe(false);
  expect(same({ camera: { ...camera, x: 0.01 } })).toBe(false);
  expect(same({ eyeFluid: 'water' })).toBe(false);
});

test('an outline has no seam where two boxes meet', () => {
  const length = (edges) => edges.reduce((sum, value, at) => sum + (at % 6 < 3 ? -value : value), 0);
  const slab = [0, 0, 0, 1, 0.5, 1];
  const withTop = (depth) => length(outlineEdges([slab, [0, 0.5, 0, 1, 1, depth]]));
  expect([withTop(1), withTop(0.5)]).toEqual([12, 14]);
});
