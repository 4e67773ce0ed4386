import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type ExportPlan, planPack, writeExport } from '../../authoring/export/export.ts';
import { planStack } from '../../authoring/export/flatten.ts';
import { blobSink } from '../../browser/blob-sink.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { chunksOf } from '../../packs/contents.ts';
import type { Exported, ExportRequest } from '../../ui/author/bench.ts';
import type { Game } from '../game.ts';
import { filesOf } from './pack-files.ts';

export async function exportPacks(
  game: Game,
  model: UiModel,
  { pack, format, ...task }: ExportRequest,
): Promise<Exported> {
  const plan = await (pack === undefined ? planLoadedStack(game, model) : planOnePack(game, model, pack));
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

async function planOnePack(game: Game, model: UiModel, pack: string): Promise<ExportPlan> {
  const [files] = await filesOf(game, pack);
  if (!files) throw new Error(model.translate('restitch.export.absent', pack));
  return planPack(pack, files);
}

function planLoadedStack({ library }: Game, model: UiModel): Promise<ExportPlan> {
  if (!library.loaded) throw new Error(model.translate('restitch.bench.not_loaded'));
  if (model.stale.get()) throw new Error(model.translate('restitch.export.stale'));
  const { generation, stack } = library.loaded;
  const isLoaded = (pack: string): boolean => stack.packs.some(({ id, layers }) => id === pack && layers.length > 0);
  const absent = model.packs.get().selection.filter((pack) => !isLoaded(pack));
  if (absent.length > 0) throw new Error(model.translate('restitch.export.absent', absent.join(', ')));
  const problems = model.report.get()?.problems;
  return planStack({ snapshot: generation.snapshot, packs: stack.packs, version: library.stack.version, problems });
}
