import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { mcmeta, writeZip } from '../support/packs.ts';
import { openOnJar } from './cold.ts';
import { medians, mib, ms, report } from './figures.ts';
import { heapOf, timeReload } from './page-tools.ts';

/** What a reload reads from any namespace. */
const COPIED = /^assets\/minecraft\/(models|items|textures\/(block|item|particle|painting|gui\/sprites))\/.*[^/]$/;

/** A pack of copies of the jar's files, each copy in a namespace of its own, of at least this many files. */
function copiesOf(jar, path, count) {
  const originals = Object.entries(unzipSync(readFileSync(jar), { filter: ({ name }) => COPIED.test(name) }));
  const files = { 'pack.mcmeta': mcmeta() };
  for (let at = 0; at < count; at++) {
    const [name, bytes] = originals[at % originals.length];
    files[name.replace('minecraft', `copy${Math.floor(at / originals.length)}`)] = bytes;
  }
  return writeZip(path, files);
}

export async function benchScale(open, jar, scratch) {
  const game = await openOnJar(open, jar);
  async function measure() {
    const [time] = await medians(3, () => timeReload(game, { cold: true }));
    return { time, files: (await game.lastReload()).work.filesRead, memory: (await heapOf(game)).total };
  }
  const one = await measure();
  await game.drop(copiesOf(jar, join(scratch, 'copies.zip'), 9 * one.files));
  const ten = await measure();
  await game.page.close();
  const [files, time, memory] = ['files', 'time', 'memory'].map((kind) => ten[kind] / one[kind]);
  return report(
    `Cold with ${files.toFixed(1)} times the files: ${ms(ten.time)}, ${time.toFixed(1)} times the time and ${memory.toFixed(1)} times the memory (${mib(ten.memory)})`,
    '12 times for 10',
    Math.max(time, memory) <= 1.2 * files,
  );
}
