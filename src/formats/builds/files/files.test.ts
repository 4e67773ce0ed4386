import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bytesSource } from '../../../zpak/range-source.ts';
import { blockIn } from '../block-at.ts';
import { unpackVarints } from '../packed.ts';
import { fileOf, litematicOf, nbtOf, schemOf, snbt, structureOf } from '../testing/makers.ts';
import { openFile } from './open-file.ts';

const open = (bytes, name = 'download') => openFile(name, bytesSource(bytes));
const chunkOf = async (build, x = 0, z = 0) => (await build.chunk('minecraft:overworld', x, z)).chunk;
const blockAt = async (build, x, y, z) => blockIn(await chunkOf(build, x >> 4, z >> 4), x, y, z);

const SIZE = [19, 18, 17];
/** Over 128 states, so that indices take two bytes, or run across longs. */
const BLOCKS = Array.from({ length: 300 }, (_, at) => [
  at % 19,
  at % 18,
  at % 17,
  `minecraft:note_block[instrument=${['harp', 'bass', 'bell', 'hat', 'snare', 'bit'][at % 6]},note=${Math.floor(at / 12)},powered=${at % 12 < 6}]`,
]);

test.each([
  ['structure', () => structureOf({ size: SIZE, blocks: BLOCKS })],
  ['structure', () => structureOf({ size: SIZE, blocks: BLOCKS, version: 5023 })],
  ['schem', () => schemOf({ size: SIZE, blocks: BLOCKS, format: 2 })],
  ['schem', () => schemOf({ size: SIZE, blocks: BLOCKS, format: 3 })],
  ['litematic', () => litematicOf({ regions: [{ position: [5, 5, 5], size: [-19, 18, -17], blocks: BLOCKS }] })],
])('a %s is told by its content, and gives each block', async (format, make) => {
  const build = await open(make());
  expect(build.info).toMatchObject({ format, size: SIZE, nonAir: 300 });
  for (const [x, y, z, state] of BLOCKS) expect(await blockAt(build, x, y, z)).toBe(state);
  for (const [x, y, z] of [
    [1, 0, 0],
    [19, 1, 2],
    [-1, 0, 0],
    [0, -1, 0],
    [0, 400, 0],
  ]) {
    expect(await blockAt(build, x, y, z)).toBe('minecraft:air');
  }
});

test('varints have their low bits first', () => {
  const palette = new Map([5, 128, 300].map((index) => [index, index]));
  expect([...unpackVarints(Uint8Array.of(0x05, 0x80, 0x01, 0xac, 0x02), palette, 3)]).toEqual([5, 128, 300]);
});

test('an absent property is the default, and an unknown one is dropped', async () => {
  const blocks = [
    [0, 0, 0, 'oak_slab'],
    [1, 0, 0, 'oak_log[axis=x,rotten=true]'],
    [2, 0, 0, 'cave_air'],
  ];
  const build = await open(structureOf({ size: [3, 1, 1], blocks, version: 5023 }));
  expect(await blockAt(build, 0, 0, 0)).toBe('minecraft:oak_slab[type=bottom,waterlogged=false]');
  expect(await blockAt(build, 1, 0, 0)).toBe('minecraft:oak_log[axis=x]');
  expect(build.info.nonAir).toBe(2);
});

test("a mod's blocks keep their names, and each chunk counts its own", async () => {
  const blocks = [
    [0, 0, 0, 'mod:pipe[up=true,axis=x]'],
    [1, 0, 0, 'mod:pipe[axis=x,up=true]'],
    [16, 0, 0, 'mod:ore'],
  ];
  const build = await open(schemOf({ size: [17, 1, 1], blocks }));
  expect((await chunkOf(build)).unknown).toEqual([{ state: 'mod:pipe[axis=x,up=true]', count: 2 }]);
  expect((await chunkOf(build, 1)).unknown).toEqual([{ state: 'mod:ore', count: 1 }]);
  expect(await blockAt(build, 16, 0, 0)).toBe('mod:ore');
});

test('a structure takes the first of its palettes, and need not be gzipped', async () => {
  const text = '{size:[1,1,1],palettes:[[{Name:"stone"}],[{Name:"dirt"}]],blocks:[{pos:[0,0,0],state:0}]}';
  expect(await blockAt(await open(nbtOf(text)), 0, 0, 0)).toBe('minecraft:stone');
});

