import type { LayeredMap } from '../../core/layered-map.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { LoadedDefinition } from './load-definitions.ts';
import type { ResolvedItemModel } from './resolve-item-model.ts';

/** Every item, checked but not baked. The very same object as in the last reload, when none changed. */
export interface PreparedItems {
  readonly definitions: LayeredMap<LoadedDefinition>;
  readonly models: LayeredMap<ResolvedItemModel>;
  readonly resourceFormat: number;
}

/** Set by the models listener before the barrier. */
export const PREPARED_ITEMS = stateKey<PreparedItems>('prepared items');
