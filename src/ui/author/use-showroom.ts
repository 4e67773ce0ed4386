import type { Show } from '../../authoring/scenes/floor-plan.ts';
import { useAttempt, useUiModel } from '../context.ts';
import type { Bench } from './bench.ts';

/** Gives a function that opens the showroom and closes the panel, or says that there is nothing to show. */
export function useShowroom(bench: Bench): (show: Show) => void {
  const { screen, toast, translate } = useUiModel();
  const attempt = useAttempt();
  async function enter(show: Show): Promise<void> {
    if (await bench.enterShowroom(show)) screen.set(undefined);
    else toast({ kind: 'info', title: translate('restitch.showroom.empty') });
  }
  return (show) => attempt(enter(show));
}
