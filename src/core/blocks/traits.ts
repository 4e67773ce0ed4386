import { DIRECTION_NAMES, type Direction, UP } from '../direction.ts';
import { emissionOf } from './emission.ts';
import { ALL_FACES, coveredQuarters, faceOf, touchedQuarters, WHOLE_FACE } from './face-masks.ts';
import { type Family, familyOf } from './families.ts';
import {
  BLOCK_INDEX,
  BLOCKS,
  type Block,
  blockByName,
  FIRST_OPAQUE_FOREIGN,
  getValue,
  propertyOf,
  STATE_LIMIT,
  type StateId,
  valueIndex,
} from './registry.ts';
import type { Shape, Values } from './shapes.ts';

/** An opaque cube: it hides all that touches it. */
export const OPAQUE = 1;
/** It collides as a whole cube, as glass and leaves do too. */
export const FULL_CUBE = 2;
/** It has something to collide with. */
export const SOLID = 4;
/** It has no model to draw: air, barriers, and fluids, which are drawn from `FLUID`. */
export const INVISIBLE = 8;
/** The game draws it, or a part of it, with code rather than with a block model. */
export const ENTITY_DRAWN = 16;
/** A placed block takes its place. */
export const REPLACEABLE = 32;
/** It darkens the corners beside it in smooth lighting. */
export const CASTS_SHADE = 64;
/** It hides the faces that it shares with its own kind. */
export const JOINS_OWN_KIND = 128;
/** A glass pane, or bars. */
export const PANE = 256;
export const LEAVES = 512;
/** It is drawn at full brightness, however little light it gives. */
export const EMISSIVE = 1024;

export const NO_FLUID = 0;
export const WATER = 1;
export const LAVA = 2;

// All by state id.
export const FLAGS = new Uint16Array(STATE_LIMIT);
export const LIGHT_EMISSION = new Uint8Array(STATE_LIMIT);
/** Light loses this much on entering, and at least 1. Only sky light that falls through 0 loses none. */
export const LIGHT_OPACITY = new Uint8Array(STATE_LIMIT);
/** Waterlogged states hold `WATER` too. */
export const FLUID = new Uint8Array(STATE_LIMIT);
/** The `level` property: 0 is a source, 1 to 7 run ever shallower, and from 8 on it falls. */
export const FLUID_LEVEL = new Uint8Array(STATE_LIMIT);
/** The quarters of each side that are opaque: read it with `faceOf`. */
export const OCCLUSION = new Uint32Array(STATE_LIMIT);
/** The quarters of each side that a neighbour must cover to hide it. */
const EXTENT = new Uint32Array(STATE_LIMIT);
const OUTLINE = new Uint16Array(STATE_LIMIT);
const COLLISION = new Uint16Array(STATE_LIMIT);
const SHAPE_TABLES = [FLAGS, LIGHT_OPACITY, FLUID, OCCLUSION, EXTENT, OUTLINE, COLLISION];
const SHAPES: Shape[] = [];

