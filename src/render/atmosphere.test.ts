import { describe, expect, test } from 'vitest';
import { files } from '../../packs/art/extras/data-pack.ts';
import { stateOf } from '../core/blocks/state-names.ts';
import { rgba } from '../core/environment.ts';
import { rulesFor } from '../core/version-rules.ts';
import { loadData } from '../data/load-data.ts';
import { compile } from '../data/testing/data-of.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { emptyChunk, OPEN_SKY, setStateIn } from '../world/chunk.ts';
import { ClientWorld } from '../world/client-world.ts';
import { atmosphereOf } from './atmosphere.ts';
import { lightmapBytes } from './sky/light.ts';

const [A, C, D, E] = [34, 64, 75, 88];
const packs = [{ id: 'vanilla', layers: [{ files: await filesOf(files()) }] }];
const { environment } = (await loadData({ packs, compile })).data;
const [NETHER, END] = ['minecraft:the_nether', 'minecraft:the_end'];

function worldOf(...biomes) {
  const world = new ClientWorld();
  world.biomes = biomes.map((each) => environment.biomes[`minecraft:${each}`] ?? each);
  return world;
}

/** In plains at noon, at 12 chunks, looking south. */
function at(format, { biome = 'plains', camera, ...rest } = {}) {
  const eye = { x: 0, y: 70, z: 0, yaw: 0, pitch: 0, ...camera };
  const frame = { world: worldOf(biome), environment, camera: eye, dayTime: 6000, tick: 0, viewDistance: 12, ...rest };
  return atmosphereOf(frame, rulesFor(format));
}

const byte = (share) =>
  Math.round(share * 255)
    .toString(16)
    .padStart(2, '0');
const hex = (color) => color.slice(0, 3).map(byte).join('');
const range = ({ fog }) => [fog.FogEnvironmentalStart, fog.FogEnvironmentalEnd];
const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));

describe('with timelines', () => {
  test.each([
    ['noon', {}, '78a7ff', 'b5d0ff'],
    ['rain', { rain: 1 }, '667288', '58638e'],
    ['midnight', { dayTime: 18_000 }, '000000', '0a0b12'],
  ])('%s has its sky and fog', (_, frame, sky, fog) => {
    const atmosphere = at(E, frame);
    expect([hex(atmosphere.sky.color), hex(atmosphere.fog.FogColor)]).toEqual([sky, fog]);
  });

  test('dusk is part of the way', () => {
    const { sky, light } = at(E, { dayTime: 13_000 });
    expect([hex(sky.color), light.SkyFactor]).toEqual(['2c3d5e', expect.closeTo(0.297, 3)]);
    expect(sky.angles.sun).toBeCloseTo(93.47, 0);
  });

  test('thunder brings rain, darkens further, and hides the stars', () => {
    const [rain, thunder] = [at(E, { rain: 1 }), at(E, { thunder: 1 })];
    expect([rain.light.SkyFactor, thunder.light.SkyFactor, thunder.rain]).toEqual(near([0.7625, 0.599, 1]));
    expect(hex(thunder.sky.color)).toBe('2a2d33');
    expect([0, 1].map((rain) => at(E, { dayTime: 18_000, rain }).sky.starBrightness)).toEqual([0.5, 0]);
  });
});

describe('with the older formulas', () => {
  test("the sun's angle", () => {
    expect([0, 13_000].map((dayTime) => at(C, { dayTime }).sky.angles.sun)).toEqual(near([282.43, 93.47]));
  });

  test('noon, rain and midnight', () => {
    const colors = (frame) => [hex(at(A, frame).sky.color), hex(at(A, frame).fog.FogColor)];
    expect(colors({})).toEqual(['78a7ff', 'b5d1ff']);
    expect(colors({ rain: 1 })).toEqual(['677389', '5a658f']);
    expect(colors({ dayTime: 18_000 })).toEqual(['000000', '0a0b14']);
    expect(at(A, { dayTime: 18_000 }).clouds.color).toEqual(near([0.1, 0.1, 0.15, 0.8]));
  });

  test.each([
    [6000, 0, 0, [25, 25, 25]],
    [6000, 7, 0, [134, 112, 82]],
    [6000, 0, 15, [251, 251, 251]],
    [18_000, 0, 15, [80, 80, 125]],
    [6000, 15, 15, [252, 252, 252]],
  ])('at %i, the lightmap for block light %i and sky light %i', (dayTime, block, sky, wanted) => {
    const texel = lightmapBytes(at(A, { dayTime }).light).slice(4 * (16 * sky + block));
    for (const [channel, value] of wanted.entries()) expect(Math.abs(texel[channel] - value)).toBeLessThanOrEqual(1);
  });

  test('the darkest texel tells the dimensions apart, and follows the brightness', () => {
    const darkest = (frame) => [...lightmapBytes(at(A, frame).light).slice(0, 3)];
    expect(darkest({ brightness: 0 })).toEqual([14, 14, 14]);
    expect(darkest({ dimension: END })).toEqual([121, 131, 121]);
    expect(darkest({ dimension: NETHER })[0]).toBeGreaterThan(80);
  });
});

