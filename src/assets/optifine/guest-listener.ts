import { type Deferred, deferred } from '../../core/deferred.ts';
import type { Preparer } from '../../reload/listener.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { StateKey } from '../../reload/shared-state.ts';
import { GUESTS, type Guest } from '../atlases/guests.ts';
import { type Switched, switched } from './switch.ts';

/** The prepare of a listener whose sprites join the atlases. What it has found is also published under `key`. */
export function asGuest<Value extends Guest>(
  key: StateKey<Deferred<Switched<Value>>>,
  load: (context: PrepareContext) => Promise<Value | undefined>,
): Pick<Preparer<Switched<Value>>, 'share' | 'prepare'> {
  return {
    share(shared) {
      const value = deferred<Switched<Value>>();
      // A failure is the listener's own to report.
      const guest = value.promise.then(
        ({ shown }) => shown,
        () => undefined,
      );
      shared.set(key, value).set(GUESTS, [...(shared.find(GUESTS) ?? []), guest]);
    },
    prepare(context) {
      const { resolve, reject, promise } = context.shared.get(key);
      load(context).then((found) => resolve(switched(context, found)), reject);
      return promise;
    },
  };
}
