import { FLAGS, FLUID, fluidHeight, NO_FLUID, SOLID } from '../../core/blocks/traits.ts';
import { DIRECTION_VECTORS, type Direction, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/direction.ts';
import { STEP } from './faces.ts';

const SIDES: readonly Direction[] = [NORTH, SOUTH, WEST, EAST];

const SOURCE_HEIGHT = 8 / 9;
/** A solid block has no say in a corner's height. */
const NO_SAMPLE = -1;

function sample(states: Uint16Array, cell: number, fluid: number): number {
  const state = states[cell];
  if (FLUID[state] !== fluid) return FLAGS[state] & SOLID ? NO_SAMPLE : 0;
  return FLUID[states[cell + STEP[UP]]] === fluid ? 1 : fluidHeight(state);
}

/** How high the fluid in a cell stands at one corner. `east` and `south` are 0 or 1. */
export function cornerHeight(states: Uint16Array, cell: number, east: number, south: number): number {
  const fluid = FLUID[states[cell]];
  const [xStep, zStep] = [STEP[WEST + east], STEP[NORTH + south]];
  const samples = [cell, cell + xStep, cell + zStep].map((at) => sample(states, at, fluid));
  if (samples[1] > 0 || samples[2] > 0) samples.push(sample(states, cell + xStep + zStep, fluid));
  if (samples.includes(1)) return 1;
  let [sum, count] = [0, 0];
  for (const height of samples) {
    if (height === NO_SAMPLE) continue;
    const weight = height >= 0.8 ? 10 : 1;
    sum += height * weight;
    count += weight;
  }
  return sum / count;
}

/** The unit vector along which the surface runs, or undefined where it is still. */
export function flowOf(states: Uint16Array, cell: number): readonly [x: number, z: number] | undefined {
  const fluid = FLUID[states[cell]];
  const own = fluidHeight(states[cell]);
  let [x, z] = [0, 0];
  for (const side of SIDES) {
    const neighbour = states[cell + STEP[side]];
    const below = states[cell + STEP[side] + STEP[DOWN]];
    const isOpen = FLUID[neighbour] === NO_FLUID && !(FLAGS[neighbour] & SOLID);
    let drop = 0;
    if (FLUID[neighbour] === fluid) drop = own - fluidHeight(neighbour);
    else if (isOpen && FLUID[below] === fluid) drop = own - (fluidHeight(below) - SOURCE_HEIGHT);
    x += DIRECTION_VECTORS[side][0] * drop;
    z += DIRECTION_VECTORS[side][2] * drop;
  }
  const length = Math.hypot(x, z);
  return length < 1e-6 ? undefined : [x / length, z / length];
}