describe.each([C, E])('in format %i', (format) => {
  test('the moon goes through its phases, opposite the sun', () => {
    expect([0, 1, 7, 8].map((day) => at(format, { day, dayTime: 18_000 }).sky.moonPhase)).toEqual([0, 1, 7, 0]);
    const { sun, moon } = at(format, { dayTime: 3000 }).sky.angles;
    expect(moon - sun).toBeCloseTo(180);
  });

  test('fog glows toward a low sun, from 4 chunks up', () => {
    const red = (yaw, viewDistance) => at(format, { dayTime: 23_300, camera: { yaw }, viewDistance }).fog.FogColor[0];
    expect(red(-90, 4)).toBeGreaterThan(red(90, 4) + 0.2);
    expect(red(-90, 3)).toBe(red(90, 3));
  });

  test('fog in air, and in rain', () => {
    expect(at(format).fog).toMatchObject({ FogRenderDistanceStart: 172.8, FogRenderDistanceEnd: 192, FogSkyEnd: 192 });
    expect(at(format).fog).toMatchObject({ FogStart: 172.8, FogEnd: 192, FogShape: 1, FogCloudsEnd: 1024 });
    expect(range(at(format))).toEqual([0, 1024]);
    expect(range(at(format, { rain: 1 }))).toEqual([-160, 768]);
    expect(range(at(format, { rain: 1, biome: 'desert' }))).toEqual([-80, 896]);
  });

  test('water clears as the eyes get used to it, and less in a swamp', () => {
    const inWater = (rest) => at(format, { eyeFluid: 'water', ...rest });
    expect([0, 100, 600].map((submergedTicks) => range(inWater({ submergedTicks }))[1])).toEqual(near([24, 57.6, 96]));
    expect(inWater({ biome: 'swamp' }).fog).toMatchObject({ FogStart: -8, FogEnd: 81.6, FogSkyEnd: 81.6, FogShape: 0 });
    expect([0, 600].map((submergedTicks) => hex(inWater({ submergedTicks }).fog.FogColor))).toEqual([
      '050533',
      '1919ff',
    ]);
  });

  test('fire resistance lets one see five blocks in lava', () => {
    const effects = [{ id: 'minecraft:fire_resistance', amplifier: 0, ticks: 100 }];
    expect(range(at(format, { eyeFluid: 'lava', effects }))).toEqual([0, 5]);
  });

  test('lava and powder snow hide the sky', () => {
    const world = worldOf('plains');
    world.add(emptyChunk(0, 0));
    setStateIn(world.chunk(0, 0), 0, 70, 0, stateOf('powder_snow'));
    const seen = [at(format, { eyeFluid: 'lava' }), at(format, { world })];
    expect(seen.map((each) => [hex(each.fog.FogColor), ...range(each), each.sky.box])).toEqual([
      ['991900', 0.25, 1, 'none'],
      ['9fbbcc', 0, 2, 'none'],
    ]);
  });

  test('the depths are dark, but not those of a flat world', () => {
    const deep = (isFlat) => at(format, { camera: { y: -48 }, isFlat });
    expect([false, true].map((flat) => [deep(flat).fog.FogColor[2], deep(flat).sky.hasDarkDisc])).toEqual([
      [0.25, true],
      [1, false],
    ]);
  });

  test('the Nether and the End have no day, clouds or weather', () => {
    for (const dimension of [NETHER, END]) {
      expect(at(format, { dimension, dayTime: 18_000, thunder: 1 })).toMatchObject({
        clouds: undefined,
        rain: 0,
        fog: at(format, { dimension }).fog,
        light: at(format, { dimension }).light,
        isEvenlyLit: dimension === NETHER,
        sky: { box: dimension === END ? 'end' : 'none' },
      });
    }
    expect(range(at(format, { dimension: NETHER }))).toEqual([format === C ? 9.6 : 10, 96]);
  });

  test('nothing changes from tick to tick, and torches flicker with the sky', () => {
    expect(at(format, { dayTime: 6019, tick: 77, partialTick: 0.5 })).toEqual(at(format, { dayTime: 6010, tick: 3 }));
    expect(at(format).light.BlockFactor).toBe(format === C ? 1.5 : 1.4);
    expect(at(format, { dayTime: 6010 }).light.BlockFactor).not.toBe(at(format).light.BlockFactor);
  });
});

test("the lightmap's ambient colour changes its meaning in 26.1", () => {
  expect([at(D).light.AmbientColor, at(D, { dimension: END }).light.AmbientColor]).toEqual([
    [1, 1, 1],
    [0.99, 1.12, 1],
  ]);
  expect(hex(at(E).light.AmbientColor)).toBe('0a0a0a');
});

test('biomes weigh 1, 4, 6, 4, 1, and slide with the camera', () => {
  const sky = (color) => ({ attributes: { sky_color: ['override', rgba(color)] } });
  const world = worldOf(sky(0), sky(0xa00000));
  const chunks = [-1, 0].map((z) => emptyChunk(0, z));
  for (const chunk of chunks) {
    chunk.biomes.fill(1);
    for (const section of chunk.sections) section.light = OPEN_SKY;
    world.add(chunk);
  }
  const red = (x) => Math.round(at(E, { world, camera: { x } }).sky.color[0] * 255);
  expect([-10, -6, -2, 0, 2, 6].map(red)).toEqual([0, 10, 50, 80, 110, 150]);
});
