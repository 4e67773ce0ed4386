import { downloadCache } from '../../browser/download-cache.ts';
import { describeLocation, messageOf, type Problem } from '../../core/problem.ts';
import type { Offer } from '../../library/offer.ts';
import { PackReader } from '../../library/pack-reader.ts';
import { archiveSource, type PackSource } from '../../packs/pack-source.ts';
import type { PackPush } from '../../protocol/pushed-messages.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { StringKey } from '../../ui/model.ts';
import type { ServerState } from '../../ui/pushed/state.ts';
import { blobSource } from '../../zpak/range-source.ts';
import type { FeatureParts } from '../features/feature.ts';
import { type Download, DownloadQueue } from './download-queue.ts';
import { type DownloadedPack, ServerPacks } from './server-packs.ts';

export type PushedOffer = Offer & DownloadedPack;

/** Gives pushed packs their effects in this page. `leave` ends the line to a dedicated server. */
export function joinClient(
  { model, view, game }: FeatureParts,
  { setting, question }: ServerState,
  leave: (reason: string) => void,
): ServerPacks<PushedOffer> {
  const { library } = game();
  const complain = (title: StringKey, detail: string): void =>
    model.toast({ kind: 'error', title: model.translate(title), detail });
  const queue = new DownloadQueue(downloadCache(), (error) => complain('restitch.pushed.uncached', messageOf(error)));
  const blame = (problem: Problem): void =>
    complain('restitch.pushed.load_failed', `${describeLocation(problem)}: ${problem.message}`);

  async function download(push: PackPush, signal: AbortSignal): Promise<PushedOffer> {
    const name = model.translate('restitch.pushed.name');
    const show = (...own: { name: string; fraction?: number }[]): void =>
      model.installs.update((all) => [...all.filter((other) => other.name !== name), ...own]);
    try {
      const file = await queue.download(push, { signal, onProgress: (fraction) => show({ name, fraction }) });
      const id = `server/${push.id}`;
      const offer: Offer = { id, name, kind: 'archive', pushed: true, source: sourceOf(id, file) };
      const state = await new PackReader(offer).read(library.stack.version);
      if (state.status !== 'ready' && !signal.aborted) blame(state.problem);
      return { ...offer, dropped: state.status !== 'ready' };
    } catch (error) {
      if (!signal.aborted) complain('restitch.pushed.download_failed', messageOf(error));
      throw error;
    } finally {
      show();
    }
  }

  async function reload(): Promise<boolean> {
    const wanted = library.pushed;
    // A pack that comes again is an author's save, and is not hidden behind the logo.
    const isNew = wanted.some(({ id }) => !library.loaded?.stack.selection.includes(id));
    const overlay = isNew && !model.options.get().thinReloadBar ? 'fade_in' : 'thin';
    await library.reloads.request({ reason: 'server', overlay });
    return library.loaded !== undefined && sameItems(library.loaded.stack.offers.pushed, wanted);
  }

  const packs = new ServerPacks<PushedOffer>({
    setting,
    question,
    download,
    reload,
    respond: ({ id }, action) => view.play.send({ type: 'pack_response', id, action }),
    stack(offers) {
      library.pushed = offers;
    },
    disconnect: () => leave(model.translate('restitch.pushed.refused')),
  });

  library.pushedFailures = {
    rollBack(culprit) {
      // With packs of the user's to clear, the rollback's banner names the culprit.
      if (library.stack.selection().length === library.pushed.length + 1) blame(culprit);
      packs.rollBack();
    },
    recoveryFailed() {
      if (library.pushed.length === 0) return;
      packs.pop();
      leave(model.translate('restitch.pushed.aborted'));
    },
  };
  return packs;
}

/** Its problems name it by its id, since it has no file name. */
function sourceOf(id: string, { blob, hash }: Download): PackSource {
  const archive = archiveSource({ name: hash, locate: async () => ({ bytes: blobSource(blob), identity: hash }) });
  const renamed = new WeakMap<object, readonly Problem[] | undefined>();
  return {
    forget: archive.forget,
    async open(options) {
      const opened = await archive.open(options);
      // A reader tells an unchanged pack by the identity of its problems.
      if (!renamed.has(opened))
        renamed.set(
          opened,
          opened.problems?.map((problem) => ({ ...problem, pack: id })),
        );
      return { ...opened, problems: renamed.get(opened) };
    },
  };
}
