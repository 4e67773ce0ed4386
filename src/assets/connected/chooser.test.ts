import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTION_NAMES } from '../../core/direction.ts';
import { positionSeed } from '../models/weighted-pick.ts';
import { CTM_TILES } from './methods.ts';
import { placeHash } from './place-hash.ts';
import { choose } from './testing/rules.ts';

const CTM = 'matchBlocks=glass;tiles=0-46';

/** Rows from the top, as seen from the south. */
function wall(rows, block = 'glass') {
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? `${x},${-y || 0},0` : [])));
  return Object.fromEntries(cells.map((at) => [at, block]));
}

const tilesOn = (rule, blocks, face = 'south', more?) =>
  Object.keys(blocks)
    .map((at) => choose(rule, blocks, at, face, more).tile ?? '-')
    .join(' ');

test('the 256 masks fall on the 47 tiles of the template', () => {
  const table = `0→0 16→1 17→2 1→3 20→4 5→5 84→6 21→7 117→8 93→9 215→10 245→11 4→12 28→13 31→14 7→15 80→16 65→17 81→18
    69→19 213→20 87→21 95→22 125→23 68→24 124→25 255→26 199→27 92→28 23→29 116→30 29→31 247→32 253→33 119→34 221→35
    64→36 112→37 241→38 193→39 113→40 197→41 209→42 71→43 223→44 127→45 85→46`;
  for (const pair of table.split(/\s+/))
    expect(`${Number.parseInt(pair, 10)}→${CTM_TILES[Number.parseInt(pair, 10)]}`).toBe(pair);
  expect(new Set(CTM_TILES).size).toBe(47);
});

test('ctm: a wall from either side, a plus sign, and a lone diagonal', () => {
  const square = wall(['###', '###', '###']);
  expect(tilesOn(CTM, square)).toBe('13 14 15 25 26 27 37 38 39');
  expect(tilesOn(CTM, square, 'north')).toBe('15 14 13 27 26 25 39 38 37');
  expect(tilesOn(CTM, wall(['.#.', '###', '.#.']))).toBe('12 1 46 3 36');
  expect(tilesOn(CTM, wall(['#.', '.#']))).toBe('0 0');
});

test.each([
  ['north', '1,0,0', '0,-1,0'],
  ['south', '-1,0,0', '0,-1,0'],
  ['west', '0,0,-1', '0,-1,0'],
  ['east', '0,0,1', '0,-1,0'],
  ['up', '-1,0,0', '0,0,1'],
  ['down', '-1,0,0', '0,0,-1'],
])('the %s face has its left at %s and its down at %s', (face, left, down) => {
  for (const orient of ['texture', 'none', 'state_axis']) {
    const tileWith = (at) => choose(`${CTM};orient=${orient}`, { '0,0,0': 'glass', [at]: 'glass' }, '0,0,0', face).tile;
    expect([tileWith(left), tileWith(down)]).toEqual(['3', '12']);
  }
});

test('innerSeams parts a face from a neighbour that has another in front', () => {
  const blocks = { '0,0,0': 'glass', '1,0,0': 'glass', '1,0,1': 'glass' };
  expect(choose(CTM, blocks, '0,0,0', 'south').tile).toBe('1');
  expect(choose(`${CTM};innerSeams=true`, blocks, '0,0,0', 'south').tile).toBe('0');
});

test('connect goes by block, state or tile', () => {
  const blocks = { '0,0,0': 'furnace', '1,0,0': 'furnace[lit=true]', '-1,0,0': 'dropper' };
  const tileBy = (keys) =>
    choose(`method=horizontal;tiles=0-3;${keys}`, blocks, '0,0,0', 'south', {
      spriteOn: () => 'minecraft:block/furnace',
    }).tile;
  expect(tileBy('matchBlocks=furnace')).toBe('0');
  expect(tileBy('matchBlocks=furnace;connect=state')).toBe('3');
  expect(tileBy('matchBlocks=furnace;connect=tile')).toBe('1');
  expect(tileBy('matchTiles=furnace')).toBe('1');
});

