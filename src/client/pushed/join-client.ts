import { downloadCache } from '../../browser/download-cache.ts';
import { DownloadQueue } from '../../browser/download-queue.ts';
import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import type { Offer } from '../../library/offer.ts';
import { PackReader } from '../../library/pack-reader.ts';
import { type DownloadedPack, ServerPacks } from '../../library/server-packs.ts';
import { archiveSource } from '../../packs/pack-source.ts';
import { MAX_CAUSE_LENGTH, type PackPush } from '../../protocol/pushed-messages.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { ServerState } from '../../ui/pushed/state.ts';
import { blobSource } from '../../zpak/range-source.ts';
import type { Parts } from '../features/feature.ts';

export type PushedParts = Parts<'notifier' | 'options' | 'installs' | 'view' | 'library'>;
export type PushedOffer = Offer & DownloadedPack;

const offerIdOf = ({ id }: PackPush): string => `server/${id}`;

/** Gives pushed packs their effects in this page. `leave` ends the line to a dedicated server. */
export function joinClient(
  { notifier: { translate, toastError }, options, installs, view, library }: PushedParts,
  { setting, question }: ServerState,
  leave: (reason: string) => void,
): ServerPacks<PushedOffer> {
  const queue = new DownloadQueue(downloadCache(), (error) => toastError('restitch.pushed.uncached', messageOf(error)));
  const blame = (problem: Problem): void => toastError('restitch.pushed.load_failed', describeProblem(problem));

  async function download(push: PackPush, signal: AbortSignal): Promise<PushedOffer> {
    const name = translate('restitch.pushed.name');
    const show = (...own: { name: string; fraction?: number }[]): void =>
      installs.update((all) => [...all.filter((other) => other.name !== name), ...own]);
    try {
      const { blob, hash } = await queue.download(push, { signal, onProgress: (fraction) => show({ name, fraction }) });
      const id = offerIdOf(push);
      const source = archiveSource({ name: hash, locate: async () => ({ bytes: blobSource(blob), identity: hash }) });
      const offer: Offer = { id, name, kind: 'archive', pushed: true, source };
      const state = await new PackReader(offer).read(library.stack.version);
      if (state.status === 'ready') return { ...offer, dropped: false };
      if (!signal.aborted) blame(state.problem);
      return { ...offer, dropped: true, cause: describeProblem(state.problem) };
    } catch (error) {
      if (!signal.aborted) toastError('restitch.pushed.download_failed', messageOf(error));
      throw error;
    } finally {
      show();
    }
  }

  async function reload(): Promise<boolean> {
    const wanted = library.pushed;
    // A pack that comes again is an author's save, and is not hidden behind the logo.
    const isNew = wanted.some(({ id }) => !library.loaded?.stack.selection.includes(id));
    const overlay = isNew && !options.get().thinReloadBar ? 'fade_in' : 'thin';
    await library.reloads.request({ reason: 'server', overlay });
    return library.loaded !== undefined && sameItems(library.loaded.stack.offers.pushed, wanted);
  }

  const packs = new ServerPacks<PushedOffer>({
    setting,
    question,
    download,
    reload,
    respond: ({ id }, action, cause) =>
      view.play.send({ type: 'pack_response', id, action, cause: cause?.slice(0, MAX_CAUSE_LENGTH) }),
    stack(offers) {
      library.pushed = offers;
    },
    disconnect: (why) => leave(translate(`restitch.pushed.${why}`)),
  });

  library.pushedFailures = {
    rollBack(culprit) {
      blame(culprit);
      // The server is told of its own packs' files, and never of the player's.
      packs.rollBack((push) => (offerIdOf(push) === culprit.pack ? describeProblem(culprit) : undefined));
    },
    recoveryFailed() {
      if (library.pushed.length === 0) return;
      packs.pop();
      leave(translate('restitch.pushed.aborted'));
    },
  };
  return packs;
}
