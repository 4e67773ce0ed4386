import type { Show } from '../../authoring/scenes/floor-plan.ts';
import { useNotifier } from '../context.ts';
import type { Bench } from './bench.ts';

/** Gives a function that opens the showroom and closes the panel, or says that there is nothing to show. */
export function useShowroom(bench: Pick<Bench, 'enterShowroom' | 'screen'>): (show: Show) => Promise<void> {
  const { toast, translate } = useNotifier();
  return async (show) => {
    if (await bench.enterShowroom(show)) bench.screen.set(undefined);
    else toast({ kind: 'info', title: translate('restitch.showroom.empty') });
  };
}