test("a mod's blocks are matched, joined and turned as the game's are", () => {
  const row = { '-1,0,0': 'mod:case', '0,0,0': 'mod:pipe[axis=x,wet=true]', '1,0,0': 'mod:pipe[axis=y,wet=false]' };
  const tilesBy = (keys) => tilesOn(`method=horizontal;tiles=0-3;${keys}`, row);
  expect(tilesBy('matchBlocks=mod:pipe')).toBe('- 0 2');
  expect(tilesBy('matchBlocks=mod:pipe;connect=state')).toBe('- 3 3');
  expect(tilesBy('matchBlocks=mod:pipe:wet=true:axis=x,z mod:case stone')).toBe('3 0 -');
  expect(tilesOn('method=fixed;tiles=0;matchBlocks=mod:pipe;faces=top', row, 'west')).toBe('- 0 -');
  const spill = 'method=overlay;tiles=0-16;matchBlocks=sand;connectBlocks=mod:moss';
  const ground = { '0,0,0': 'sand', '0,0,-1': 'mod:moss', '0,0,1': 'mod:case' };
  expect(choose(spill, ground, '0,0,0', 'up').overlays).toEqual(['15']);
});

test('ctm_compact chooses by quarter, or whole where ctm.<n> says so', () => {
  const [rule, blocks] = ['method=ctm_compact;matchBlocks=glass;tiles=0-5', wall(['##', '##'])];
  expect(choose(rule, blocks, '0,0,0', 'south').quarters).toEqual(['0', '3', '2', '1']);
  expect(choose(`${rule};ctm.13=5`, blocks, '0,0,0', 'south')).toMatchObject({ tile: '5', quarters: undefined });
  expect(choose(rule, wall(['.#.', '###', '.#.']), '1,-1,0', 'south').tile).toBe('4');
});

test('rows and columns', () => {
  const [row, column] = [wall(['###']), wall(['#', '#', '#'])];
  const by = (method, last) => `method=${method};matchBlocks=glass;tiles=0-${last}`;
  expect(tilesOn(by('horizontal', 3), row)).toBe('0 1 2');
  expect(tilesOn(by('bookshelf', 3), row, 'north')).toBe('2 1 0');
  expect(tilesOn(by('vertical', 3), column)).toBe('2 1 0');
  expect(tilesOn(by('h+v', 6), column)).toBe('6 5 4');
  expect(tilesOn(by('h+v', 6), wall(['#.', '##']))).toBe('3 0 2');
  expect(tilesOn(by('v+h', 6), row)).toBe('4 5 6');
  expect(tilesOn(by('v+h', 6), wall(['#.', '##']))).toBe('2 0 3');
  expect(tilesOn(by('top', 0), column)).toBe('- 0 0');
  expect(tilesOn(by('top', 0), column, 'down')).toBe('- - -');
});

test('a lying log joins along its length, and its faces turn with it', () => {
  const logs = wall(['###'], 'oak_log[axis=x]');
  const rule = 'method=vertical;matchBlocks=oak_log;tiles=0-3';
  // A quarter turn about x, then one about y.
  expect(tilesOn(rule, logs, 'south', { pose: 5 })).toMatch(/^(0 1 2|2 1 0)$/);
  expect(tilesOn(`${rule};orient=none`, logs, 'south', { pose: 5 })).toBe('3 3 3');
  expect(tilesOn(`${rule};orient=state_axis`, logs)).toBe('2 1 0');
  expect(tilesOn('method=top;matchBlocks=oak_log;tiles=0', logs)).toBe('0 0 -');
  const facesOf = (axis, faces) =>
    DIRECTION_NAMES.filter(
      (face) =>
        choose(
          `method=fixed;matchBlocks=oak_log;tiles=0;faces=${faces}`,
          { '0,0,0': `oak_log[axis=${axis}]` },
          '0,0,0',
          face,
        ).tile,
    ).join();
  expect(['top', 'bottom', 'east', 'west'].map((faces) => facesOf('x', faces))).toEqual(['west', 'east', 'up', 'down']);
  expect(['top', 'bottom', 'south', 'north'].map((faces) => facesOf('z', faces))).toEqual([
    'north',
    'south',
    'up',
    'down',
  ]);
  expect(facesOf('y', 'sides')).toBe('north,south,west,east');
});

