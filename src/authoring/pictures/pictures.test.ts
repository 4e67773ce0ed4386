import fc from 'fast-check';
import { mat4, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { perspective, viewOf } from '../../render/view.ts';
import { fileNamesOf } from './file-names.ts';
import { cameraOf, closeUp, extentOf, lensOnBox } from './lens.ts';
import { timelineOf } from './timeline.ts';

describe('file names', () => {
  const namesOf = (kind, ...ids) => fileNamesOf(ids.map((id) => ({ kind, id })));

  test('follow kind, namespace and path', () => {
    expect(namesOf('item', 'apple', 'my:tools/axe', 'stick[damage=1]')).toEqual([
      'item/minecraft/apple.png',
      'item/my/tools/axe.png',
      'item/minecraft/stick.png',
    ]);
    expect(namesOf('file', 'textures/block/stone.png', 'assets/my/models/a.json', 'assets\\my\\b.png.mcmeta')).toEqual([
      'file/minecraft/textures/block/stone.png',
      'file/my/models/a_json.png',
      'file/my/b.png',
    ]);
  });

  test('tell several looks of one thing apart', () => {
    expect(namesOf('block', 'furnace', 'furnace[lit=true]', 'furnace[lit = true]', 'minecraft:furnace')).toEqual(
      ['', '.lit_true', '.lit_true.2', '.2'].map((detail) => `block/minecraft/furnace${detail}.png`),
    );
  });

  test('are plain, distinct and inside their folder, whatever the ids', () => {
    const part = fc.constantFrom(
      '..',
      '.',
      '/',
      '\\',
      ':',
      'a',
      'A',
      'nul',
      '.png',
      '[',
      '{',
      ' ',
      '\0',
      'x'.repeat(300),
    );
    fc.assert(
      fc.property(fc.array(fc.string({ unit: part })), (ids) => {
        const names = namesOf('item', ...ids);
        expect(new Set(names).size).toBe(ids.length);
        for (const name of names) expect(name).toMatch(/^item(\/(?!nul[./])[a-z0-9_-]{1,80})+(\.[a-z0-9_-]+)*\.png$/);
      }),
    );
  });
});

describe('the timeline', () => {
  const sprite = (times, interpolate = false) => ({ interpolate, frames: times.map((time, cell) => ({ cell, time })) });
  const ticksOf = (...args) => timelineOf(...args).map(({ ticks }) => ticks);

  test('of a still thing is one frame', () => expect(timelineOf([], false)).toEqual([{ tick: 0, ticks: 1 }]));

  test("keeps each frame's own time, until all sprites are back at their start", () => {
    expect(ticksOf([sprite([300, 1, 7])], false)).toEqual([300, 1, 7]);
    expect(ticksOf([sprite([2, 2]), sprite([3, 3])], false)).toEqual([2, 1, 1, 2, 2, 1, 1, 2]);
  });

  test('samples a long, smooth loop from end to end', () => {
    expect(ticksOf([sprite(Array(22).fill(300), true)], false)).toEqual(Array(120).fill(55));
    expect(ticksOf([sprite([2 ** 30, 2 ** 30]), sprite([1, 1])], false)).toHaveLength(120);
  });

  test('of a glint lasts whole loops of its sprite', () => {
    expect(ticksOf([], true)).toEqual(Array(40).fill(2));
    expect(ticksOf([sprite([30, 30])], true)).toEqual(Array(60).fill(2));
  });
});

describe('the lens', () => {
  function project(lens, point) {
    const camera = cameraOf(lens);
    const { eye, rotation } = viewOf(camera, 1);
    const matrix = mat4.multiply([], perspective(camera.fov, 1, 1000, false), rotation);
    return vec3.transformMat4([], vec3.sub([], point, eye), matrix).slice(0, 2);
  }

  test.each([[[1, 1, 1]], [[1, 2, 1]], [[200, 30, 90]]])('fills the picture with a box of %s', (size) => {
    const lens = lensOnBox([0, 0, 0], size, { yaw: 45, pitch: 30 });
    const corners = Array.from({ length: 8 }, (_, at) => size.map((side, axis) => ((at >> axis) & 1) * side));
    expect(Math.max(...corners.flatMap((corner) => project(lens, corner)).map(Math.abs))).toBeCloseTo(1 / 1.04, 3);
  });

  test('closes in on what was drawn', () => {
    const pixels = new Uint32Array(100 * 100);
    pixels[20 * 100 + 70] = 0x01000000;
    const wide = { centre: [0, 0, 0], distance: 40, yaw: 180, pitch: 0, reach: 1 };
    const close = closeUp(wide, extentOf([{ width: 100, height: 100, pixels }]));
    const point = [0.41, 0.59, 0];
    expect(project(wide, point)).toEqual([expect.closeTo(0.41), expect.closeTo(0.59)]);
    expect(project(close, point)).toEqual([expect.closeTo(0), expect.closeTo(0)]);
    expect(close.reach).toBeLessThan(0.04);
  });
});
