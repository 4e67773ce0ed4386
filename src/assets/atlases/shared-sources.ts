import type { LayeredMap } from '../../core/layered-map.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { PlacedSource } from './recipe.ts';

/** By atlas. Set before any promise of `PENDING_STITCH` is fulfilled. */
export const ATLAS_SOURCES = stateKey<LayeredMap<readonly PlacedSource[]>>('atlas sources');
