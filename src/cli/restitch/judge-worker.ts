import { parentPort, workerData } from 'node:worker_threads';
import type { Problem } from '../../core/problem.ts';
import type { PackVersion } from '../../node/server/hosted-pack.ts';
import { openArchive } from '../../packs/open-archive.ts';
import type { Generation } from '../../reload/reload.ts';
import { bytesSource } from '../../zpak/range-source.ts';
import { loadAssets, workerPool } from './check/load-assets.ts';
import { openStack } from './check/open-packs.ts';

const empty = await openStack([], { base: workerData });
const runner = workerPool();
/** The last version that loaded, so that a save costs what it changed. */
let lastGood: Generation | undefined;

async function faultsOf({ name, zip, hash, keys }: PackVersion): Promise<Problem[]> {
  const archive = await openArchive(bytesSource(zip), { name, identity: hash });
  const listed = archive.files.files;
  const files = listed.with([...listed].map(([path, file]) => [path, { ...file, key: keys?.get(path) ?? file.key }]));
  const opened = { ...archive, files: { ...archive.files, files }, trees: { assets: true, data: false } };
  const stack = { ...empty, packs: [{ id: name, path: name, opened }] };
  const { packs, problems, generation } = await loadAssets(stack, runner, { previous: lastGood });
  if (packs.length === 1) return problems.map((problem) => ({ ...problem, severity: 'fatal' }));
  if (!problems.some(({ severity }) => severity === 'fatal')) lastGood = generation;
  const faults = problems.filter(({ severity }) => severity === 'fatal' || severity === 'error');
  // Listeners that wait for one another share a fatal problem.
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
}

parentPort?.on('message', async (version) => parentPort?.postMessage(await faultsOf(version)));
