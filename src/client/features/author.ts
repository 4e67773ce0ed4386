import { VANILLA } from '../../core/built-in.ts';
import type { Id } from '../../core/identifier.ts';
import { createStore } from '../../core/store.ts';
import type { GameVersion } from '../../core/versions.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import type { BenchStatus } from '../../ui/author/bench.ts';
import { authorScreens } from '../../ui/author/screens.tsx';
import type { OpenBench } from '../author/open-bench.ts';
import type { Feature, FeatureParts } from './feature.ts';
import { withScene } from './scenes.ts';

/** The author's panels. All but the compare key waits until one is first opened. */
export function startAuthor(parts: FeatureParts): Feature {
  const status: BenchStatus = {
    dataProblems: createStore(parts.view.play.heard.states.data_problems.problems),
    leftOut: createStore<string | undefined>(undefined),
    askedVersion: createStore<GameVersion | undefined>(undefined),
    showroomCaption: createStore<string | undefined>(undefined),
  };
  parts.view.play.on('data_problems', ({ problems }) => status.dataProblems.set(problems));
  followCompareKey(parts, status);
  const savedFiles = followSaves(parts);

  let bench: OpenBench | undefined;
  async function open(): Promise<OpenBench> {
    const { openBench } = await import('../author/open-bench.ts');
    bench ??= openBench(parts, status, savedFiles);
    return bench;
  }
  return {
    ui: authorScreens(status, open),
    frame: (frame, now) => withScene(frame, bench?.showroom.advance(now)),
    steer: () => bench?.showroom.visitor,
  };
}

function followCompareKey({ model, game }: FeatureParts, status: BenchStatus): void {
  model.heldActions.subscribe((held) => {
    const { library, launch } = game();
    const isHeld = held.has('compare') && model.screen.get() === undefined;
    const leftOut = isHeld ? model.packs.get().selection.findLast((id) => id !== VANILLA) : undefined;
    if (leftOut === library.stack.leftOut) return;
    library.stack.leftOut = leftOut;
    status.leftOut.set(leftOut);
    // As after a save: a fault that the top pack was covering must not roll the selection back.
    launch(library.reloads.request({ reason: 'watch' }));
  });
}

/** The files that the last save changed. A save of a file that is no resource leaves the answer as it was. */
function followSaves({ model, game }: FeatureParts): () => Promise<ReadonlySet<Id>> {
  let shown: Snapshot | undefined;
  let saved = Promise.resolve<ReadonlySet<Id>>(new Set());
  model.report.subscribe((report) => {
    const [before, earlier] = [shown, saved];
    shown = game().library.loaded?.generation.snapshot;
    if (report?.reason !== 'watch' || !before || !shown || !sameItems(before.packIds, shown.packIds)) return;
    saved = shown.changedSince(before).then(({ stacks }) => (stacks.size > 0 ? stacks : earlier));
  });
  return () => saved;
}
