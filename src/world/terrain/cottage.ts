import type { Blueprint } from './blueprint.ts';

const [WEST, EAST, NORTH, SOUTH] = [-10, -2, -4, 2];
const DOOR = -6;
const RIDGE = -1;
const RUBBLE = 'cobblestone cobblestone stone_bricks mossy_cobblestone';

function frame(plan: Blueprint): void {
  plan.fill([WEST - 1, 1, NORTH - 1], [EAST + 1, 4, SOUTH + 1], 'air');
  plan.fill([WEST, 0, NORTH], [EAST, 0, SOUTH], 'spruce_planks');
  plan.walls([WEST, 0, NORTH], [EAST, 1, SOUTH], RUBBLE);
  plan.walls([WEST, 2, NORTH], [EAST, 4, SOUTH], 'birch_planks');
  for (const x of [WEST, EAST]) {
    plan.fill([x, 4, NORTH], [x, 4, SOUTH], 'spruce_log[axis=z]');
    plan.fill([x, 2, RIDGE - 1], [x, 3, RIDGE + 1], 'glass_pane');
    for (const z of [NORTH, SOUTH]) plan.fill([x, 1, z], [x, 4, z], 'spruce_log');
  }
  for (const x of [DOOR - 3, DOOR + 2]) {
    for (const z of [NORTH, SOUTH]) plan.fill([x, 2, z], [x + 1, 3, z], 'glass_pane');
    plan.fill([x, 1, SOUTH + 1], [x + 1, 1, SOUTH + 1], 'spruce_slab[type=top]');
    plan.fill([x, 2, SOUTH + 1], [x + 1, 2, SOUTH + 1], 'potted_poppy potted_cornflower potted_dandelion');
  }
  plan.stack([DOOR, 1, SOUTH], 'oak_door[facing=north]');
  for (const x of [DOOR - 1, DOOR + 1]) plan.stack([x, 3, SOUTH + 1], 'wall_torch[facing=south]');
  for (const z of [RIDGE - 2, RIDGE + 2])
    plan.fill([EAST + 1, 2, z], [EAST + 1, 3, z], 'spruce_trapdoor[facing=east,open=true]');
  plan.fill([EAST + 1, 1, RIDGE - 1], [EAST + 1, 1, RIDGE + 1], 'oak_leaves');
}

function roof(plan: Blueprint): void {
  for (let step = 0; step < 4; step++) {
    const y = 4 + step;
    for (const [z, uphill, downhill] of [
      [NORTH - 1 + step, 'south', 'north'],
      [SOUTH + 1 - step, 'north', 'south'],
    ] as const) {
      plan.fill([WEST, y, z], [EAST, y, z], `brick_stairs[facing=${uphill}]`);
      for (const x of [WEST - 1, EAST + 1]) {
        plan.stack([x, y, z], `dark_oak_stairs[facing=${uphill}]`);
        if (step > 0) plan.stack([x, y - 1, z], `dark_oak_stairs[facing=${downhill},half=top]`);
      }
    }
    if (step > 0) for (const x of [WEST, EAST]) plan.fill([x, y, NORTH + step], [x, y, SOUTH - step], 'birch_planks');
  }
  plan.fill([WEST - 1, 7, RIDGE], [EAST + 1, 7, RIDGE], 'dark_oak_planks');
  plan.fill([WEST - 1, 8, RIDGE], [EAST + 1, 8, RIDGE], 'dark_oak_slab');
  for (const x of [WEST, EAST]) plan.stack([x, 5, RIDGE], 'light_blue_stained_glass');
  plan.stack([EAST + 1, 6, RIDGE], 'lantern[hanging=true]');
  plan.fill([WEST + 1, 2, RIDGE - 2], [WEST + 1, 9, RIDGE - 2], RUBBLE);
  plan.stack([WEST + 1, 10, RIDGE - 2], 'cobblestone_wall');

  // A dormer over the door.
  plan.stack([DOOR, 4, SOUTH + 1], 'dark_oak_slab[type=top]', 'air');
  plan.stack([DOOR, 5, SOUTH], 'glass');
  plan.fill([DOOR - 1, 5, SOUTH], [DOOR - 1, 5, SOUTH + 1], 'dark_oak_stairs[facing=east]');
  plan.fill([DOOR + 1, 5, SOUTH], [DOOR + 1, 5, SOUTH + 1], 'dark_oak_stairs[facing=west]');
  plan.fill([DOOR, 6, SOUTH], [DOOR, 6, SOUTH + 1], 'dark_oak_slab');
}

function furniture(plan: Blueprint): void {
  plan.stack([WEST + 1, 1, NORTH + 1], 'furnace[facing=south,lit=true]');
  plan.stack([WEST + 2, 1, NORTH + 1], 'crafting_table');
  plan.fill([DOOR - 1, 1, NORTH + 1], [DOOR + 1, 3, NORTH + 1], 'bookshelf');
  plan.stack([EAST - 1, 1, NORTH + 1], 'barrel[facing=up]', 'potted_fern');
  plan.stack([EAST - 1, 1, RIDGE], 'oak_fence', 'oak_pressure_plate');
  plan.stack([EAST - 1, 1, RIDGE + 1], 'oak_stairs[facing=south]');
  plan.fill([DOOR - 1, 1, RIDGE - 1], [DOOR + 1, 1, RIDGE + 1], 'red_carpet');
  plan.stack([DOOR, 1, RIDGE], 'yellow_carpet');
  plan.stack([DOOR, 4, RIDGE], 'lantern[hanging=true]', 'iron_chain', 'iron_chain');
  plan.stack([WEST + 1, 1, SOUTH - 1], 'barrel[facing=east]', 'lantern');
}

export function cottage(plan: Blueprint): void {
  frame(plan);
  roof(plan);
  furniture(plan);
}
