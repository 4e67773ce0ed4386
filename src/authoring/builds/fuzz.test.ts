import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FaultError } from '../../core/problem.ts';
import { blockIn } from '../../formats/builds/block-at.ts';
import { Damage } from '../../formats/builds/faults.ts';
import { unpackLz4 } from '../../formats/builds/lz4.ts';
import {
  chunkOf,
  folderOf,
  levelOf,
  litematicOf,
  lz4Block,
  nbtOf,
  regionsOf,
  schemOf,
  structureOf,
  worldOf,
} from '../../formats/builds/testing/makers.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { readNbt } from '../../formats/nbt/read-nbt.ts';
import { writeNbt } from '../../formats/nbt/write-nbt.ts';
import { damaged, mutated, seeded } from '../../packs/testing/fuzz.ts';
import { zipOf } from '../../packs/testing/zip-of.ts';
import { bytesSource } from '../../zpak/range-source.ts';
import { isBuild, openBuild } from './open-build.ts';

const SIGN = `x:1,y:0,z:0,Pos:[I;1,0,0],Text1:'{"text":"a"}',Patterns:[{Pattern:"b",Color:1}],SkullOwner:{Properties:{textures:[{Value:"a"}]}},SpawnPotentials:[{data:{entity:{id:"pig"}}}]`;
const ITEM = `{id:"bow",Count:1b,tag:{display:{Name:'"a"',Lore:['"b"']},Enchantments:[{id:"a",lvl:1s}],ChargedProjectiles:[{id:"arrow"}]}}`;
const ENTITY = `{id:"painting",Pos:[1d,1d,1d],Rotation:[0f,0f],Facing:2b,Item:${ITEM},HandItems:[{id:"bow",components:{lore:["a"]}}],BlockState:{Name:"grass"},Passengers:[{id:"boat",Type:"oak"}]}`;
const BUILD = {
  size: [3, 2, 2],
  version: 2860,
  blocks: [
    [1, 0, 0, 'oak_sign[rotation=2]', `{${SIGN}}`],
    [2, 1, 1, 'mod:pipe'],
  ],
};
const SCHEM = {
  ...BUILD,
  blockEntities: [`{${SIGN}}`],
  more: `,Offset:[I;0,0,0],Entities:[${ENTITY}],BiomePalette:{a:0},BiomeData:[B;0b,0b,0b,0b,0b,0b]`,
};
const FILES = Object.entries({
  structure: structureOf({ ...BUILD, entities: [[1, 1, 1, ENTITY]] }),
  'schem 2': schemOf({ ...SCHEM, format: 2 }),
  'schem 3': schemOf(SCHEM),
  litematic: litematicOf({ version: 2860, regions: [{ ...BUILD, tiles: [`{${SIGN}}`], entities: [ENTITY] }] }),
});
const CHUNK = {
  ...BUILD,
  sections: { 0: 'biomes:{palette:["a","b"],data:[L;5L]}' },
  more: `,isLightOn:1b,block_entities:[{${SIGN}}]`,
};
const LEVEL =
  ',Player:{Pos:[1d,2d,3d],Dimension:"overworld"},spawn:{pos:[I;0,0,0]},DataPacks:{Enabled:["a"]},WorldGenSettings:{dimensions:{}}';
const WORLD = worldOf({ version: 2860, level: LEVEL, chunks: [{ ...CHUNK, entities: [ENTITY] }] });

