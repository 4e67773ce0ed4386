import { describe, expect, test } from 'vitest';
import { BLOCKS, type Block, blockByName, blockOf } from '../../core/blocks/registry.ts';
import { stateName, stateOf } from '../../core/blocks/state-names.ts';
import { FLAGS, INVISIBLE, SOLID } from '../../core/blocks/traits.ts';
import { DIRECTIONS, type Direction, DOWN, EAST, NORTH, UP } from '../../core/direction.ts';
import { connected } from '../connections.ts';
import { MAX_Y, stepped, type Vec3 } from '../coordinates.ts';
import { collapse, supported } from '../support/support.ts';
import { Scene } from '../testing/scene.ts';
import { breaking, using } from './interact.ts';
import { placing } from './place.ts';

const anySoil = (state, tag) => tag.startsWith('supports_') && blockOf(state).path !== 'air';

/** A click by a player who looks south. `height` is within the clicked block. */
function place(scene: Scene, name: string, block: Vec3, face: Direction, { height = 0.25, pitch = 0 } = {}) {
  const point: Vec3 = [block[0] + 0.75, block[1] + height, block[2] + 0.5];
  const edits = placing(scene, blockByName(name) as Block, { block, face, point }, { yaw: 0, pitch }, anySoil);
  scene.apply(edits);
  return edits;
}

describe('placing', () => {
  test.each([
    ['oak_stairs', NORTH, {}, 'oak_stairs[facing=south,half=bottom]'],
    ['oak_stairs', NORTH, { height: 0.75 }, 'oak_stairs[facing=south,half=top]'],
    ['oak_slab', DOWN, {}, 'oak_slab[type=top]'],
    ['oak_log', EAST, {}, 'oak_log[axis=x]'],
    ['furnace', UP, { pitch: 80 }, 'furnace[facing=north]'],
    ['barrel', UP, { pitch: 80 }, 'barrel[facing=up]'],
    ['observer', NORTH, {}, 'observer[facing=south]'],
    ['torch', UP, {}, 'torch'],
    ['soul_torch', EAST, {}, 'soul_wall_torch[facing=east]'],
    ['oak_hanging_sign', EAST, {}, 'oak_wall_hanging_sign[facing=north]'],
    ['oak_sign', UP, {}, 'oak_sign[rotation=8]'],
    ['lantern', DOWN, {}, 'lantern[hanging=true]'],
    ['ladder', EAST, {}, 'ladder[facing=east]'],
    ['hopper', EAST, {}, 'hopper[facing=west]'],
    ['stone_button', DOWN, {}, 'stone_button[face=ceiling,facing=south]'],
    ['oak_trapdoor', EAST, { height: 0.75 }, 'oak_trapdoor[facing=east,half=top]'],
    ['vine', EAST, {}, 'vine[west=true]'],
  ] as const)('%s against side %i with %o gives %s', (name, face, click, expected) => {
    const [[position, state]] = place(new Scene().put([0, 5, 0], 'stone'), name, [0, 5, 0], face, click);
    expect([position, stateName(state)]).toEqual([stepped([0, 5, 0], face), stateName(stateOf(expected))]);
  });

  test('every block can be put against some side, and one that needs no support against all', () => {
    const scene = new Scene().put([0, 5, 0], 'stone');
    const against = (block: Block, face: Direction) =>
      placing(scene, block, { block: [0, 5, 0], face, point: [0, 5, 0] }, { yaw: 90, pitch: 0 }, anySoil);
    const fits = (block: Block) =>
      DIRECTIONS.some((face) => against(block, face).some(([, state]) => blockOf(state) === block));
    // These need a leaf above, a piston, soul soil, and water beside their soil.
    const misfits = BLOCKS.filter((block) => !fits(block)).map(({ path }) => path);
    expect(misfits.sort()).toEqual(['big_dripleaf_stem', 'piston_head', 'soul_fire', 'sugar_cane']);
    const free = BLOCKS.filter((block) => supported(scene, [[9, 9, 9], block.defaultState], anySoil) !== undefined);
    expect(free.filter((block) => DIRECTIONS.some((face) => against(block, face).length === 0))).toEqual([]);
    const loose = free.filter(
      (block) => !(FLAGS[block.defaultState] & (SOLID | INVISIBLE)) && !block.path.endsWith('wall_hanging_sign'),
    );
    expect(loose.map(({ path }) => path).sort()).toEqual([
      'cobweb',
      'end_gateway',
      'end_portal',
      'nether_portal',
      'powder_snow',
      'tripwire',
    ]);
  });

  test('slabs double and candles gather', () => {
    const scene = new Scene().put([0, 0, 0], 'oak_slab').put([2, 0, 0], 'candle[candles=3]');
    place(scene, 'oak_slab', [0, 0, 0], UP);
    place(scene, 'candle', [2, 0, 0], EAST);
    place(scene, 'candle', [2, 0, 0], EAST);
    expect(scene.nameAt(0, 0, 0)).toContain('type=double');
    expect([scene.nameAt(2, 0, 0), scene.nameAt(3, 0, 0)]).toEqual([
      expect.stringContaining('candles=4'),
      expect.stringContaining('candles=1'),
    ]);
  });

  test('doors and beds take two cells or none, and two doors make a pair', () => {
    const scene = new Scene().put([5, 1, 0], 'stone').put([0, MAX_Y - 1, 0], 'stone');
    place(scene, 'oak_door', [1, -1, 0], UP);
    place(scene, 'oak_door', [0, -1, 0], UP);
    place(scene, 'red_bed', [3, -1, 0], UP);
    expect(scene.nameAt(1, 1, 0)).toContain('facing=south,half=upper,hinge=left');
    expect(scene.nameAt(0, 1, 0)).toContain('hinge=right');
    expect(scene.nameAt(3, 0, 1)).toContain('part=head');
    expect(place(scene, 'oak_door', [5, -1, 0], UP)).toEqual([]);
    expect(place(scene, 'oak_door', [0, MAX_Y - 1, 0], UP)).toEqual([]);
  });

  test('a block takes the place of tall grass, top and all', () => {
    const scene = new Scene().put([0, 0, 0], 'tall_grass').put([0, 1, 0], 'tall_grass[half=upper]');
    place(scene, 'stone', [0, 0, 0], NORTH);
    expect([scene.nameAt(0, 0, 0), scene.nameAt(0, 1, 0)]).toEqual(['stone', 'air']);
  });

  test('a fence put into water holds it, and leaves it when broken', () => {
    const scene = new Scene().put([0, 0, 0], 'water');
    place(scene, 'oak_fence', [0, -1, 0], UP);
    expect(scene.nameAt(0, 0, 0)).toContain('waterlogged=true');
    expect(scene.apply(breaking(scene, [0, 0, 0])).nameAt(0, 0, 0)).toBe('water[level=0]');
  });
});