test.each([1, 3, 4, 9, 11, 700, 40_000])(
  '%i zeros after a gzip stream are passed over, as Java does',
  async (count) => {
    const bytes = Buffer.concat([structureOf({ size: [1, 1, 1], blocks: [[0, 0, 0, 'stone']] }), Buffer.alloc(count)]);
    expect((await open(new Uint8Array(bytes))).info.nonAir).toBe(1);
  },
);

describe('a Sponge schematic', () => {
  test('has unsigned sides', async () => {
    const build = await open(schemOf({ size: [33000, 1, 1], blocks: [[32999, 0, 0, 'stone']] }));
    expect(await blockAt(build, 32999, 0, 0)).toBe('minecraft:stone');
  });

  test.each([
    [2, '{Id:"item_frame",Pos:[-160d,26d,-164d],Facing:4b}'],
    [2, '{Id:"item_frame",Pos:[3.97d,10.5d,13.5d],Facing:4b}'],
    [3, '{Id:"item_frame",Pos:[3.97d,10.5d,13.5d],Data:{Pos:[-159d,26d,-163d],Facing:4b}}'],
  ])('of version %i places %s from its corner', async (format, entity) => {
    const build = await open(
      schemOf({ size: [9, 16, 16], format, more: `,Offset:[I;-163,16,-177],Entities:[${entity}]` }),
    );
    expect((await chunkOf(build)).entities).toMatchObject([
      { type: 'minecraft:item_frame', pose: { x: 3.5, y: 10.5, z: 13.5 }, data: { Facing: 4 } },
    ]);
  });

  test.each([
    [2, '{Id:"skull",Pos:[I;17,0,0],profile:{name:"Ann"}}'],
    [3, '{Id:"skull",Pos:[I;17,0,0],Data:{profile:{name:"Ann"}}}'],
  ])('of version %i has block entities', async (format, head) => {
    const build = await open(
      schemOf({ size: [18, 1, 1], format, blocks: [[17, 0, 0, 'player_head']], blockEntities: [head] }),
    );
    expect((await chunkOf(build, 1)).blockEntities).toEqual([
      { block: [17, 0, 0], data: { profile: { name: 'Ann' } } },
    ]);
  });

  test.each([
    [2, snbt`,BiomePalette:{desert:1,swamp:0},BiomeData:${Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 1)}`],
    [3, snbt`,Biomes:{Palette:{desert:1,swamp:0},Data:${Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 1)}}`],
  ])('of version %i has biomes', async (format, more) => {
    const { biomes, sections } = await chunkOf(await open(schemOf({ size: [8, 1, 1], format, more })));
    expect([0, 1].map((cube) => biomes[sections[0].biomes[cube]])).toEqual(['minecraft:swamp', 'minecraft:desert']);
  });
});

test("a Litematica region's blocks count from its least corner, and its entities from its position", async () => {
  const sign = '{x:1,y:0,z:0,Text1:\'"a"\'}';
  const regions = [
    {
      position: [10, 0, 0],
      size: [-4, 1, 1],
      blocks: [[1, 0, 0, 'oak_sign']],
      tiles: [sign],
      entities: ['{id:"pig",Pos:[-2.5d,0d,0.5d]}'],
    },
    { position: [2, -3, 0], size: [7, 4, 1], blocks: [[0, 0, 0, 'stone']] },
  ];
  const build = await open(litematicOf({ regions, version: 3337 }));
  expect(build.info.size).toEqual([9, 4, 1]);
  expect(await blockAt(build, 0, 0, 0)).toBe('minecraft:stone');
  expect(await blockAt(build, 6, 3, 0)).toMatch('oak_sign');
  expect(await chunkOf(build)).toMatchObject({
    blockEntities: [{ block: [6, 3, 0], data: { front_text: { messages: [{ text: 'a' }, '', '', ''] } } }],
    entities: [{ pose: { x: 5.5, y: 3, z: 0.5 } }],
  });
});

