import { expect, test } from 'vitest';
import { blocksBetween } from '../../world/coordinates.ts';
import { lookVector } from '../../world/pose.ts';
import { eyeOf } from '../scenes/orbit.ts';
import { framing, viewDistanceFor } from './build-camera.ts';

test.each([
  [[1, 1, 1], 16 / 9],
  [[128, 18, 128], 16 / 9],
  [[15, 378, 21], 16 / 9],
  [[90, 10, 5], 0.5],
  [[1000, 64, 1000], 16 / 9],
])('a box of %j fills a view of aspect %f, short of the fog', (size, aspect) => {
  const eye = eyeOf(framing(size, 70, aspect));
  const axes = [lookVector(eye.yaw, eye.pitch), lookVector(eye.yaw, eye.pitch - 90), lookVector(eye.yaw + 90, 0)];
  const corners = [...blocksBetween([0, 0, 0], [1, 1, 1])].map((corner) =>
    corner.map((far, axis) => far * size[axis] - [eye.x, eye.y, eye.z][axis]),
  );
  const shares = corners.flatMap(([x, y, z]) => {
    const [ahead, up, aside] = axes.map((axis) => axis[0] * x + axis[1] * y + axis[2] * z);
    return [up, aside / aspect].map((side) => Math.abs(side / ahead) / Math.tan((35 * Math.PI) / 180));
  });
  expect(Math.max(...shares)).toBeGreaterThan(0.85);
  expect(Math.max(...shares)).toBeLessThan(1);
  expect(0.9 * 16 * viewDistanceFor(size, eye)).toBeGreaterThan(Math.max(...corners.map((at) => Math.hypot(...at))));
});