test('repeat', () => {
  const facesBy = (more) =>
    DIRECTION_NAMES.map(
      (face) =>
        choose(
          `method=repeat;width=3;height=2;tiles=0-5;matchBlocks=stone;${more}`,
          { '3,65,-2': 'stone' },
          '3,65,-2',
          face,
        ).tile,
    ).join(' ');
  expect(facesBy('')).toBe('3 0 5 3 4 4');
  expect(facesBy('symmetry=opposite')).toBe('3 3 5 5 4 4');
});

test.each([
  ['0,0,0', 'down', 0, 984951887, '3', '1'],
  ['1,64,-3', 'up', 0, -995876237, '1', '0'],
  ['-20,70,15', 'north', 2, -2106542866, '2', '2'],
])('random at %s, %s', (at, face, loops, hash, ofFour, weighted) => {
  const tileBy = (keys) =>
    choose(`method=random;matchBlocks=stone;randomLoops=${loops};${keys}`, { [at]: 'stone' }, at, face).tile;
  expect(placeHash(...at.split(',').map(Number), DIRECTION_NAMES.indexOf(face), loops)).toBe(hash);
  expect([tileBy('tiles=0-3'), tileBy('tiles=0-2;weights=10 1 2')]).toEqual([ofFour, weighted]);
});