describe('joining', () => {
  const [north, east, south, up] = [
    [0, 0, -1],
    [1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ] as const;

  test.each<[string, [Vec3, string][], string]>([
    [
      'oak_fence',
      [
        [north, 'birch_fence'],
        [east, 'stone'],
        [south, 'oak_leaves'],
      ],
      'north=true,east=true',
    ],
    [
      'oak_fence',
      [
        [north, 'nether_brick_fence'],
        [east, 'oak_fence_gate'],
        [south, 'oak_fence_gate'],
      ],
      'east=true',
    ],
    [
      'glass_pane',
      [
        [north, 'iron_bars'],
        [east, 'glass'],
        [south, 'oak_slab'],
      ],
      'north=true,east=true',
    ],
    [
      'brick_wall',
      [
        [north, 'stone'],
        [south, 'tuff_wall'],
      ],
      'north=low,south=low,up=false',
    ],
    [
      'brick_wall',
      [
        [north, 'stone'],
        [east, 'stone'],
        [up, 'stone'],
      ],
      'north=tall,east=tall,up=true',
    ],
    ['oak_stairs', [[north, 'oak_stairs[facing=west]']], 'shape=outer_left'],
    ['oak_stairs', [[south, 'stone_stairs[facing=east]']], 'shape=inner_right'],
    [
      'oak_stairs',
      [
        [north, 'oak_stairs[facing=west]'],
        [east, 'oak_stairs'],
      ],
      'shape=straight',
    ],
    ['oak_stairs', [[north, 'oak_stairs[facing=west,half=top]']], 'shape=straight'],
    ['grass_block', [[up, 'snow']], 'snowy=true'],
  ])('%s beside %j has %s', (name, neighbours, values) => {
    const scene = new Scene();
    for (const [position, neighbour] of neighbours) scene.put(position, neighbour);
    expect(stateName(connected(scene, [0, 0, 0], stateOf(name)))).toBe(stateName(stateOf(`${name}[${values}]`)));
  });
});

describe('using and breaking', () => {
  const withDoor = () => new Scene().put([0, 0, 0], 'oak_door').put([0, 1, 0], 'oak_door[half=upper]');

  test('both halves of a door swing, and stone does nothing', () => {
    const scene = withDoor();
    expect(scene.apply(using(scene, [0, 1, 0])).nameAt(0, 0, 0)).toContain('half=lower,hinge=left,open=true');
    expect(using(scene, [0, -1, 0])).toEqual([]);
  });

  test('a block takes with it what it held, and no more', () => {
    const scene = withDoor().put([0, -2, 0], 'lantern[hanging=true]').put([1, 0, 0], 'poppy');
    const edits = breaking(scene, [0, -1, 0]);
    const broken = [...edits, ...collapse(scene, edits, anySoil).edits].map(([[x, y]]) => `${x},${y}`);
    expect(broken.sort()).toEqual(['0,-1', '0,-2', '0,0', '0,1']);
  });
});
