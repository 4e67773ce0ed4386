import { deflateSync, gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { bytesSource } from '../../../zpak/range-source.ts';
import { blockIn } from '../block-at.ts';
import { unpackLz4 } from '../lz4.ts';
import { chunkOf, fileOf, folderOf, levelOf, longsOf, lz4Block, regionsOf, snbt, worldOf } from '../testing/makers.ts';
import { openWorld } from './open-world.ts';

const [OVERWORLD, NETHER, END] = ['overworld', 'the_nether', 'the_end'].map((name) => `minecraft:${name}`);
const REGION = 'dimensions/minecraft/overworld/region';
const STONE = [[0, 0, 0, 'stone']];

const open = (files, folder = folderOf(files)) => openWorld('folder', folder, '');
const blockAt = async (build, x, y, z, dimension = OVERWORLD) =>
  blockIn((await build.chunk(dimension, x >> 4, z >> 4)).chunk, x, y, z);
const only = async (chunk, dimension = OVERWORLD) => (await open(worldOf({ chunks: [chunk] }))).chunk(dimension, 0, 0);

/** 17 states and air take 5 bits, which do not fill a long. */
const WATER = Array.from({ length: 16 }, (_, at) => [
  -1 - at,
  -60 + (at % 3),
  513 + (at % 14),
  `minecraft:water[level=${at}]`,
]);
const BLOCKS = [...WATER, [-1, -49, 527, 'minecraft:stone'], [-1, 500, 513, 'minecraft:dirt']];

test.each([
  ...[1, 2, 3, 4].flatMap((method) => [{ method }, { method, external: true }]),
  ...[1976, 2586, 2860, 5023].map((version) => ({ version })),
])('a chunk with %j gives its blocks', async (how) => {
  const files = worldOf({ chunks: [{ x: -1, z: 32, blocks: BLOCKS, ...how }] });
  expect(files).toHaveProperty([`${REGION}/r.-1.1.mca`]);
  const build = await open(files);
  for (const [x, y, z, state] of BLOCKS) expect(await blockAt(build, x, y, z)).toBe(state);
  expect(await blockAt(build, -1, 100, 513)).toBe('minecraft:air');
  expect(await build.chunk(OVERWORLD, -2, 32)).toEqual({ faults: [] });
});

test('an LZ4 block has literals, long lengths, and copies that overlap', () => {
  const literals = Array.from({ length: 20 }, (_, at) => at);
  const packed = Uint8Array.of(0xff, 5, ...literals, 2, 0, 255, 1, 0x10, 99);
  const copied = Array.from({ length: 4 + 15 + 256 }, (_, at) => 18 + (at % 2));
  expect([...unpackLz4(lz4Block(packed, 296), 296)]).toEqual([...literals, ...copied, 99]);
  expect(unpackLz4(lz4Block(packed, 296), 295)).toBeUndefined();
  expect(() => unpackLz4(lz4Block(Uint8Array.of(0x10, 1, 2, 0), 5), 99)).toThrow('damaged');
});

test('each chunk is read by its own version', async () => {
  const chunks = [1631, 4903].map((version, x) => ({ x, version, blocks: [[16 * x, 0, 0, 'stone_slab']] }));
  const build = await open(worldOf({ chunks }));
  expect(await blockAt(build, 0, 0, 0)).toMatch('minecraft:smooth_stone_slab');
  expect(await blockAt(build, 16, 0, 0)).toMatch('minecraft:stone_slab');
});

test('a half-generated chunk is absent, but not an old one that waits for its lower ground', async () => {
  expect(await only({ blocks: STONE, status: 'minecraft:carvers' })).toEqual({ faults: [] });
  const more = ',below_zero_retrogen:{target_status:"minecraft:heightmaps"}';
  expect(blockIn((await only({ blocks: STONE, status: 'empty', more })).chunk, 0, 0, 0)).toBe('minecraft:stone');
});

test('biomes are by cube, from names or from the numbers of before 1.18', async () => {
  const cubes = Array.from({ length: 64 }, (_, cube) => cube % 3);
  const biomes = snbt`biomes:{palette:["ocean","mod:moor","desert"],data:${longsOf(cubes, 2, true)}}`;
  const { chunk } = await only({ sections: { 0: biomes, 1: 'biomes:{palette:["desert"]}' } });
  expect(chunk.biomes).toEqual(['minecraft:ocean', 'mod:moor', 'minecraft:desert']);
  expect(chunk.sections.map((section) => section.biomes)).toEqual([Uint8Array.from(cubes), 2]);
  const numbers = Array.from({ length: 1024 }, (_, cube) => (cube < 64 ? 18 : 6));
  const old = (await only({ version: 2586, sections: { 0: '', 1: '' }, more: `,Biomes:[I;${numbers}]` })).chunk;
  expect(old.sections.map((section) => old.biomes[section.biomes])).toEqual(['minecraft:forest', 'minecraft:swamp']);
});

describe('light', () => {
  const nibbles = (byteAt) => Uint8Array.from({ length: 2048 }, (_, at) => byteAt(at));
  const more = ',isLightOn:1b';

  test('that is not stored is the lowest layer of the section above, or the open sky', async () => {
    const sky = snbt`SkyLight:${nibbles((at) => (at < 128 ? 0x21 : 0xff))}`;
    const sections = { 0: snbt`BlockLight:${nibbles(() => 0x43)}`, 2: sky, 3: '' };
    const { chunk } = await only({ sections, more });
    const ends = ({ light }) => (typeof light === 'number' ? light : [light[0], light[1], light[4095]]);
    expect(chunk.sections.map(ends)).toEqual([[0x13, 0x24, 0x24], [0x10, 0x20, 0x20], [0x10, 0x20, 0xf0], 0xf0]);
    expect(chunk).toMatchObject({ isLit: true, lightAbove: 0xf0 });
  });

  test('has no sky in the Nether', async () => {
    const { chunk } = await only({ blocks: STONE, more, directory: 'DIM-1/' }, NETHER);
    expect(chunk).toMatchObject({ isLit: true, lightAbove: 0, sections: [{ light: 0 }] });
  });

  test('must be computed without the flag, or if an editor dropped it', async () => {
    expect((await only({ sections: { 0: snbt`SkyLight:${nibbles(() => 0)}` } })).chunk.isLit).toBe(false);
    expect((await only({ blocks: STONE, more })).chunk.isLit).toBe(false);
  });
});

test('a chunk has its block entities, and the entities of the file beside it', async () => {
  const chunks = [
    {
      x: -1,
      version: 3337,
      blocks: [[-2, 5, 3, 'red_banner']],
      more: ',block_entities:[{id:"banner",x:-2,y:5,z:3,Patterns:[{Pattern:"b",Color:0}]}]',
      entities: ['{id:"minecraft:cow",Pos:[-1.5d,6d,2.5d],Rotation:[90f,10f]}'],
    },
  ];
  const { chunk } = await (await open(worldOf({ chunks }))).chunk(OVERWORLD, -1, 0);
  expect(chunk.blockEntities).toEqual([
    { block: [-2, 5, 3], data: { patterns: [{ pattern: 'minecraft:base', color: 'white' }] } },
  ]);
  expect(chunk.entities).toMatchObject([
    { type: 'minecraft:cow', pose: { x: -1.5, y: 6, z: 2.5, yaw: 90, pitch: 10 } },
  ]);
});

describe('a damaged chunk is named and left out', () => {
  const good = chunkOf({ x: 1, blocks: STONE });
  const flipped = deflateSync(good, { level: 0 });
  flipped[flipped.length - 40] ^= 1;
  const withPlace = (place) => (files) => new DataView(files[`${REGION}/r.0.0.mca`].buffer).setUint32(4, place);

  test.each([
    [/does not inflate/, { stored: deflateSync(good).subarray(0, 60) }],
    [/checksum/, { stored: flipped }],
    [/method 127/, { method: 127, stored: good }],
    [/cut off/, { nbt: good.subarray(0, -9) }],
    [/LZ4/, { method: 4, stored: good }],
    [/limit of 128 MiB/, { method: 4, stored: lz4Block(new Uint8Array(9), 2 ** 30) }],
    [
      /1 longs of data where its palette calls for 256/,
      { sections: { 0: 'block_states:{palette:["air","dirt"],data:[L;0L]}' } },
    ],
    [/since 1.13/, { version: 1343 }],
    [/c.1.0.mcc is missing/, { external: true }, (files) => delete files[`${REGION}/c.1.0.mcc`]],
    [/outside the file/, {}, withPlace((900 << 8) | 1)],
    [/outside the file/, {}, withPlace(1)],
  ])('%s', async (cause, how, spoil = () => {}) => {
    const files = worldOf({ chunks: [{ blocks: STONE }, { x: 1, ...how }] });
    spoil(files);
    const build = await open(files);
    const { chunk, faults } = await build.chunk(OVERWORLD, 1, 0);
    expect(chunk).toBeUndefined();
    expect(faults).toMatchObject([{ code: 'build/damaged-chunk', message: expect.stringMatching(cause) }]);
    expect(faults[0].message).toContain(`Chunk 1, 0 (at x 16, z 0, in ${REGION}/r.0.0.mca)`);
    expect(await blockAt(build, 0, 0, 0)).toBe('minecraft:stone');
  });

  test('but not for its entities, nor for padding after its data', async () => {
    const padded = (stored) => Buffer.concat([stored, Buffer.alloc(99)]);
    const chunks = [
      { blocks: STONE, entities: [] },
      { x: 1, stored: padded(deflateSync(good)) },
      { x: 2, method: 1, stored: padded(gzipSync(good)) },
    ];
    const files = worldOf({ chunks });
    files['dimensions/minecraft/overworld/entities/r.0.0.mca'].fill(7, 8192);
    const build = await open(files);
    expect((await build.chunk(OVERWORLD, 0, 0)).faults[0].message).toMatch('entities of chunk 0, 0');
    for (const x of [0, 16, 32]) expect(await blockAt(build, x, 0, 0)).toBe('minecraft:stone');
  });
});

test('a chunk that the game moves meanwhile is found again', async () => {
  const chunks = ['stone', 'dirt'].map((state, x) => ({ x, blocks: [[16 * x, 0, 0, state]] }));
  const files = worldOf({ chunks });
  const build = await open(files);
  expect(await blockAt(build, 0, 0, 0)).toBe('minecraft:stone');
  files[`${REGION}/r.0.0.mca`].set(worldOf({ chunks: chunks.toReversed() })[`${REGION}/r.0.0.mca`]);
  expect(await blockAt(build, 0, 0, 0)).toBe('minecraft:stone');
});

test('opening reads as much of a large world as of a small one, and only the last tables are kept', async () => {
  async function watched(regions) {
    const files = worldOf({ chunks: Array.from({ length: regions }, (_, at) => ({ x: 32 * at, blocks: STONE })) });
    const reads = [];
    const source = (path) => ({
      ...bytesSource(files[path]),
      read: (offset, length) => reads.push([path, offset, length]) && bytesSource(files[path]).read(offset, length),
    });
    return {
      reads,
      build: await open(files, { ...folderOf(files), open: async (path) => files[path] && source(path) }),
    };
  }
  const [small, { reads, build }] = [await watched(4), await watched(40)];
  expect(reads).toEqual(small.reads);
  for (const at of [0, ...new Array(40).keys(), 39, 0]) await build.chunk(OVERWORLD, 32 * at, 0);
  const tableReads = (x) => reads.filter(([path, offset]) => path.endsWith(`r.${x}.0.mca`) && offset === 0).length;
  expect([tableReads(0), tableReads(39)]).toEqual([2, 1]);
});

describe('dimensions', () => {
  const chunks = [
    { directory: '', blocks: [[0, 0, 0, 'dirt']] },
    { directory: 'dimensions/minecraft/overworld/', blocks: STONE },
    { directory: 'DIM1/' },
    { directory: 'dimensions/minecraft/the_nether/' },
    { directory: 'dimensions/mod/deep/caves/' },
  ];

  test.each([
    [4771, 'dirt'],
    [4772, 'stone'],
  ])('of version %i take its own layout first', async (version, block) => {
    const level =
      ',WorldGenSettings:{dimensions:{"mod:deep/caves":{type:"mod:cave",generator:{type:"minecraft:flat"}}}}';
    const build = await open(worldOf({ version, chunks, level }));
    expect(build.info.dimensions).toEqual([
      ...[OVERWORLD, NETHER, END].map((id) => ({ id, type: id, isFlat: false })),
      { id: 'mod:deep/caves', type: 'mod:cave', isFlat: true },
    ]);
    expect(await blockAt(build, 0, 0, 0)).toBe(`minecraft:${block}`);
  });
});

describe('a world opens', () => {
  const PLAYER = '{Pos:[1.5d,70d,2.5d],Rotation:[45f,-10f],Dimension:"minecraft:the_nether"}';
  const atPlayer = { dimension: NETHER, at: [1.5, 70, 2.5], yaw: 45, pitch: -10 };
  const chunks = [
    { blocks: [4, 5, 6].map((y) => [3, y, 3, 'stone']) },
    {
      directory: 'DIM-1/',
      blocks: [
        [8, 40, 8, 'netherrack'],
        [8, 127, 8, 'bedrock'],
      ],
    },
  ];
  const startOf = async (level, more = {}) => (await open({ ...worldOf({ level, chunks }), ...more })).info.start;

  test('at its player, wherever the version keeps it', async () => {
    expect(await startOf(`,Player:${PLAYER}`)).toEqual(atPlayer);
    const players = {
      'players/data/00000001-0000-0002-ffff-ffff00000004.dat': fileOf(PLAYER),
      'players/data/00000000-0000-0000-0000-000000000000.dat': fileOf('{Pos:[0d,0d,0d]}'),
    };
    expect(await startOf(',singleplayer_uuid:[I;1,2,-1,4]', players)).toEqual(atPlayer);
    expect(await startOf('', { 'playerdata/any.dat': fileOf(PLAYER) })).toEqual(atPlayer);
  });

  test.each([',SpawnX:3,SpawnY:4,SpawnZ:3,SpawnAngle:90f', ',spawn:{pos:[I;3,4,3],yaw:90f}'])(
    'or above the ground at %s',
    async (spawn) => {
      expect(await startOf(spawn)).toEqual({ dimension: OVERWORLD, at: [3.5, 7, 3.5], yaw: 90, pitch: 0 });
    },
  );

  test('or where it has blocks, under the roof of the Nether if it must', async () => {
    const level = ',SpawnX:9000';
    expect((await startOf(level)).at).toEqual([3.5, 7, 3.5]);
    const { info } = await open(worldOf({ level, chunks: [{ sections: { 0: '' } }, chunks[1]] }));
    expect(info.start).toMatchObject({ dimension: NETHER, at: [8.5, 41, 8.5] });
  });

  test('from level.dat_old, if level.dat is damaged', async () => {
    const files = { ...worldOf({ chunks }), 'level.dat': new Uint8Array(9) };
    await expect(open(files)).rejects.toMatchObject({
      code: 'build/damaged',
      message: expect.stringContaining('level.dat'),
    });
    expect((await open({ ...files, 'level.dat_old': levelOf() })).info.name).toBe('Home');
  });
});

test.each([
  [
    'build/too-old',
    { 'level.dat': levelOf('', 1343), ...regionsOf('region', [{ x: 0, z: 0, nbt: new Uint8Array() }]) },
  ],
  ['build/too-old', { 'level.dat': fileOf('{Data:{version:19133}}') }],
  ['build/bedrock', { 'level.dat': Uint8Array.of(10, 0, 0, 0, 4, 0, 0, 0, 10, 0, 0, 0) }],
  ['build/empty', { 'level.dat': levelOf() }],
])('a world is refused with %s', async (code, files) => {
  await expect(open(files)).rejects.toMatchObject({ code });
});

test("a world's packs are listed in the game's order, and each is read as a zip", async () => {
  const bytes = Uint8Array.of(1, 2, 3);
  const paths = [
    'resourcepacks/resources.zip',
    ...['new.zip', 'top.zip', 'off.zip', 'a/pack.mcmeta', 'a/data/x', 'b/x'].map((path) => `datapacks/${path}`),
  ];
  const level = ',DataPacks:{Enabled:["vanilla","file/a","file/top.zip"],Disabled:["file/off.zip"]}';
  const build = await open({
    ...worldOf({ level, chunks: [{}] }),
    ...Object.fromEntries(paths.map((path) => [path, bytes])),
  });
  const { packs } = build.info;
  expect(packs.map(({ tree, name }) => `${tree} ${name}`)).toEqual([
    'assets resources.zip',
    'data a',
    'data top.zip',
    'data new.zip',
  ]);
  expect(await build.readPack(packs[0])).toEqual(bytes);
  expect(unzipSync(await build.readPack(packs[1]))).toEqual({ 'pack.mcmeta': bytes, 'data/x': bytes });
});

test('a world that is deleted while it is open says so, and does not pass for empty', async () => {
  const files = worldOf({ chunks: [{ blocks: [[0, 0, 0, 'stone']] }, { x: 64 }] });
  let now = folderOf(files);
  const world = await open(files, { list: (path) => now.list(path), open: (path) => now.open(path) });
  expect(await world.chunk('minecraft:overworld', 32, 0)).toEqual({ faults: [] });
  now = folderOf({});
  await expect(world.chunk('minecraft:overworld', 640, 0)).rejects.toThrow('moved or deleted');
});
