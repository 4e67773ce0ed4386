import { blockOf } from '../core/blocks/registry.ts';
import { stateName } from '../core/blocks/state-names.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { BlockEdit } from '../world/chunk.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { InTag } from '../world/support/site.ts';
import { collapse } from '../world/support/support.ts';
import { dropsAt } from './block-data.ts';
import type { Game } from './game.ts';
import type { StateOverride } from './level.ts';

/** Of the blocks that go at once. More would only push out these ones' particles. */
export const MOST_SHOWN_BREAKING = 64;

export function announce(game: Game, event: 'place' | 'use' | 'break', block: Vec3): void {
  game.broadcastHere({ type: 'block_event', event, block, state: stateName(game.level.getState(...block)) });
}

export function blockTagsOf({ data }: Game): InTag {
  return (state, tag) => data.tags.get('block', `minecraft:${tag}`)?.has(blockOf(state).name) ?? false;
}

export interface UpdateOptions {
  readonly override?: StateOverride;
  /** The new blocks need support too, as a structure's do. */
  readonly judgePlaced?: boolean;
}

export interface Update {
  /** How many of the edits changed a block. */
  readonly changed: number;
  /** The blocks that lost their support, each with its loot. */
  readonly fallen: readonly { readonly position: Vec3; readonly drops: readonly ItemStack[] }[];
}

/** Sets blocks, joins them up, and breaks all that is left without support. */
export function setAndUpdate(
  game: Game,
  edits: readonly BlockEdit[],
  { override, judgePlaced }: UpdateOptions = {},
): Update {
  const following = collapse(game.level, edits, blockTagsOf(game), judgePlaced);
  // What falls as it is placed was never in the world, and leaves nothing.
  const placed = new Set(following.broken.length > 0 ? edits.map(([position]) => position.join()) : []);
  const broken = following.broken.filter((position) => !placed.has(position.join()));
  const fallen = broken.map((position) => ({ position, drops: dropsAt(game, position) }));
  for (const position of broken.slice(0, MOST_SHOWN_BREAKING)) announce(game, 'break', position);
  const changed = game.level.set(edits, override);
  if (following.edits.length > 0) game.level.set(following.edits);
  return { changed, fallen };
}
