import { type ExportPlan, planPack, writeExport } from '../../authoring/export/export.ts';
import { planStack } from '../../authoring/export/flatten.ts';
import { blobSink } from '../../browser/blob-sink.ts';
import { sha1Of } from '../../browser/sha1.ts';
import type { Exported, ExportRequest } from '../../ui/author/bench.ts';
import type { Parts } from '../features/feature.ts';
import { filesOf } from './pack-files.ts';

export type ExportParts = Parts<'notifier' | 'library' | 'packs' | 'stale' | 'report'>;

export async function exportPacks(parts: ExportParts, { pack, format, ...task }: ExportRequest): Promise<Exported> {
  const plan = await (pack === undefined ? planLoadedStack(parts) : planOnePack(parts, pack));
  const sink = blobSink();
  await writeExport(plan, format, sink, task);
  const blob = sink.blob();
  return { blob, sha1: await sha1Of(blob, task.signal), files: plan.outputs.size, leftOut: plan.leftOut };
}

async function planOnePack({ notifier, library }: ExportParts, pack: string): Promise<ExportPlan> {
  const [files] = await filesOf(library, pack);
  if (!files) throw new Error(notifier.translate('restitch.export.absent', pack));
  return planPack(pack, files);
}

function planLoadedStack({ notifier, library, packs, stale, report }: ExportParts): Promise<ExportPlan> {
  if (!library.loaded) throw new Error(notifier.translate('restitch.bench.not_loaded'));
  if (stale.get() || library.loaded.stack.disguised) throw new Error(notifier.translate('restitch.export.stale'));
  const { generation, stack } = library.loaded;
  const isLoaded = (pack: string): boolean => stack.packs.some(({ id, layers }) => id === pack && layers.length > 0);
  const absent = packs.get().selection.filter((pack) => !isLoaded(pack));
  if (absent.length > 0) throw new Error(notifier.translate('restitch.export.absent', absent.join(', ')));
  const problems = report.get()?.problems;
  return planStack({ snapshot: generation.snapshot, packs: stack.packs, version: library.stack.version, problems });
}
