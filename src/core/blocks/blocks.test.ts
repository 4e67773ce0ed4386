import { describe, expect, test } from 'vitest';
import { DOWN, EAST, UP } from '../direction.ts';
import { AIR, BLOCKS, blockByName, blockOf, getValue, STATE_COUNT, withValue } from './registry.ts';
import { parseState, stateName, stateOf } from './state-names.ts';
import * as traits from './traits.ts';

describe('the block table', () => {
  test('starts with air, names each block once, and fits 16 bits', () => {
    expect(stateName(AIR)).toBe('minecraft:air');
    expect(new Set(BLOCKS.map(({ name }) => name)).size).toBe(BLOCKS.length);
    expect(STATE_COUNT).toBeLessThanOrEqual(2 ** 16);
  });

  test('reads every state back from its name', () => {
    const states = Array.from({ length: STATE_COUNT }, (_, state) => state);
    expect(states.filter((state) => stateOf(stateName(state)) !== state)).toEqual([]);
  });

  test("keeps every default within its block's states", () => {
    expect(BLOCKS.filter((block) => blockOf(block.defaultState) !== block)).toEqual([]);
  });

  test.each([
    'oak_stairs[facing=north,half=bottom,shape=straight,waterlogged=false]',
    'oak_log[axis=y]',
    'oak_door[facing=north,half=lower,hinge=left,open=false,powered=false]',
    'cobblestone_wall[east=none,north=none,south=none,up=true,waterlogged=false,west=none]',
    'hopper[enabled=true,facing=down]',
  ])('has the default %s', (name) => {
    expect(stateName(stateOf(name.split('[')[0]))).toBe(`minecraft:${name}`);
  });

  test('changes one property at a time, and passes over what a block lacks', () => {
    const stairs = withValue(stateOf('oak_stairs[half=top]'), 'facing', 'east');
    expect([getValue(stairs, 'facing'), getValue(stairs, 'half')]).toEqual(['east', 'top']);
    expect(withValue(stairs, 'facing', 'up')).toBe(stairs);
    expect(withValue(stairs, 'age', 1)).toBe(stairs);
    expect(blockByName('other:stone')).toBeUndefined();
  });

  test.each([
    ['stoen', "Unknown block 'stoen'"],
    ['stone[a=b]', "no property 'a': it has none"],
    ['oak_log[axis=w]', 'use x, y, z'],
    ['oak_log[axis=x,axis=y]', 'given twice'],
    ['oak_log[axis=x', 'is not a block'],
  ])('says what is wrong with %s', (text, cause) => {
    expect(parseState(text)).toEqual({ error: expect.stringContaining(cause) });
  });
});

describe('traits', () => {
  test.each([
    ['stone', 0, 15],
    ['glass', 0, 0],
    ['oak_leaves', 0, 1],
    ['oak_fence[waterlogged=true]', 0, 1],
    ['torch', 14, 0],
    ['soul_lantern', 10, 0],
    ['furnace[lit=true]', 13, 15],
    ['furnace', 0, 15],
    ['vault[vault_state=active]', 12, 1],
    ['vault[vault_state=ejecting]', 12, 1],
    ['vault[vault_state=inactive]', 12, 1],
    ['trial_spawner[trial_spawner_state=inactive]', 0, 1],
    ['trial_spawner[trial_spawner_state=waiting_for_players]', 4, 1],
    ['trial_spawner[trial_spawner_state=active]', 8, 1],
    ['glow_lichen[up=true]', 7, 0],
    ['glow_lichen', 0, 0],
    ['candle[lit=true,candles=3]', 9, 0],
  ])('%s gives %i light and takes %i', (name, emission, opacity) => {
    expect([traits.LIGHT_EMISSION[stateOf(name)], traits.LIGHT_OPACITY[stateOf(name)]]).toEqual([emission, opacity]);
  });

  test.each([
    ['dirt', 'stone', EAST, true],
    ['dirt', 'glass', EAST, false],
    ['glass', 'glass', EAST, true],
    ['glass', 'red_stained_glass', EAST, false],
    ['stone', 'oak_slab', UP, true],
    ['stone', 'moss_carpet', UP, true],
    ['stone', 'pale_moss_carpet[bottom=false,north=low]', UP, false],
    ['stone', 'oak_slab', DOWN, false],
    ['stone', 'oak_slab', EAST, false],
    ['stone_slab', 'oak_slab', EAST, true],
    ['stone_slab[type=top]', 'oak_slab', EAST, false],
  ] as const)('%s beside %s, towards %i, is hidden: %s', (state, neighbour, direction, hidden) => {
    expect(traits.isFaceHidden(stateOf(state), stateOf(neighbour), direction)).toBe(hidden);
  });
});
