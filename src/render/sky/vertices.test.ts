import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { emptyChunk, setStateIn } from '../../world/chunk.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { SPRITE_FORMAT } from '../gl/vertices.ts';
import { placeIn } from './cloud-layer.ts';
import { CLOUD_FORMAT, cloudFaces, faceBytes, faceVertices } from './cloud-vertices.ts';
import { precipitationAt, precipitationVertices } from './precipitation.ts';
import { discVertices, endSkyVertices, SKY_FORMAT, starVertices, sunriseVertices } from './sky-vertices.ts';

const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));

function read(data, { words, offsets }) {
  const floats = new Float32Array(data.buffer);
  return Array.from({ length: data.length / words }, (_, at) => ({
    position: [...floats.subarray(at * words, at * words + 3)],
    uv: [0, 1].map((axis) => floats[at * words + offsets.UV0 + axis]),
    color: data[at * words + offsets.Color] >>> 0,
  }));
}

test('there are 780 stars, where the game has them', () => {
  const corners = read(starVertices(), SKY_FORMAT).map(({ position }) => position);
  expect(corners.length).toBe(780 * 4);
  expect(corners[0].map((value, axis) => (value + corners[2][axis]) / 2)).toEqual(near([-53.25, 69.93, 47.7], 1));
});

test('the disc, the sunrise and the End', () => {
  const [disc, sunrise, end] = [discVertices(16), sunriseVertices(), endSkyVertices()].map((data) =>
    read(data, SKY_FORMAT),
  );
  expect([disc.length, sunrise.length, end.length]).toEqual([10, 18, 24]);
  expect([disc[0].position, disc[1].position]).toEqual([[0, 16, 0], near([-512, 16, 0])]);
  expect(sunrise[1]).toMatchObject({ position: [0, 120, -40], color: 0x00ffffff });
  expect(end[2]).toEqual({ position: [100, -100, 100], uv: [16, 16], color: 0xff282828 });
});

test('clouds count from the cell that the wind has brought', () => {
  expect(placeIn({ height: 192.33, drift: 30 }, [-35, 70, 21])).toEqual({
    place: { x: -1, z: 2, side: 'below' },
    offset: near([-7, 122.33, -0.96]),
  });
});

test('a lone cloud has the faces that are turned to the camera, and from close by those inside', () => {
  const pattern = { width: 16, height: 16, pixels: new Uint32Array(256) };
  pattern.pixels[3 * 16 + 13] = 0xff0000ff;
  const below = { x: 0, z: 0, side: 'below' };
  const faces = cloudFaces(pattern, below, 5);
  expect([...faceBytes(faces)]).toEqual([0, 2, 5].flatMap((direction) => [-2, 1, direction + 64 - 128]));
  expect(read(faceVertices(pattern, below, faces), CLOUD_FORMAT)[0]).toMatchObject({
    position: [-24, 0, 36],
    color: 0xcc0000b2,
  });
  const inside = faceBytes(cloudFaces(pattern, { x: 13, z: 3, side: 'inside' }, 5));
  expect([...inside.filter((_, at) => at % 3 === 2)]).toEqual([0, 1, 16, 17, 18, 19, 20, 21]);
});

test('it snows where it is cold or high, and nothing falls in a desert', () => {
  const taiga = { hasPrecipitation: true, temperature: 0.25 };
  expect([150, 170].map((y) => precipitationAt(taiga, y))).toEqual(['rain', 'snow']);
  expect(precipitationAt({ hasPrecipitation: false, temperature: 2 }, 64)).toBeUndefined();
});

test('rain ends on what stops it, fades with distance, and falls', () => {
  const world = new ClientWorld();
  world.add(emptyChunk(0, 0));
  setStateIn(world.chunk(0, 0), 5, 66, 0, stateOf('glass'));
  setStateIn(world.chunk(0, 0), 5, 68, 0, stateOf('poppy'));
  setStateIn(world.chunk(0, 0), 6, 200, 0, stateOf('stone'));
  function column(x, ticks = 0) {
    const { rain } = precipitationVertices(world, [0.5, 70, 0.5], 1, ticks);
    const all = read(rain.data, SPRITE_FORMAT);
    const at = all.findIndex(({ position }, at) => at % 4 === 0 && position[0] === x && position[2] === -0.5);
    return at < 0 ? [] : all.slice(at, at + 4);
  }
  const quad = column(5);
  expect(quad.map(({ position }) => position)).toEqual([
    [5, 10, -0.5],
    [5, 10, 0.5],
    [5, -3, 0.5],
    [5, -3, -0.5],
  ]);
  expect([quad[0].color >>> 24, quad[2].uv[1] - quad[0].uv[1]]).toEqual(near([223, 13 / 4]));
  const fallen = (quad[0].uv[1] - column(5, 1)[0].uv[1] + 1) % 1;
  expect(fallen).toBeGreaterThanOrEqual(3 / 32);
  expect(fallen).toBeLessThanOrEqual(4 / 32);
  expect(column(6)).toEqual([]);
});
