import { describe, expect, test } from 'vitest';
import { FIRST_OPAQUE_FOREIGN, STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { deferred } from '../../core/deferred.ts';
import { openFile } from '../../formats/builds/files/open-file.ts';
import { structureOf } from '../../formats/builds/testing/makers.ts';
import { cellIndex, streamedOffsets } from '../../world/coordinates.ts';
import { bytesSource } from '../../zpak/range-source.ts';
import { ChunkMaker } from './chunk-maker.ts';
import { ChunkStream } from './chunk-stream.ts';
import { Tally } from './tally.ts';

const [STONE, GLOWSTONE] = ['stone', 'glowstone'].map(stateOf);
const SETTINGS = { dimension: 'minecraft:overworld', hasSkylight: true, seeThrough: [] };

/** A chunk whose sections run from `from` to `to`, with the states that `stateAt` gives. */
function chunkOf(x, z, [from, to], stateAt, more = {}) {
  const sections = Array.from({ length: to - from + 1 }, (_, at) => ({
    y: from + at,
    light: more.light ?? 0,
    biomes: more.cubes?.(from + at),
    states: Uint16Array.from({ length: 4096 }, (_, cell) =>
      stateAt(16 * x + (cell & 15), 16 * (from + at) + (cell >> 8), 16 * z + ((cell >> 4) & 15)),
    ),
  }));
  return {
    x,
    z,
    sections,
    isLit: false,
    lightAbove: 0xf0,
    biomes: [],
    unknown: [],
    blockEntities: [],
    entities: [],
    ...more,
  };
}

function open(chunkAt, size = undefined) {
  const [reads, failures, tally] = [[], [], new Tally()];
  const maker = new ChunkMaker({
    info: { size },
    async chunk(_, x, z) {
      reads.push([x, z]);
      const read = await chunkAt(x, z);
      return read?.faults ? read : { chunk: read, faults: [] };
    },
  });
  let turn = Promise.resolve();
  function read(request) {
    const made = turn.then(async () => {
      const reply = structuredClone(await maker.make(request));
      tally.add(request.settings.dimension, reply);
      return reply;
    });
    turn = made.catch(() => {});
    return made;
  }
  const stream = new ChunkStream({ read, onFailure: (error) => failures.push(error) }, SETTINGS, size);
  async function lookFrom(x, z, distance = 1, settings = {}) {
    stream.configure({ ...SETTINGS, ...settings });
    stream.follow(x, z, distance);
    while (stream.busy) await turn.then(() => new Promise(setImmediate));
  }
  return { stream, world: stream.world, maker, reads, failures, tally, lookFrom };
}

const floor = (_x, y) => (y === 0 ? STONE : 0);
const litFloor = (x, z, more = {}) => chunkOf(x, z, [0, 0], floor, { isLit: true, light: 0xa3, ...more });

describe('a world', () => {
  test('reads only what is near, once, and drops what is left behind', async () => {
    const pig = (x, z) => ({ id: `${x} ${z}`, type: 'minecraft:pig', pose: { y: 1 }, data: {}, equipment: {} });
    const sign = (x, z) => ({ block: [16 * x, 0, 16 * z], data: {} });
    const { stream, world, maker, reads, lookFrom } = open((x, z) =>
      litFloor(x, z, { entities: [pig(x, z)], blockEntities: [sign(x, z)] }),
    );
    const near = streamedOffsets(1).length;
    await lookFrom(8, 8);
    expect(reads).toHaveLength(near);
    expect(world.getLight(3, 5, 3)).toBe(0xa3);
    expect(world.getLight(3, 50, 3)).toBe(0xf0);
    await lookFrom(100_000, 8);
    expect([world.chunkCount, stream.entities.size, stream.blockEntities.size]).toEqual([near, near, near]);
    expect([world.getState(3, 0, 3), world.getState(100_000, 0, 3), maker.keptCount]).toEqual([0, STONE, 0]);
  });

  test('names a damaged chunk once, counts a chunk once, and draws the neighbours', async () => {
    const damaged = { faults: [{ message: 'Chunk 1, 0 is damaged' }] };
    const { world, tally, lookFrom } = open(
      (x, z) => (z !== 0 ? undefined : x === 1 ? damaged : x === 0 && litFloor(x, z)) || undefined,
    );
    for (const x of [0, 5000, 0]) await lookFrom(x, 0);
    expect([...tally.faults]).toEqual(['Chunk 1, 0 is damaged']);
    expect([...tally.counts]).toEqual([[STONE, 256]]);
    expect(world.hasNeighbours(0, 0)).toBe(true);
  });

  test('stops at files out of reach, and says so once', async () => {
    const { failures, lookFrom } = open(() => Promise.reject(new Error('gone')));
    await lookFrom(0, 0);
    await lookFrom(500, 0);
    expect(failures.map(String)).toEqual(['Error: gone']);
  });

  test('drops what arrives for a place that the camera has left', async () => {
    const gate = deferred();
    const { stream, world, lookFrom } = open((x, z) => gate.promise.then(() => litFloor(x, z)));
    stream.follow(0, 0, 1);
    const looking = lookFrom(5000, 0);
    gate.resolve();
    await looking;
    expect(world.chunkCount).toBe(streamedOffsets(1).length);
  });

  test('has the biome of the surface above, and that of a cave in it', async () => {
    const more = { isLit: true, biomes: ['minecraft:lush_caves', 'minecraft:desert'], cubes: (y) => Number(y > 0) };
    const { world, tally, lookFrom } = open((x, z) => chunkOf(x, z, [0, 1], (_x, y) => (y % 16 ? 0 : STONE), more));
    await lookFrom(0, 0);
    const names = [5, 20, 200].map((y) => tally.biomes[world.biomeIndexAt(3, y, 3)]);
    expect(names).toEqual(['minecraft:lush_caves', 'minecraft:desert', 'minecraft:desert']);
  });
});

describe('a single file', () => {
  /** A closed room across two chunks, with a lamp in the first. */
  function room(x, y, z) {
    if (y > 4) return 0;
    if (x === 14 && y === 1 && z === 8) return GLOWSTONE;
    return x % 31 === 0 || y % 4 === 0 || z % 15 === 0 ? STONE : 0;
  }
  const bat = { id: 'bat', type: 'minecraft:bat', pose: { y: 3.5 }, data: {}, equipment: {} };
  const openRoom = () =>
    open(
      (x, z) =>
        z === 0 && (x === 0 || x === 1) ? chunkOf(x, z, [0, 0], room, { entities: x ? [] : [bat] }) : undefined,
      [32, 5, 16],
    );

  test('is lit across its chunks, and no more than a ring of air is held', async () => {
    const { world, lookFrom } = openRoom();
    await lookFrom(40, 8, 12);
    expect([world.getLight(17, 1, 8), world.getLight(17, 5, 8), world.chunkCount]).toEqual([12, 0xf0, 12]);
  });

  test('has no sky light under a skyless dimension', async () => {
    const { world, lookFrom } = openRoom();
    await lookFrom(8, 8, 3, { hasSkylight: false });
    expect([world.getLight(17, 1, 8), world.getLight(17, 5, 8)]).toEqual([12, 0]);
  });

  test('a cut lets the sky in, unloads no mesh, and can be undone', async () => {
    const { stream, world, lookFrom } = openRoom();
    await lookFrom(8, 8, 3);
    const unloaded = [];
    world.subscribe({ sectionChanged() {}, chunkUnloaded: (...place) => unloaded.push(place) });
    const look = () => [
      world.getState(17, 4, 8),
      world.getState(0, 2, 8),
      world.getLight(17, 1, 8),
      stream.entities.size,
    ];
    await lookFrom(8, 8, 3, { cut: 2 });
    expect(look()).toEqual([0, STONE, 0xfc, 0]);
    await lookFrom(8, 8, 3);
    expect(look()).toEqual([STONE, STONE, 12, 1]);
    expect(unloaded).toEqual([]);
  });

  test('may be taller than the world', async () => {
    const tower = (x, y, z) => (y === 400 || (x === 8 && z === 8 && y === 390) ? (y === 400 ? STONE : GLOWSTONE) : 0);
    const { world, lookFrom } = open((x, z) => (x || z ? undefined : chunkOf(x, z, [24, 25], tower)), [16, 401, 16]);
    await lookFrom(8, 8);
    const meshed = [];
    world.subscribe({ sectionChanged: (_x, y) => meshed.push(y), chunkUnloaded() {} });
    expect([world.getState(8, 400, 8), world.getLight(8, 399, 8), meshed]).toEqual([STONE, 0x76, [24, 25]]);
  });

  test('what is not drawn is counted once, whatever is cut away', async () => {
    const item = (name, value) => `{id:stick,components:{${name}:${value}}}`;
    const head = (profile) => `{profile:${profile}}`;
    const file = structureOf({
      size: [17, 3, 1],
      blocks: [
        [0, 2, 0, 'player_head', head('{name:a}')],
        [1, 2, 0, 'player_head', head('{texture:"mine:face"}')],
        [2, 2, 0, 'player_head', '{}'],
      ],
      entities: [
        [16, 2, 0, '{id:"mod:seat"}'],
        [3, 2, 0, `{id:item_frame,Item:${item('map_id', 4)}}`],
        [4, 2, 0, `{id:armor_stand,equipment:{head:${item('profile', 'b')}}}`],
        [5, 2, 0, '{id:item_frame,Item:{id:stick}}'],
      ],
    });
    const build = await openFile('hut', bytesSource(file));
    const { tally, lookFrom } = open(async (x, z) => build.chunk(SETTINGS.dimension, x, z), build.info.size);
    await lookFrom(0, 0, 2, { cut: 0 });
    await lookFrom(0, 0, 2);
    expect(Object.fromEntries(tally.undrawn)).toEqual({ map: 1, skin: 2, 'mod:seat': 1 });
  });

  test("a mod's blocks are opaque until told otherwise, and are counted by block", async () => {
    const unknown = [{ state: 'mod:pipe[axis=x]' }, { state: 'mod:ore' }, { state: 'mod:pipe[axis=y]' }];
    const states = (x, y, z) => (y === 0 && z === 0 && x < 3 ? STATE_COUNT + x : 0);
    const { world, tally, lookFrom } = open(
      (x, z) => (x || z ? undefined : chunkOf(x, z, [0, 0], states, { unknown })),
      [3, 1, 1],
    );
    const cell = () => [world.section(0, 0, 0).states[cellIndex(0, 0, 0)], world.getLight(0, 0, 0)];
    await lookFrom(0, 0);
    expect(cell()).toEqual([FIRST_OPAQUE_FOREIGN + 1, 0]);
    await lookFrom(0, 0, 1, { seeThrough: [1] });
    expect(cell()).toEqual([STATE_COUNT + 1, 0xf0]);
    expect(tally.unknownBlocks()).toEqual([
      ['mod:pipe', 2],
      ['mod:ore', 1],
    ]);
  });
});