test('the hash in halves equals the hash in 64 bits', () => {
  const golden = 0x9e3779b97f4a7c15n;
  const mix = (value, shift, factor) =>
    BigInt.asUintN(64, (BigInt.asUintN(64, value) ^ (BigInt.asUintN(64, value) >> shift)) * factor);
  const far = fc.integer({ min: -3e7, max: 3e7 });
  fc.assert(
    fc.property(far, fc.integer({ min: -64, max: 320 }), far, fc.nat(5), fc.nat(9), (x, y, z, face, loops) => {
      const salt = mix(
        mix(mix(golden * BigInt(1 + face), 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn),
        31n,
        1n,
      );
      const start = (BigInt(positionSeed(x, y, z)) ^ salt) + golden * BigInt(1 + loops);
      const whole = mix(mix(start, 33n, 0x62a9d9ed799705f5n), 28n, 0xcb24d0a5c88c35b3n);
      expect(placeHash(x, y, z, face, loops)).toBe(Number(BigInt.asIntN(32, whole >> 32n)));
    }),
  );
});

test('symmetry makes faces agree, and linked makes a column of three agree', () => {
  const rule = 'method=random;matchBlocks=glass;tiles=0-999';
  const kinds = (keys) => new Set(DIRECTION_NAMES.map((face) => tilesOn(`${rule};${keys}`, wall(['#']), face))).size;
  expect(['', 'symmetry=opposite', 'symmetry=all'].map(kinds)).toEqual([6, 3, 1]);
  const [top, ...lower] = tilesOn(`${rule};linked=true`, wall(['#', '#', '#', '#'])).split(' ');
  expect(new Set(lower).size).toBe(1);
  expect(top).not.toBe(lower[0]);
});

test('overlay: grass spills onto the top of sand', () => {
  const rule = 'method=overlay;matchBlocks=sand;connectBlocks=grass_block;tiles=0-16';
  const on = (blocks, keys = rule) => choose(keys, { '0,0,0': 'sand', ...blocks }, '0,0,0', 'up').overlays.join(' ');
  const grass = (...places) => Object.fromEntries(places.map((at) => [at, 'grass_block']));
  const [north, south, west, east] = ['0,0,-1', '0,0,1', '-1,0,0', '1,0,0'];
  expect(on(grass(north))).toBe('15');
  expect(on(grass(north, west))).toBe('11');
  expect(on({ ...grass('1,0,-1'), [north]: 'sand' })).toBe('14');
  expect(on({ ...grass(north), '0,1,-1': 'stone' })).toBe('');
  expect(on(grass('1,0,-1'))).toBe('');
  expect(on(grass(north, west, '1,0,1'))).toBe('11 0');
  expect(on(grass(west, east))).toBe('9 7');
  expect([on(grass(west, south, east)), on(grass(north, west, south, east))]).toEqual(['5', '8']);
  expect(on({ [north]: 'stone' })).toBe('');
  const byTile = 'method=overlay;matchBlocks=sand;connectTiles=stone oak_slab;tiles=0-16';
  expect(on({ [north]: 'stone', [west]: 'dirt', [east]: 'oak_slab' }, byTile)).toBe('15');
});

const fixed = (tile, keys = 'matchBlocks=glass', method = 'fixed') => `method=${method};tiles=${tile};${keys}`;
const onGlass = (rules, more?) => choose(rules, { '0,5,0': 'glass' }, '0,5,0', 'south', more);

test('overlays stack until a rule replaces; <skip> passes on and <default> ends the search', () => {
  const over = (tile) => fixed(tile, undefined, 'overlay_fixed');
  expect(onGlass([over('a'), over('<skip>'), over('b'), fixed('c'), over('d')])).toMatchObject({
    tile: 'c',
    overlays: ['a', 'b'],
  });
  expect(onGlass([fixed('<skip>'), fixed('b')]).tile).toBe('b');
  expect(onGlass([fixed('<default>'), fixed('b')]).tile).toBeUndefined();
  expect(onGlass('method=overlay_ctm;matchBlocks=glass;tiles=0-46')).toMatchObject({
    tile: undefined,
    overlays: ['0'],
  });
});

test('a tile is matched again, three more times at most, and not by ctm_compact', () => {
  const steps = [1, 2, 3, 4].map((step) => fixed(step, `matchTiles=./${step - 1}`));
  expect(onGlass([...steps, fixed(0), fixed('other')]).tile).toBe('3');
  expect(onGlass([fixed('5-9', 'matchTiles=./0', 'ctm_compact'), fixed(0)]).tile).toBe('0');
});

test.each([
  ['biomes=desert plains', {}, true],
  ['biomes=!desert plains', {}, false],
  ['biomes=!desert', {}, true],
  ['heights=(-10)-4 6', {}, false],
  ['heights=(-10)-5', {}, true],
  ['minHeight=6', {}, false],
  ['maxHeight=5', {}, true],
  ['name=Tom', {}, false],
  ['name=Tom', { name: 'Tom' }, true],
  ['name=!Tom', { name: 'Tom' }, false],
  ['name=ipattern:*o*ar?', { name: 'gOld bars' }, true],
  ['name=pattern:*o*ar?', { name: 'gOld bars' }, false],
  ['name=iregex:g.*S', { name: 'Gold bars' }, true],
  ['name=regex:(a|aa)+b', { name: 'a'.repeat(200) }, false],
  ['name=regex:([A-z]+ ?)+', { name: 'Gold bars' }, true],
  ['name=regex:old', { name: 'Gold bars' }, false],
  ['matchTiles=stone', {}, false],
  ['matchTiles=stone textures/block/glass.png', {}, true],
])('%s with %o: %s', (keys, site, holds) => {
  expect(onGlass(fixed('a', `matchBlocks=glass;${keys}`), site).tile).toBe(holds ? 'a' : undefined);
});
