import { expect, test } from 'vitest';
import { rulesFor } from '../../core/version-rules.ts';
import { guiUniforms } from './spaces.ts';

test.each([
  [46, -0.0001, -1.1],
  [84, -0.0002, -1.2],
  [88, 0.0002, 1.2],
])("format %i has the game's projection at 1920×1080 and scale 4", (format, slope, offset) => {
  const { ProjMat, ModelViewMat } = guiUniforms(480, 270, rulesFor(format));
  const expected = [2 / 480, -2 / 270, slope, 0, -1, 1, offset].map((value) => expect.closeTo(value, 6));
  expect([0, 5, 10, 11, 12, 13, 14].map((at) => ProjMat[at])).toEqual(expected);
  expect(ModelViewMat[14]).toBe(-11000);
});
