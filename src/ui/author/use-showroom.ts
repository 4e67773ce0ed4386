import type { Show } from '../../authoring/scenes/floor-plan.ts';
import { useAttempt, useNotifier } from '../context.ts';
import type { Bench } from './bench.ts';

/** Gives a function that opens the showroom and closes the panel, or says that there is nothing to show. */
export function useShowroom(bench: Pick<Bench, 'enterShowroom' | 'screen'>): (show: Show) => void {
  const { toast, translate } = useNotifier();
  const attempt = useAttempt();
  async function enter(show: Show): Promise<void> {
    if (await bench.enterShowroom(show)) bench.screen.set(undefined);
    else toast({ kind: 'info', title: translate('restitch.showroom.empty') });
  }
  return (show) => attempt(enter(show));
}
