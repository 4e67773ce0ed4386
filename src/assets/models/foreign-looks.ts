import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { BakedState } from './baked.ts';
import type { Choice } from './blockstate.ts';

/** A state of a mod's block, as a build names it. */
export interface ModState {
  readonly block: Id;
  readonly properties: Readonly<Record<string, string>>;
}

/** How it is drawn. */
export interface ForeignLook extends ModState {
  /** Among those that the block's blockstate files tell of. */
  readonly state: number;
  /** What the parts are baked from. None, for the missing cube. */
  readonly choices: readonly Choice[];
  readonly baked: BakedState;
}

/** By the ids that were lent to them. */
export type ForeignLooks = ReadonlyMap<StateId, ForeignLook>;

/** Small enough to send with every job. The missing cube has none, so that no rule hides it. */
export function modStateOf(look: ForeignLook | undefined): ModState | undefined {
  return look?.choices.length ? { block: look.block, properties: look.properties } : undefined;
}