test.each([
  [0, [3, 3, 2.03125]],
  [1, [2.96875, 3, 3]],
  [2, [2, 3, 2.96875]],
  [3, [2.03125, 3, 2]],
  [0, [2.5, 2.5, 2.03125]],
  [2, [2, 2, 2]],
])('a painting that faces %i at %j hangs in its own block, whatever TileX says', async (facing, at) => {
  const entities = [[...at, `{id:"painting",facing:${facing}b,TileX:900,TileY:64,TileZ:900}`]];
  const chunk = await chunkOf(await open(structureOf({ size: [5, 5, 5], entities })));
  expect(chunk.entities[0].pose).toMatchObject({ x: 2.5, y: 2.5, z: 2.5 });
});

test('a passenger keeps its seat, though its position is that of the old world', async () => {
  const nbt = '{id:"pig",Pos:[100d,64d,100d],Passengers:[{id:"zombie",Pos:[100d,64.5d,100d]}]}';
  const [pig, zombie] = (await chunkOf(await open(structureOf({ size: [2, 2, 2], entities: [[1, 0, 1, nbt]] }))))
    .entities;
  expect(zombie).toMatchObject({ vehicle: pig.id, pose: { x: 1, y: 0.5, z: 1 } });
});

const STRUCTURE = structureOf({ size: SIZE, blocks: BLOCKS });
const text = (string) => Uint8Array.from(string, (letter) => letter.charCodeAt(0));

function bomb() {
  const bytes = new Uint8Array(2 ** 20);
  bytes.set(gzipSync(Buffer.concat([text('\n\0\0'), Buffer.alloc(2 ** 21)])));
  new DataView(bytes.buffer).setUint32(bytes.length - 4, 2 ** 30, true);
  return bytes;
}

test.each([
  ['build/too-old', /schematic from before Minecraft 1.13/, fileOf('{Materials:"Alpha",Blocks:[B;1b],Width:1s}')],
  ['build/too-old', /Litematica/, litematicOf({ regions: [], format: 4 })],
  ['build/too-old', /a structure/, structureOf({ size: [1, 1, 1], version: 1343 })],
  ['build/too-old', /a structure/, fileOf('{version:1,size:[1,1,1],blocks:[]}')],
  ['build/bedrock', /Bedrock Edition structure/, text('\n\0\0\x03\x0e\0format_version\x01\0\0\0')],
  ['build/unknown-version', /version 4/, fileOf('{Schematic:{Version:4,Width:1s}}')],
  ['build/part-of-world', /level.dat/, fileOf('{Data:{LevelName:"a"}}')],
  ['build/unknown', /no build/, fileOf('{servers:[]}')],
  ['build/too-large', /64,160,000 cells, past the limit of 64,000,000/, structureOf({ size: [400, 400, 401] })],
  ['build/too-large', /cells/, fileOf('{Version:2,Width:-1s,Height:-1s,Length:-1s}')],
  ['build/too-large', /cells/, fileOf('{Version:7,Regions:{a:{Position:{x:0,y:0,z:0},Size:{x:-9000,y:1,z:9000}}}}')],
  ['build/too-large', /5,000 blocks high/, structureOf({ size: [1, 5000, 1] })],
  ['build/too-large', /inflates past the limit of 512 MiB/, bomb()],
  ['build/damaged', /cut off/, STRUCTURE.subarray(0, -300)],
  ['build/damaged', /too short for 8 cells/, fileOf('{Version:2,Width:2s,Height:2s,Length:2s,BlockData:[B;0b]}')],
  ['build/damaged', /entry 3/, fileOf('{Version:2,Width:1s,Height:1s,Length:1s,Palette:{air:0},BlockData:[B;3b]}')],
])('refuses with %s: %s', async (code, message, bytes) => {
  await expect(open(bytes)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a size that comes before the blocks is judged before they are read', async () => {
  const bytes = nbtOf(snbt`{Schematic:{Width:500s,Height:500s,Length:500s,Blocks:{Data:${new Uint8Array(99)}}}}`);
  await expect(open(new Uint8Array(gzipSync(bytes.subarray(0, -50))))).rejects.toThrow('125,000,000 cells');
});

test('millions of empty compounds are refused by their count', async () => {
  const bytes = new Uint8Array(9_000_000 + 13);
  bytes.set(text('\n\0\0\t\0\x01a\n'));
  new DataView(bytes.buffer).setInt32(8, 9_000_000);
  await expect(open(bytes)).rejects.toThrow('past the limit of 8,000,000 values');
});