const FLAG_RULES: readonly (readonly [flag: number, blocks: RegExp])[] = [
  [INVISIBLE, /^(air|cave_air|void_air|light|barrier|structure_void|moving_piston|water|lava|bubble_column)$/],
  [
    ENTITY_DRAWN,
    /(chest|shulker_box|_banner|_skull|golem_statue)$|^(?!piston).*_head$|^(decorated_pot|conduit|bell|end_portal|end_gateway)$/,
  ],
  [
    REPLACEABLE,
    /^(air|cave_air|void_air|light|structure_void|water|lava|bubble_column|fern|large_fern|bush|dead_bush|vine|glow_lichen|snow|leaf_litter|nether_sprouts|(soul_)?fire|(tall_)?seagrass|(short|tall)_(dry_)?grass|(crimson|warped|hanging)_roots)$/,
  ],
  [JOINS_OWN_KIND, /(glass|_grate)$|^(ice|frosted_ice|slime_block|honey_block|powder_snow)$/],
  [PANE, /_(pane|bars)$/],
  [LEAVES, /_leaves$/],
  [EMISSIVE, /^magma_block$/],
];
const ALWAYS_IN_WATER = /^(water|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;

function valuesOf(state: StateId): Values {
  return (property) => getValue(state, property) ?? '';
}

function describeShape(from: StateId, to: StateId, outline: Shape, collision: Shape, family: Family): void {
  const occlusion = family.occludes ? coveredQuarters(outline) : 0;
  const isOpaque = occlusion === ALL_FACES;
  const isCube = collision.length === 1 && coveredQuarters(collision) === ALL_FACES;
  OUTLINE.fill(SHAPES.push(outline) - 1, from, to);
  COLLISION.fill(SHAPES.push(collision) - 1, from, to);
  OCCLUSION.fill(occlusion, from, to);
  EXTENT.fill(family.occludes ? touchedQuarters(outline) : ALL_FACES, from, to);
  LIGHT_OPACITY.fill(isOpaque ? 15 : (family.opacity ?? 0), from, to);
  const shade = (isCube || isOpaque) && !family.isClear ? CASTS_SHADE : 0;
  FLAGS.fill(shade | (isOpaque ? OPAQUE : 0) | (isCube ? FULL_CUBE : 0) | (collision.length > 0 ? SOLID : 0), from, to);
}

function describeFamily(block: Block, family: Family): void {
  const { outline, collision = outline } = family;
  const end = block.firstState + block.stateCount;
  const run = typeof outline === 'function' || typeof collision === 'function' ? 1 : block.stateCount;
  for (let state = block.firstState; state < end; state += run) {
    const shapeOf = (rule: Family['outline']): Shape => (typeof rule === 'function' ? rule(valuesOf(state)) : rule);
    describeShape(state, state + run, shapeOf(outline), shapeOf(collision), family);
  }
  const waterlogged = propertyOf(block, 'waterlogged');
  for (let state = block.firstState; waterlogged && state < end; state++) {
    if (valueIndex(state, waterlogged) === 0 && !(FLAGS[state] & OPAQUE)) fillWithFluid(state, WATER);
  }
}

function fillWithFluid(state: StateId, fluid: number): void {
  FLUID[state] = fluid;
  LIGHT_OPACITY[state] ||= 1;
}

function describeBlock({ path, firstState, stateCount }: Block): void {
  let flags = 0;
  for (const [flag, blocks] of FLAG_RULES) if (blocks.test(path)) flags |= flag;
  const emission = emissionOf(path);
  const fluid = path === 'lava' ? LAVA : ALWAYS_IN_WATER.test(path) ? WATER : NO_FLUID;
  if (!flags && !emission && !fluid) return;
  const isSensor = path.endsWith('sculk_sensor');
  for (let state = firstState; state < firstState + stateCount; state++) {
    FLAGS[state] |= flags | (isSensor && getValue(state, 'sculk_sensor_phase') === 'active' ? EMISSIVE : 0);
    LIGHT_EMISSION[state] = typeof emission === 'number' ? emission : emission(valuesOf(state));
    if (fluid) {
      fillWithFluid(state, fluid);
      FLUID_LEVEL[state] = Number(getValue(state, 'level') ?? 0);
    }
  }
}

/** Blocks of one family with the same properties are worked out once, and copied. */
function describeAll(): void {
  const models = new Map<Family, Block>();
  for (const block of BLOCKS) {
    const family = familyOf(block.path);
    const model = models.get(family);
    if (model?.properties === block.properties) {
      for (const table of SHAPE_TABLES) {
        table.copyWithin(block.firstState, model.firstState, model.firstState + model.stateCount);
      }
    } else {
      describeFamily(block, family);
      models.set(family, block);
    }
  }
  BLOCKS.forEach(describeBlock);
  const stone = (blockByName('stone') as Block).firstState;
  for (const table of SHAPE_TABLES) table.fill(table[stone], FIRST_OPAQUE_FOREIGN);
}
describeAll();

export function outlineOf(state: StateId): Shape {
  return SHAPES[OUTLINE[state]];
}

export function collisionOf(state: StateId): Shape {
  return SHAPES[COLLISION[state]];
}

/** Whether the faces of `state` that have this cullface are hidden by the neighbour on that side. */
export function isFaceHidden(state: StateId, neighbour: StateId, direction: Direction): boolean {
  const cover = faceOf(OCCLUSION[neighbour], direction ^ 1);
  if (cover === WHOLE_FACE) return true;
  if (cover !== 0) {
    const extent = faceOf(EXTENT[state], direction);
    return extent !== 0 && (extent & ~cover) === 0;
  }
  if (BLOCK_INDEX[state] !== BLOCK_INDEX[neighbour]) return false;
  if (!(FLAGS[state] & PANE)) return (FLAGS[state] & JOINS_OWN_KIND) !== 0;
  return (
    direction <= UP ||
    (getValue(state, DIRECTION_NAMES[direction]) === 'true' &&
      getValue(neighbour, DIRECTION_NAMES[direction ^ 1]) === 'true')
  );
}

/** Whether two neighbours together close the side that they share to light, as a slab does with its flat side. */
export function sealsLight(state: StateId, neighbour: StateId, direction: number): boolean {
  // An opaque cube stops light by its opacity, so that one that glows can still shine out.
  const own = FLAGS[state] & OPAQUE ? 0 : faceOf(OCCLUSION[state], direction);
  return (own | faceOf(OCCLUSION[neighbour], direction ^ 1)) === WHOLE_FACE;
}

/** How high the fluid stands in a cell that has none above it, in blocks. */
export function fluidHeight(state: StateId): number {
  return (8 - (FLUID_LEVEL[state] < 8 ? FLUID_LEVEL[state] : 0)) / 9;
}
