import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { BakedState } from './baked.ts';
import type { Choice } from './blockstate.ts';

/** How a state of a mod's block is drawn. */
export interface ForeignLook {
  readonly block: Id;
  /** Among those that the block's blockstate files tell of. */
  readonly state: number;
  /** What the parts are baked from. None, for the missing cube. */
  readonly choices: readonly Choice[];
  readonly baked: BakedState;
}

/** By the ids that were lent to them. */
export type ForeignLooks = ReadonlyMap<StateId, ForeignLook>;
