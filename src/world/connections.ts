import { coveredQuarters, faceOf, WHOLE_FACE } from '../core/blocks/face-masks.ts';
import { BLOCK_INDEX, BLOCKS, blockOf, getValue, type StateId, withValue } from '../core/blocks/registry.ts';
import { COMPASS, turned } from '../core/blocks/shapes.ts';
import { collisionOf, FLAGS, PANE } from '../core/blocks/traits.ts';
import { DIRECTION_NAMES, type Direction, type DirectionName, opposite } from '../core/direction.ts';
import { followingPartner, PAIRING_CHESTS } from './chests.ts';
import type { Beside, BlockView } from './chunk.ts';
import { stepped, type Vec3 } from './coordinates.ts';

type Rule = (state: StateId, beside: Beside) => StateId;

export function directionOf(side: string): Direction {
  return DIRECTION_NAMES.indexOf(side as DirectionName) as Direction;
}

export function isNamed(state: StateId, pattern: RegExp): boolean {
  return pattern.test(blockOf(state).path);
}

export function facingOf(state: StateId): string {
  return getValue(state, 'facing') ?? '';
}

/** Whether `neighbour`, which lies on this side, shows a whole face. */
function offersFace(neighbour: StateId, side: string): boolean {
  return faceOf(coveredQuarters(collisionOf(neighbour)), opposite(directionOf(side))) === WHOLE_FACE;
}

const NEVER_JOINED = /(_leaves|shulker_box|pumpkin)$|^(barrier|melon|jack_o_lantern)$/;

function holdsArm(neighbour: StateId, side: string): boolean {
  return offersFace(neighbour, side) && !isNamed(neighbour, NEVER_JOINED);
}

function isGateInLine(neighbour: StateId, side: string): boolean {
  return isNamed(neighbour, /_fence_gate$/) && [turned(side, 1), turned(side, 3)].includes(facingOf(neighbour));
}

function isWall(state: StateId): boolean {
  return isNamed(state, /_wall$/);
}

function joinsPane(neighbour: StateId, side: string): boolean {
  return (FLAGS[neighbour] & PANE) !== 0 || isWall(neighbour) || holdsArm(neighbour, side);
}

function withSides(state: StateId, valueFor: (side: string) => string | boolean): StateId {
  return COMPASS.reduce((result, side) => withValue(result, side, valueFor(side)), state);
}

const fence: Rule = (state, beside) =>
  withSides(state, (side) => {
    const neighbour = beside(side);
    if (isNamed(neighbour, /_fence$/)) return isNamed(neighbour, /^nether/) === isNamed(state, /^nether/);
    return isGateInLine(neighbour, side) || holdsArm(neighbour, side);
  });

const wall: Rule = (state, beside) => {
  const above = beside('up');
  const armed = withSides(state, (side) => {
    if (!joinsPane(beside(side), side) && !isGateInLine(beside(side), side)) return 'none';
    return offersFace(above, 'up') || /true|low|tall/.test(getValue(above, side) ?? '') ? 'tall' : 'low';
  });
  const [north, east, south, west] = COMPASS.map((side) => getValue(armed, side) !== 'none');
  const straight = north === south && east === west && (north || east);
  const carries = isWall(above) ? getValue(above, 'up') === 'true' : isNamed(above, /(torch|^(soul_)?lantern|_sign)$/);
  return withValue(armed, 'up', !straight || carries);
};

const stairs: Rule = (state, beside) => {
  const facing = facingOf(state);
  const facingAt = (side: string): string => {
    const other = beside(side);
    return isNamed(other, /_stairs$/) && getValue(other, 'half') === getValue(state, 'half') ? facingOf(other) : '';
  };
  const [left, right] = [turned(facing, 3), turned(facing, 1)];
  const [behind, before] = [facingAt(facing), facingAt(turned(facing, 2))];
  // A corner gives way to a straight run that it would break.
  if (behind === left && facingAt(right) !== facing) return withValue(state, 'shape', 'outer_left');
  if (behind === right && facingAt(left) !== facing) return withValue(state, 'shape', 'outer_right');
  if (before === left && facingAt(left) !== facing) return withValue(state, 'shape', 'inner_left');
  if (before === right && facingAt(right) !== facing) return withValue(state, 'shape', 'inner_right');
  return withValue(state, 'shape', 'straight');
};

const gate: Rule = (state, beside) =>
  withValue(state, 'in_wall', isWall(beside(turned(facingOf(state), 1))) || isWall(beside(turned(facingOf(state), 3))));

const RULES: readonly (readonly [blocks: RegExp, rule: Rule])[] = [
  [/_fence$/, fence],
  [/_(pane|bars)$/, (state, beside) => withSides(state, (side) => joinsPane(beside(side), side))],
  [/_wall$/, wall],
  [/_stairs$/, stairs],
  [/_fence_gate$/, gate],
  [PAIRING_CHESTS, followingPartner],
  [
    /^(grass_block|podzol|mycelium)$/,
    (state, beside) => withValue(state, 'snowy', isNamed(beside('up'), /^(snow|snow_block|powder_snow)$/)),
  ],
];

const RULE_BY_BLOCK = BLOCKS.map(({ path }) => RULES.find(([blocks]) => blocks.test(path))?.[1]);

/** The state with the properties that follow from its neighbours: arms, corners, snow and a chest's half. */
export function connected(world: BlockView, position: Vec3, state: StateId): StateId {
  const rule = RULE_BY_BLOCK[BLOCK_INDEX[state]];
  return rule ? rule(state, besideOf(world, position)) : state;
}

export function besideOf(world: BlockView, position: Vec3): Beside {
  return (side) => world.getState(...stepped(position, directionOf(side)));
}
