import { blockOf, type StateId } from '../core/blocks/registry.ts';
import type { Nbt, NbtCompound } from '../formats/nbt/nbt.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Container } from './entity.ts';
import type { Game } from './game.ts';
import { mergeNbt } from './nbt/compare.ts';
import { ITEM_FIELDS, itemAt, normalStack, normalStacks, withItemAt } from './nbt/stacks.ts';
import { compoundOf, EMPTY, numberTag, snbt } from './nbt/tags.ts';

interface Kind {
  readonly id: string;
  readonly blocks: RegExp;
  readonly slots: number;
  /** What commands read where nothing was set. */
  readonly defaults: NbtCompound;
}

const SIDE = '{messages:["","","",""],color:"black",has_glowing_text:0b}';
const SIGN = snbt(`{front_text:${SIDE},back_text:${SIDE},is_waxed:0b}`);
const NO_ITEMS = snbt('{Items:[]}');

function kind(id: string, blocks = id, slots = 0, defaults = slots > 0 ? NO_ITEMS : EMPTY): Kind {
  return { id: `minecraft:${id}`, blocks: new RegExp(`^(${blocks})$`), slots, defaults };
}

const KINDS: readonly Kind[] = [
  kind('hanging_sign', '.*_hanging_sign', 0, SIGN),
  kind('sign', '.*_sign', 0, SIGN),
  kind('banner', '.*_banner'),
  kind('skull', '(?!piston).*_(head|skull)'),
  kind('chest', '(.*copper_)?chest', 27),
  kind('shulker_box', '.*shulker_box', 27),
  kind('shelf', '.*_shelf', 3),
  kind('campfire', '.*campfire', 4),
  kind('beehive', 'beehive|bee_nest'),
  kind('brushable_block', 'suspicious_.*'),
  kind('command_block', '.*command_block'),
  kind('copper_golem_statue', '.*copper_golem_statue'),
  kind('mob_spawner', 'spawner'),
  kind('piston', 'moving_piston'),
  ...Object.entries({ barrel: 27, trapped_chest: 27, dispenser: 9, dropper: 9, crafter: 9, chiseled_bookshelf: 6 })
    .concat(Object.entries({ hopper: 5, brewing_stand: 5, furnace: 3, blast_furnace: 3, smoker: 3 }))
    .map(([id, slots]) => kind(id, id, slots)),
  ...`beacon bell calibrated_sculk_sensor comparator conduit creaking_heart daylight_detector decorated_pot
    enchanting_table end_gateway end_portal ender_chest jigsaw jukebox lectern potent_sulfur sculk_catalyst sculk_sensor
    sculk_shrieker structure_block test_block test_instance_block trial_spawner vault`
    .split(/\s+/)
    .map((id) => kind(id)),
];

const kinds = new Map<string, Kind | undefined>();

function kindOf(state: StateId): Kind | undefined {
  const { path } = blockOf(state);
  if (!kinds.has(path))
    kinds.set(
      path,
      KINDS.find(({ blocks }) => blocks.test(path)),
    );
  return kinds.get(path);
}

/** These say which block it is, and are not kept. */
const APART = new Set(['id', 'x', 'y', 'z']);

/** What is kept of the data that is given to a block. Undefined for nothing, and for a block that holds no data. */
export function keptData(state: StateId, given: NbtCompound = EMPTY): NbtCompound | undefined {
  const defaults = kindOf(state)?.defaults;
  const kept = new Map<string, Nbt>();
  for (const [key, value] of defaults ? given : EMPTY) {
    if (APART.has(key) || value === defaults?.get(key)) continue;
    const normal = key === 'Items' ? normalStacks(value) : ITEM_FIELDS.has(key) ? normalStack(value) : value;
    if (normal !== undefined) kept.set(key, normal);
  }
  return kept.size > 0 ? kept : undefined;
}

/** A block's data as commands read it. Undefined if it is no block entity. */
export function blockNbt({ level }: Game, position: Vec3): NbtCompound | undefined {
  const found = kindOf(level.getState(...position));
  if (!found) return undefined;
  const [x, y, z] = position.map((coordinate) => numberTag('int', coordinate));
  const data = mergeNbt(found.defaults, level.blockEntities.get(position.join()) ?? EMPTY);
  return mergeNbt(data, compoundOf({ id: found.id, x, y, z }));
}

export function setBlockNbt({ level }: Game, position: Vec3, data: NbtCompound | undefined): void {
  level.blockEntities.set(position.join(), keptData(level.getState(...position), data));
}

/** Undefined if the block holds no items. */
export function containerAt(game: Game, position: Vec3): Container | undefined {
  const slots = kindOf(game.level.getState(...position))?.slots;
  if (!slots) return undefined;
  const data = (): NbtCompound => game.level.blockEntities.get(position.join()) ?? EMPTY;
  return {
    slot: (name) => (typeof name === 'number' && name < slots ? itemAt(data(), name) : undefined),
    setSlot: (name, stack) => setBlockNbt(game, position, withItemAt(data(), Number(name), stack)),
  };
}
