import { blockByName, blockOf, getValue, type StateId, withValue } from '../core/blocks/registry.ts';
import { turned } from '../core/blocks/shapes.ts';
import type { Beside } from './chunk.ts';

/** All but the ender chest. */
export const PAIRING_CHESTS = /^(trapped_|.*copper_)?chest$/;

const OXIDATION = ['copper', 'exposed', 'weathered', 'oxidized'];
/** Quarter turns from a half's front to its partner. */
const TURNS = { left: 1, right: 3 } as const;
const HALVES = ['left', 'right'] as const;
const OTHER = { left: 'right', right: 'left' } as const;

const frontOf = (chest: StateId): string => getValue(chest, 'facing') ?? '';
const isCopper = (state: StateId): boolean => blockOf(state).path.endsWith('copper_chest');
const isOfKind = (chest: StateId, other: StateId): boolean =>
  blockOf(chest) === blockOf(other) || (isCopper(chest) && isCopper(other));

/** The type of the chest that would be the partner of this half, if one of its kind stands there in line. */
function typeBeside(chest: StateId, half: 'left' | 'right', beside: Beside): string | undefined {
  const other = beside(turned(frontOf(chest), TURNS[half]));
  return isOfKind(chest, other) && frontOf(other) === frontOf(chest) ? getValue(other, 'type') : undefined;
}

/** The same state of another chest. All that pair have the same properties. */
function madeOf(path: string, chest: StateId): StateId {
  return (blockByName(path) ?? blockOf(chest)).firstState + chest - blockOf(chest).firstState;
}

/** Two copper chests become the less oxidised one, which is waxed only if both were. */
function commonMetal(chests: readonly StateId[]): string {
  const paths = chests.map((chest) => blockOf(chest).path);
  const age = (path: string): number => OXIDATION.indexOf(path.split('_')[0]);
  const [youngest] = paths.map((path) => path.replace(/^waxed_/, '')).sort((a, b) => age(a) - age(b));
  return paths.every((path) => path.startsWith('waxed_')) ? `waxed_${youngest}` : youngest;
}

/** A single chest joins a half that points at it, and a half whose partner has gone is single again. */
export function followingPartner(chest: StateId, beside: Beside): StateId {
  const own = HALVES.find((half) => half === getValue(chest, 'type'));
  if (own) return (typeBeside(chest, own, beside) ?? own) === own ? withValue(chest, 'type', 'single') : chest;
  const half = HALVES.find((each) => typeBeside(chest, each, beside) === OTHER[each]);
  if (!half) return chest;
  return madeOf(blockOf(beside(turned(frontOf(chest), TURNS[half]))).path, withValue(chest, 'type', half));
}

/**
 * A chest that a player puts down pairs with a single one in line. One who sneaks pairs it only with the chest that
 * was clicked, which lies on the side `clicked`, whichever way the player looks.
 */
export function seekingPartner(placed: StateId, beside: Beside, sneaking: boolean, clicked: string): StateId {
  const chest = sneaking ? withValue(placed, 'facing', frontOf(beside(clicked))) : placed;
  const sideOf = (half: 'left' | 'right'): string => turned(frontOf(chest), TURNS[half]);
  const half = HALVES.find(
    (each) => (!sneaking || sideOf(each) === clicked) && typeBeside(chest, each, beside) === 'single',
  );
  return half ? madeOf(commonMetal([chest, beside(sideOf(half))]), withValue(chest, 'type', half)) : placed;
}
