import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { writeExport } from '../../authoring/export/export.ts';
import type { Jar } from '../../authoring/upgrade/game-assets.ts';
import { changeCounts, planUpgrade } from '../../authoring/upgrade/upgrade.ts';
import { blobSink } from '../../browser/blob-sink.ts';
import { initPng } from '../../formats/png/png.ts';
import type { Upgraded, UpgradeWish } from '../../ui/author/bench.ts';
import type { Parts } from '../features/feature.ts';
import { filesOf } from './pack-files.ts';

/** The share of the time that goes on planning, before the zip is written. */
const PLANNING = 0.3;

export async function upgradePack(
  { library, notifier }: Parts<'library' | 'notifier'>,
  wish: UpgradeWish,
): Promise<Upgraded> {
  const { pack: id, overlay, signal, onProgress } = wish;
  const absent = (name: string): Error => new Error(notifier.translate('restitch.compare.absent', name));
  async function jarOf(jar: string): Promise<Jar> {
    const opened = await library.stack.offers?.jars.find((offer) => offer.id === jar)?.source.open({});
    if (!opened?.base) throw absent(jar);
    return { files: opened.files, version: opened.base };
  }
  const [[pack], from, to] = await Promise.all([
    filesOf(library, id),
    jarOf(wish.from),
    jarOf(wish.to),
    initPng(pngWasm),
  ]);
  if (!pack) throw absent(id);
  const plan = await planUpgrade({
    id,
    pack,
    from,
    to,
    overlay,
    signal,
    onProgress: (done, all) => onProgress((PLANNING * done) / all),
  });
  const sink = blobSink();
  await writeExport(plan, 'zip', sink, {
    signal,
    onProgress: ({ filesDone, files }) => onProgress(PLANNING + ((1 - PLANNING) * filesDone) / files),
  });
  return { blob: sink.blob(), changes: changeCounts(plan.changes), problems: plan.problems, leftOut: plan.leftOut };
}
