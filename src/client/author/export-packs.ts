import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type ExportPlan, planPack, writeExport } from '../../authoring/export/export.ts';
import { planStack } from '../../authoring/export/flatten.ts';
import { blobSink } from '../../browser/blob-sink.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { chunksOf } from '../../packs/contents.ts';
import type { Exported, ExportRequest } from '../../ui/author/bench.ts';
import type { Parts } from '../features/feature.ts';
import { filesOf } from './pack-files.ts';

export type ExportParts = Parts<'notifier' | 'library' | 'packs' | 'stale' | 'report'>;

export async function exportPacks(parts: ExportParts, { pack, format, ...task }: ExportRequest): Promise<Exported> {
  const plan = await (pack === undefined ? planLoadedStack(parts) : planOnePack(parts, pack));
  const sink = blobSink();
  await writeExport(plan, format, sink, task);
  const blob = sink.blob();
  const hash = sha1.create();
  for await (const block of chunksOf(blob.stream())) {
    task.signal.throwIfAborted();
    hash.update(block);
    if (sliceIsSpent()) await nextSlice();
  }
  return { blob, sha1: bytesToHex(hash.digest()), files: plan.outputs.size, leftOut: plan.leftOut };
}

async function planOnePack({ notifier, library }: ExportParts, pack: string): Promise<ExportPlan> {
  const [files] = await filesOf(library, pack);
  if (!files) throw new Error(notifier.translate('restitch.export.absent', pack));
  return planPack(pack, files);
}

function planLoadedStack({ notifier, library, packs, stale, report }: ExportParts): Promise<ExportPlan> {
  if (!library.loaded) throw new Error(notifier.translate('restitch.bench.not_loaded'));
  if (stale.get()) throw new Error(notifier.translate('restitch.export.stale'));
  const { generation, stack } = library.loaded;
  const isLoaded = (pack: string): boolean => stack.packs.some(({ id, layers }) => id === pack && layers.length > 0);
  const absent = packs.get().selection.filter((pack) => !isLoaded(pack));
  if (absent.length > 0) throw new Error(notifier.translate('restitch.export.absent', absent.join(', ')));
  const problems = report.get()?.problems;
  return planStack({ snapshot: generation.snapshot, packs: stack.packs, version: library.stack.version, problems });
}
