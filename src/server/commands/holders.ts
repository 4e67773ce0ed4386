import type { ArgumentValues } from '../../commands/arguments.ts';
import type { NbtPath } from '../../commands/nbt-path.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { blockNbt } from '../block-entities.ts';
import { nbtOf } from '../entities/entity-nbt.ts';
import type { Entity } from '../entity.ts';
import { fail } from '../failure.ts';
import { inOlderForm } from '../nbt/older-form.ts';
import { EMPTY } from '../nbt/tags.ts';
import { type Context, resolveBlock } from './context.ts';
import { someEntities } from './select.ts';

/** What holds NBT. */
export type DataHolder = { readonly entity: Entity } | { readonly block: Vec3 } | { readonly storage: string };

export function targetOf(
  { target, pos, storage }: Partial<Pick<ArgumentValues, 'target' | 'pos' | 'storage'>>,
  context: Context,
): DataHolder {
  if (storage !== undefined) return { storage };
  return target ? { entity: someEntities(target, context)[0] } : { block: resolveBlock(pos, context) };
}

export function sourceOf(
  step: Partial<Pick<ArgumentValues, 'sourceEntity' | 'sourcePos' | 'sourceStorage'>>,
  context: Context,
): DataHolder {
  return targetOf({ target: step.sourceEntity, pos: step.sourcePos, storage: step.sourceStorage }, context);
}

export function describeHolder(holder: DataHolder): string {
  if ('entity' in holder) return holder.entity.name;
  return 'block' in holder ? `the block at ${holder.block.join(', ')}` : `the storage ${holder.storage}`;
}

function reachesPassengers({ nodes: [first, second] }: NbtPath): boolean {
  if (first.kind !== 'root') return first.kind === 'key' && first.name === 'Passengers';
  return !second || first.pattern.has('Passengers') || reachesPassengers({ text: '', nodes: [second] });
}

/** `wanted` spares gathering an entity's passengers when they are not asked for. */
export function dataOf(holder: DataHolder, { game }: Context, wanted: NbtPath | 'all' | 'own'): NbtCompound {
  if ('storage' in holder) return game.tables.storage.get(holder.storage) ?? EMPTY;
  if ('block' in holder) {
    const data = blockNbt(game, holder.block) ?? fail('That block is no block entity, and holds no data');
    return inOlderForm(data, game.data.grammar.rules);
  }
  return nbtOf(game, holder.entity, typeof wanted === 'string' ? wanted === 'all' : reachesPassengers(wanted));
}