/** It opens and its blocks can be named, or it is refused with a code. */
async function survives(input) {
  expect(await isBuild(input)).toBeTypeOf('boolean');
  const build = await openBuild(input).catch((error) => {
    if (!(error instanceof FaultError)) throw error;
    expect(error.code).toMatch(/^(build|pack)\//);
  });
  for (const { id } of build?.info.dimensions ?? []) {
    const { chunk, faults } = await build.chunk(id, 0, 0);
    for (const { code } of faults) expect(code).toBe('build/damaged-chunk');
    for (const [x, y, z] of BUILD.blocks) expect(blockIn(chunk, x, y, z)).toMatch(':');
    for (const { pose } of chunk?.entities ?? []) expect(Object.values(pose).every(Number.isFinite)).toBe(true);
  }
}

const asFile = (bytes) => survives({ name: 'a.nbt', file: bytesSource(bytes) });
const asWorld = (files) => survives({ name: 'a', folder: folderOf({ ...WORLD, ...files }) });
const stored = (directory, nbt) => regionsOf(directory, [{ x: 0, z: 0, nbt, method: 3 }]);
const holds = (arbitrary, check, runs) => fc.assert(fc.asyncProperty(arbitrary, check), seeded(runs));

/** Sound NBT whose values are wrong. The arrays of bytes and longs stay as they are. */
function misshapen(bytes) {
  const arrays = [];
  const json = (nbt) => {
    if (nbt instanceof Map) return Object.fromEntries([...nbt].map(([key, value]) => [key, json(value)]));
    if (Array.isArray(nbt)) return nbt.map(json);
    return /^(byte|long)_array/.test(nbt.type) ? `array ${arrays.push(nbt) - 1}` : nbtToJson(nbt);
  };
  const nbt = (value) => {
    if (Array.isArray(value)) return value.map((item) => new Map([['', nbt(item)]]));
    if (typeof value === 'string') return arrays[/^array (\d+)$/.exec(value)?.[1]] ?? value;
    if (typeof value !== 'object' || value === null) return { type: 'double', value: Number(value) };
    return new Map(Object.entries(value).map(([key, inner]) => [key, nbt(inner)]));
  };
  return mutated(json(readNbt(bytes))).map((text) => writeNbt(nbt({ ...JSON.parse(text || '{}') })));
}

const spoilt = (nbt) => fc.oneof(damaged(nbt), misshapen(nbt));

test.each(FILES)('a spoilt %s opens or is refused', (_, file) =>
  holds(fc.oneof(damaged(file), spoilt(new Uint8Array(gunzipSync(file)))), asFile, 200),
);

test('a spoilt chunk is read or named', () =>
  holds(spoilt(chunkOf(CHUNK)), (nbt) => asWorld(stored('region', nbt)), 150));

test('spoilt entities are read or named', () =>
  holds(
    spoilt(nbtOf(`{DataVersion:2860,Position:[I;0,0],Entities:[${ENTITY}]}`)),
    (nbt) => asWorld(stored('entities', nbt)),
    150,
  ));

test('a spoilt level.dat opens or is refused', () =>
  holds(spoilt(new Uint8Array(gunzipSync(levelOf(LEVEL, 2860)))), (nbt) => asWorld({ 'level.dat': nbt }), 100));

test('a region with a spoilt place or prefix is read or named', () => {
  const region = WORLD['region/r.0.0.mca'];
  const parts = fc.tuple(
    damaged(region.subarray(0, 4)),
    damaged(region.subarray(8192, 8200)),
    fc.nat(2 * region.length),
  );
  return holds(
    parts,
    ([place, prefix, length]) => {
      const copy = region.slice();
      copy.set(place);
      copy.set(prefix, 8192);
      return asWorld({ 'region/r.0.0.mca': copy.subarray(0, length) });
    },
    100,
  );
});

test.each([false, true])('a spoilt zip of a world opens or is refused, stored: %s', (isStored) =>
  holds(damaged(zipOf(WORLD, { stored: isStored })), asFile, 100),
);

test('spoilt LZ4 is unpacked within its limit, or is damage', () => {
  const stream = lz4Block(Uint8Array.of(0x3f, 1, 2, 3, 2, 0, 255, 1, 0x10, 99), 279);
  return holds(
    damaged(stream),
    async (bytes) => {
      try {
        expect(unpackLz4(bytes, 1000)?.length ?? 0).toBeLessThanOrEqual(1000);
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
      }
    },
    300,
  );
});
