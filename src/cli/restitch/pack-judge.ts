import type { PackJudge } from '../../node/server/hosted-pack.ts';
import { archiveSource } from '../../packs/pack-source.ts';
import { blobSource } from '../../zpak/range-source.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import { type NamedStack, openStack } from './check/open-packs.ts';

/** Loads a server's pack as `restitch check` does: over the jar at `base`, or else over the built-in art. */
export function packJudge(base: string | undefined): PackJudge {
  let empty: NamedStack | undefined;
  return async (name, zip) => {
    empty ??= await openStack([], { base });
    // A copy, since readers may change or transfer what they are given, and `zip` is still to be served.
    const bytes = blobSource(new Blob([new Uint8Array(zip)]));
    const archive = await archiveSource({ name, locate: async () => ({ bytes, identity: name }) }).open();
    const opened = { ...archive, trees: { assets: true, data: false } };
    const stack = { ...empty, packs: [{ id: name, path: name, opened }] };
    const { packs, problems } = await withWorkers((runner) => loadAssets(stack, runner));
    const isDropped = packs.length === 1;
    const faults = problems.filter(({ severity }) => isDropped || severity === 'fatal');
    // Listeners that wait for one another share a fatal problem.
    return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
  };
}
