import { parentPort, workerData } from 'node:worker_threads';
import type { Problem } from '../../core/problem.ts';
import { archiveSource } from '../../packs/pack-source.ts';
import { bytesSource } from '../../zpak/range-source.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import { openStack } from './check/open-packs.ts';

const empty = await openStack([], { base: workerData });

async function faultsOf(name: string, zip: Uint8Array): Promise<Problem[]> {
  const archive = await archiveSource({
    name,
    locate: async () => ({ bytes: bytesSource(zip), identity: name }),
  }).open();
  const opened = { ...archive, trees: { assets: true, data: false } };
  const stack = { ...empty, packs: [{ id: name, path: name, opened }] };
  const { packs, problems } = await withWorkers((runner) => loadAssets(stack, runner));
  const isDropped = packs.length === 1;
  const faults = problems.filter(({ severity }) => isDropped || severity === 'fatal');
  // Listeners that wait for one another share a fatal problem.
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
}

parentPort?.on('message', async ({ name, zip }) => parentPort?.postMessage(await faultsOf(name, zip)));
