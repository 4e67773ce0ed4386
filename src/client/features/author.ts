import { VANILLA } from '../../core/built-in.ts';
import type { Problem } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import type { BenchStatus } from '../../ui/author/bench.ts';
import { authorScreens } from '../../ui/author/screens.tsx';
import type { BenchParts, OpenBench } from '../author/open-bench.ts';
import type { Feature, Parts } from './feature.ts';
import { withScene } from './scenes.ts';

type AuthorParts = BenchParts & Parts<'kit' | 'report'> & Pick<BenchStatus, 'gameScreens' | 'scenes' | 'pictures'>;

/** The author's panels. All but the compare key waits until one is first opened. */
export function startAuthor(parts: AuthorParts): Feature {
  const status: BenchStatus = {
    kit: parts.kit,
    gameScreens: parts.gameScreens,
    scenes: parts.scenes,
    pictures: parts.pictures,
    report: parts.report,
    dataProblems: createStore<readonly Problem[]>([]),
    leftOut: createStore(),
    tinted: createStore(false),
    inspected: createStore(),
    askedVersion: createStore(),
    showroomCaption: createStore(),
  };
  parts.view.play.on('data_problems', ({ problems }) => status.dataProblems.set(problems));
  followCompareKey(parts, status);

  let bench: OpenBench | undefined;
  async function open(): Promise<OpenBench> {
    const { openBench } = await import('../author/open-bench.ts');
    bench ??= openBench(parts, status);
    return bench;
  }
  return {
    ui: authorScreens(status, open),
    frame: (frame, now) => withScene(frame, bench?.showroom.advance(now), parts.scenes.dayTime.get()),
    leaveScene: () => bench?.showroom.leave(),
    steer: () => bench?.showroom.visitor,
  };
}

function followCompareKey({ shell, packs, library, launch }: AuthorParts, status: BenchStatus): void {
  shell.heldActions.subscribe((held) => {
    const isHeld = held.has('compare');
    const leftOut = isHeld ? packs.get().selection.findLast((id) => id !== VANILLA) : undefined;
    if (leftOut === library.stack.leftOut) return;
    library.stack.leftOut = leftOut;
    status.leftOut.set(leftOut);
    // As after a save: a fault that the top pack was covering must not roll the selection back.
    launch(library.reloads.request({ reason: 'watch' }));
  });
}
