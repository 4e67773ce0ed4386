import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NbtFile } from 'deepslate/nbt';
import { zipSync } from 'fflate';
import { openBuild } from '../../src/authoring/builds/open-build.ts';
import { chunkOf, levelOf, regionsOf, snbt } from '../../src/formats/builds/testing/makers.ts';
import { writeTree } from '../../src/node/testing/scratch.ts';
import { bytesSource } from '../../src/zpak/range-source.ts';
import { startPlay } from '../support/play-process.ts';
import { median, medians, mib, ms, report } from './figures.ts';
import { heapWithWorkers } from './page-tools.ts';

const ROUNDS = 5;

/** From the bytes to every chunk, with its block entities and entities brought up to date. */
async function readWhole({ name, bytes }) {
  const build = await openBuild({ name, file: bytesSource(bytes) });
  const { size, dimensions } = build.info;
  for (let x = 0; 16 * x < size[0]; x++)
    for (let z = 0; 16 * z < size[2]; z++) await build.chunk(dimensions[0].id, x, z);
}

/** Prints what reading a folder's structures and schematics costs beside deepslate's parsing of their NBT. */
export async function benchBuildFiles(directory) {
  const names = readdirSync(directory).filter((name) => /\.(nbt|schem|litematic)$/.test(name));
  const files = names.map((name) => ({ name, bytes: new Uint8Array(readFileSync(join(directory, name))) }));
  const timed = (read) => async () => {
    const start = performance.now();
    for (const file of files) await read(file);
    return performance.now() - start;
  };
  const [theirs, ours] = await medians(
    ROUNDS,
    timed(({ bytes }) => NbtFile.read(bytes)),
    timed(readWhole),
  );
  const figure = `Reading ${files.length} builds: ${ms(ours)}, ${(ours / theirs).toFixed(2)} times deepslate's ${ms(theirs)} for their NBT`;
  return report(figure, 'at most 2', ours <= 2 * theirs);
}

/** Full regions of one terraced chunk, with the spawn in the middle of the first. */
function worldOf(regions) {
  const columns = Array.from({ length: 256 }, (_, at) => [at & 15, at >> 4]);
  const blocks = columns.flatMap(([x, z]) =>
    Array.from({ length: 4 + ((x + z) >> 3) }, (_, y) => [
      x,
      64 + y,
      z,
      ['stone', 'dirt', 'andesite'][(x * z + y) % 3],
    ]),
  );
  const sections = { 4: snbt`SkyLight:${new Uint8Array(2048).fill(255)},biomes:{palette:["plains"]}` };
  const template = Buffer.from(chunkOf({ blocks, sections, more: ',isLightOn:1b' }));
  const chunks = Array.from({ length: 1024 * regions }, (_, at) => {
    const [x, z, nbt] = [at >> 5, at & 31, Buffer.from(template)];
    nbt.writeInt32BE(x, nbt.indexOf('xPos') + 4);
    nbt.writeInt32BE(z, nbt.indexOf('zPos') + 4);
    return { x, z, nbt };
  });
  return {
    'level.dat': levelOf(',spawn:{pos:[I;256,72,256]}'),
    ...regionsOf('dimensions/minecraft/overworld/region', chunks),
  };
}

/** From the start of a new page until the world is drawn, and what the page and its workers then hold. */
async function opening(open, path) {
  const play = await startPlay('--build', path);
  try {
    const game = await open({ width: 480, height: 270 }, { viewDistance: 6 }, play.url);
    await game.idle();
    const time = await game.page.evaluate(() => performance.now());
    const block = await game.call('blockAt', 256, 64, 256);
    if (block !== 'minecraft:stone') throw new Error(`${path} did not open: its spawn stands on ${block}.`);
    const memory = await heapWithWorkers(game);
    await game.page.close();
    return { time, memory };
  } finally {
    await play.stop();
  }
}

/** Prints what opening a world costs beside one of a tenth of its size, as a folder and as a zip. */
export async function benchWorldSize(open, scratch) {
  const worlds = [1, 10].map((regions) => {
    const [files, folder] = [worldOf(regions), join(scratch, `world-${regions}`)];
    writeTree(folder, files);
    writeFileSync(`${folder}.zip`, zipSync(files, { level: 1 }));
    return folder;
  });
  const met = [];
  for (const [kind, ending] of [
    ['folder', ''],
    ['zip', '.zip'],
  ]) {
    const runs = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, world] of worlds.entries()) runs[at].push(await opening(open, world + ending));
    }
    for (const [measure, print] of [
      ['time', ms],
      ['memory', mib],
    ]) {
      const [small, large] = runs.map((each) => median(each.map((run) => run[measure])));
      const figure = `The ${measure} to open a ${kind} of 10,240 chunks: ${print(large)}, ${(large / small).toFixed(2)} times that of 1,024`;
      met.push(report(figure, 'at most 1.2', large <= 1.2 * small));
    }
  }
  return met.every(Boolean);
}
