import { getValue } from '../../core/blocks/registry.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import { boundsOf } from '../displays/bounds.ts';
import { heapOf } from '../displays/dropped.ts';
import { clamp, numberOf, stackIn } from '../displays/fields.ts';
import { fieldOf, idIn, listOf } from '../entities/data-fields.ts';
import { placedPieces, placing, product } from '../entities/model.ts';
import type { Piece, Point } from '../entities/piece.ts';
import { turnedBy, yawOf } from './blocks.ts';
import { blockEntityPieces } from './builders.ts';
import type { Looker } from './look.ts';
import { evenly, INTO_BLOCK, UNTURNED } from './models.ts';
import type { Sources } from './patterns.ts';

// Blocks whose own model is the packs', and that hold something.

const DEGREES = 180 / Math.PI;
const PAGES = { page1: 0.1, page2: 0.9 };
/** An enchanting table's book is open to a camera within the first, and shut beyond the second. */
const [READING, PASSING] = [3, 3.5];

function itemsIn(data: Json | undefined, slots: number): { slot: number; stack: ItemStack }[] {
  return listOf(fieldOf(data, 'Items')).flatMap((item) => {
    const [slot, stack] = [numberOf(item, 'Slot'), stackIn(item)];
    return stack && slot >= 0 && slot < slots ? { slot, stack } : [];
  });
}

export const shelfLook: Looker = ({ state, data }, { itemPieces }) => ({
  still: itemsIn(data, 3).flatMap(({ slot, stack }) => {
    const pieces = itemPieces(stack, 'on_shelf');
    const { min, max } = boundsOf(pieces);
    const y = fieldOf(data, 'align_items_to_bottom') ? -0.25 - min[1] / 4 : -(min[1] + max[1]) / 8;
    const place = placing(UNTURNED, [0.3125 * (slot - 1), y, -0.25], evenly(0.25));
    return placedPieces(pieces, product(placing([0, -yawOf(state), 0], evenly(0.5)), place));
  }),
});

export const campfireLook: Looker = ({ state, data }, { itemPieces }) => ({
  still: itemsIn(data, 4).flatMap(({ slot, stack }) => {
    const corner = placing([90, -yawOf(state) - 90 * slot, 0], [0.5, 0.449, 0.5]);
    const place = placing(UNTURNED, [-0.3125, -0.3125, 0], evenly(0.375));
    return placedPieces(itemPieces(stack, 'fixed'), product(corner, place));
  }),
});

function bookAt(degrees: number, yaw: number, turn: Point, at: Point, sources: Sources): Piece[] {
  const pieces = blockEntityPieces('book', { model: { open_angle: degrees, ...PAGES } }, sources);
  return placedPieces(pieces, product(INTO_BLOCK, turnedBy(yaw), placing(turn, at)));
}

export const lecternLook: Looker = ({ state }, assets) =>
  getValue(state, 'has_book') === 'true'
    ? { still: bookAt(85.94, yawOf(state), [90, -22.5, 90], [0, 16.235, 1.848], assets) }
    : {};

export const enchantingTableLook: Looker = (_, assets) => ({
  moving({ time, eye }) {
    const openness = clamp((PASSING - Math.hypot(...eye)) / (PASSING - READING));
    const spin = (1.15 * time) % 360;
    const toReader = Math.atan2(eye[2], eye[0]) * DEGREES - spin;
    const yaw = spin + openness * (toReader - 360 * Math.round(toReader / 360));
    const degrees = openness * (1.25 + 0.1 * Math.sin(time / 50)) * DEGREES;
    return bookAt(degrees, yaw, [180, 0, 80], [0, 13.6 + 0.16 * Math.sin(time / 10), 0], assets);
  },
});

export const vaultLook: Looker = ({ data }, { itemPieces }) => {
  const stack = stackIn(fieldOf(fieldOf(data, 'shared_data'), 'display_item'));
  if (!stack) return {};
  const heap = heapOf(itemPieces(stack, 'ground'), stack.count);
  return { moving: ({ time }) => placedPieces(heap, placing([0, (10 * time) % 360, 0], [0.5, 0.4, 0.5])) };
};

/** The next mob, or else the first that it may pick. A trial spawner has other names for both. */
export const spawnerLook: Looker = ({ state, data }, { registries }) => {
  const ominous = getValue(state, 'ominous') === 'true' ? fieldOf(data, 'ominous_config') : undefined;
  const given = ominous ?? fieldOf(data, 'normal_config');
  const config = typeof given === 'string' ? fieldOf(registries.trial_spawner, idIn(given) ?? '') : given;
  const potentials = fieldOf(data, 'SpawnPotentials') ?? fieldOf(config, 'spawn_potentials');
  const next = fieldOf(data, 'SpawnData') ?? fieldOf(data, 'spawn_data') ?? fieldOf(listOf(potentials)[0], 'data');
  const spawns = fieldOf(next, 'entity');
  return fieldOf(spawns, 'id') ? { spawns } : {};
};
