import { gunzipSync } from 'fflate';
import { describeLocation } from '../../src/core/problem.ts';
import type { GameVersion } from '../../src/core/versions.ts';
import { stackedBase } from '../../src/data/built-in.ts';
import { type LoadedData, loadData } from '../../src/data/load-data.ts';
import { readNbt } from '../../src/formats/nbt/read-nbt.ts';
import { openFileSource } from '../../src/node/zpak.ts';
import { readGameVersion } from '../../src/packs/inspect.ts';
import { openArchive } from '../../src/packs/open-archive.ts';
import type { PackFiles } from '../../src/packs/pack-files.ts';
import { unpackFile } from '../../src/packs/unpack-file.ts';
import { medians, ms, percent, report } from './figures.ts';

const ROUNDS = 3;

/** The jar has no functions. */
const compile = (text: string): string => text;

async function load(
  files: PackFiles,
  version: GameVersion,
  previous?: LoadedData<string>,
): Promise<LoadedData<string>> {
  const outcome = await loadData({ packs: [stackedBase(files)], compile, previous, version });
  if (!outcome.ok) throw new Error(`${describeLocation(outcome.problem)}: ${outcome.problem.message}`);
  return outcome;
}

async function pathsRead(pack: PackFiles, version: GameVersion): Promise<string[]> {
  const paths: string[] = [];
  await load(
    {
      files: pack.files,
      read(wanted) {
        paths.push(...wanted);
        return pack.read(wanted);
      },
    },
    version,
  );
  return paths;
}

/** Like the reload, it only walks over a structure's blocks. */
async function inflateAndParse(pack: PackFiles, paths: readonly string[]): Promise<unknown[]> {
  const utf8 = new TextDecoder();
  return (await pack.read(paths)).map((file, at) => {
    const bytes = unpackFile(file);
    return paths[at].endsWith('.nbt') ? readNbt(gunzipSync(bytes), ['blocks']) : JSON.parse(utf8.decode(bytes));
  });
}

const timed = (action: () => Promise<unknown>) => async (): Promise<number> => {
  const start = performance.now();
  await action();
  return performance.now() - start;
};

/** Prints what reloading a jar's data costs beside only inflating and parsing it. True if both targets are met. */
export async function benchData(jarPath: string): Promise<boolean> {
  const source = await openFileSource(jarPath);
  try {
    const { files } = await openArchive(source, { name: 'client.jar', identity: jarPath });
    const version = await readGameVersion(files);
    const paths = await pathsRead(files, version);
    const previous = await load(files, version);
    const [floor, cold, unchanged] = await medians(
      ROUNDS,
      timed(() => inflateAndParse(files, paths)),
      timed(() => load(files, version)),
      timed(() => load(files, version, previous)),
    );
    console.log(`Inflating and parsing ${paths.length} data files: ${ms(floor)}`);
    return [
      report(
        `A cold data reload: ${ms(cold)}, ${(cold / floor).toFixed(2)} times that`,
        'at most 3',
        cold <= 3 * floor,
      ),
      report(
        `An unchanged one: ${ms(unchanged)}, ${percent(unchanged / floor)} of it`,
        'at most 10%',
        unchanged <= floor / 10,
      ),
    ].every(Boolean);
  } finally {
    await source.close();
  }
}
