import type { BlockEdit } from '../chunk.ts';
import { Blueprint } from './blueprint.ts';
import { cottage } from './cottage.ts';
import { SPAWN } from './spawn.ts';
import { valleyAt, YARD } from './valley.ts';

type Spot = readonly [x: number, z: number];

function groundAt(x: number, z: number): number {
  return Math.round(valleyAt(x, z).height) - YARD;
}

/** Two blocks wide, from each spot straight to the next, with a step wherever the ground falls. */
function path(plan: Blueprint, ...spots: Spot[]): void {
  for (const [index, [toX, toZ]] of spots.slice(1).entries()) {
    const [fromX, fromZ] = spots[index];
    for (let z = Math.min(fromZ, toZ); z <= Math.max(fromZ, toZ) + 1; z++) {
      for (let x = Math.min(fromX, toX); x <= Math.max(fromX, toX) + 1; x++) {
        const y = groundAt(x, z);
        const surface = groundAt(x, z - 1) < y ? 'cobblestone_stairs[facing=south]' : 'dirt_path';
        plan.stack([x, y, z], surface, 'air');
      }
    }
  }
}

function garden(plan: Blueprint): void {
  plan.walls([-13, 1, 6], [-5, 1, 12], 'oak_fence');
  plan.stack([-5, 1, 8], 'oak_fence_gate[facing=west]');
  plan.fill([-12, 0, 7], [-6, 0, 11], 'farmland[moisture=7]');
  plan.fill([-12, 1, 7], [-6, 1, 8], 'wheat[age=7] wheat[age=7] wheat[age=6]');
  plan.fill([-12, 1, 9], [-6, 1, 9], 'air');
  plan.fill([-12, 0, 9], [-6, 0, 9], 'water');
  plan.fill([-12, 1, 10], [-6, 1, 10], 'carrots[age=7]');
  plan.fill([-12, 1, 11], [-6, 1, 11], 'potatoes[age=7] potatoes[age=4]');
  for (const x of [-13, -5]) for (const z of [6, 12]) plan.stack([x, 1, z], 'stripped_oak_log', 'torch');
  plan.stack([-13, 1, 3], 'hay_block', 'hay_block[axis=x]');
  plan.stack([-14, 1, 3], 'hay_block[axis=z]');
  plan.stack([-13, 1, 4], 'pumpkin');
  plan.fill([-3, 1, 8], [0, 1, 10], 'red_tulip orange_tulip white_tulip cornflower allium oxeye_daisy air air');
  plan.stack([-1, 1, 3], 'rose_bush');
  plan.stack([-11, 1, 3], 'lilac');
}

function well(plan: Blueprint, x: number, z: number): void {
  plan.fill([x - 1, -2, z - 1], [x + 1, 1, z + 1], 'stone_bricks mossy_stone_bricks cracked_stone_bricks');
  plan.walls([x - 1, 1, z - 1], [x + 1, 1, z + 1], 'mossy_cobblestone_wall cobblestone_wall');
  plan.stack([x, -1, z], 'water', 'water', 'air', 'air', 'lantern[hanging=true]', 'spruce_planks', 'spruce_slab');
  for (const dx of [-1, 1]) {
    for (const dz of [-1, 1]) plan.stack([x + dx, 2, z + dz], 'spruce_fence', 'spruce_fence');
    plan.fill([x + dx, 4, z - 1], [x + dx, 4, z + 1], `spruce_stairs[facing=${dx < 0 ? 'east' : 'west'}]`);
  }
  plan.stack([x, 4, z - 1], 'spruce_stairs[facing=south]');
  plan.stack([x, 4, z + 1], 'spruce_stairs[facing=north]');
}

function dock(plan: Blueprint): void {
  plan.fill([6, 0, -8], [17, 1, -6], 'air');
  plan.fill([6, -1, -8], [17, -1, -6], 'oak_planks');
  plan.fill([5, 0, -8], [5, 0, -6], 'oak_stairs[facing=west]');
  for (const x of [9, 13, 17]) {
    for (const z of [-9, -5]) {
      plan.fill([x, -7, z], [x, -1, z], 'spruce_log');
      plan.stack([x, 0, z], 'spruce_fence', x === 13 ? 'air' : 'lantern');
    }
  }
  plan.stack([16, 0, -8], 'barrel[facing=up]');
  plan.stack([18, -1, -7], 'ladder[facing=east]');
}

function lampPost(plan: Blueprint, x: number, z: number): void {
  const y = groundAt(x, z);
  plan.stack([x, y + 1, z], 'stone_brick_wall', 'dark_oak_fence', 'dark_oak_fence', 'dark_oak_fence');
  plan.stack([x + 1, y + 3, z], 'lantern[hanging=true]', 'dark_oak_fence');
}

function build(): BlockEdit[] {
  const plan = new Blueprint();
  path(plan, [3, 16], [3, -7]);
  path(plan, [3, 4], [-6, 4]);
  cottage(plan);
  plan.stack([-6, 0, 3], 'dirt_path');
  garden(plan);
  well(plan, 10, 7);
  dock(plan);
  lampPost(plan, 2, -3);
  for (const [x, z, kind] of [
    [0, -14, 'cherry'],
    [-17, -5, 'great_oak'],
    [-9, -12, 'spruce'],
    [21, 9, 'birch'],
    [-18, 13, 'birch'],
    [12, 22, 'oak'],
  ] as const) {
    plan.tree([x, groundAt(x, z) + 1, z], kind);
  }
  const [x, z] = [Math.floor(SPAWN.x), Math.floor(SPAWN.z)];
  plan.fill([x, SPAWN.y - YARD - 1, z], [x + 1, SPAWN.y - YARD - 1, z + 1], 'stone_bricks');
  return plan.finish();
}

let blocks: readonly BlockEdit[] | undefined;

/** The blocks of the cottage, garden, well and dock at the spawn that lie in a chunk. */
export function homesteadIn(chunkX: number, chunkZ: number): BlockEdit[] {
  if (Math.max(Math.abs(chunkX), Math.abs(chunkZ)) > 2) return [];
  blocks ??= build();
  return blocks.filter(([[x, , z]]) => x >> 4 === chunkX && z >> 4 === chunkZ);
}
