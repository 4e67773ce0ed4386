import { expect, test } from 'vitest';
import { MOST_ALIKE } from '../../core/limits.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import { outlineOf } from '../testing/author.ts';
import { stateSpaceOf } from './blockstate.ts';
import { parseBlockstate } from './parse-blockstate.ts';
import { loadOver, only } from './testing/model-packs.ts';

const [STONE, DIRT, GLASS] = ['stone', 'dirt', 'glass'].map((name) => ({ model: `block/${name}` }));
const LOG = 'blockstates/oak_log.json';
const part = (when, apply = DIRT) => ({ multipart: [{ when, apply }] });

/** The looks along x, y and z, over a base that makes all three stone unless told otherwise. */
async function log(file, { base = { [LOG]: only('stone') }, resourceFormat = 97 } = {}) {
  const { look, problems } = await loadOver({ [LOG]: file }, { resourceFormat }, base);
  return [[...'xyz'].map((axis) => look(`oak_log[axis=${axis}]`)).join(), ...problems.map(outlineOf)];
}

test.each([
  [{ variants: { 'axis=x': DIRT } }, 'dirt,stone,stone'],
  [part({ axis: 'x|z' }), 'dirt,,dirt'],
  [part({ axis: '!x|y' }), ',dirt,dirt'],
  [part({ OR: [{ axis: 'x' }, { AND: [{ axis: '!x' }, { axis: '!y' }] }] }), 'dirt,,dirt'],
  [{ variants: { 'axis=y': STONE }, multipart: [{ apply: DIRT }, { apply: GLASS }] }, 'dirt+glass,stone,dirt+glass'],
])('%j draws %s', async (file, looks) => {
  expect(await log(file)).toEqual([looks]);
});

test('no more faults leave the parser than are ever listed', () => {
  const names = Array.from({ length: 2 * MOST_ALIKE }, (_, n) => `n${n}`);
  const variants = Object.fromEntries(
    names.flatMap((name, n) => [`${name}=1`, `axis=x,=${n}`].map((key) => [key, DIRT])),
  );
  const document = parseJsonText(JSON.stringify({ variants, ...part({ axis: names.join('|') }) }), 'strict');
  const { faults } = parseBlockstate(document, stateSpaceOf('minecraft:oak_log'), rulesFor(97));
  expect(faults.length).toBe(3 * MOST_ALIKE);
});

test('through 1.21.4, !a|b is neither', async () => {
  expect(await log(part({ axis: '!x|y' }), { resourceFormat: 46 })).toEqual([',,dirt']);
});

test('an overlapping key stops at the first contested state', async () => {
  const file = { variants: { 'axis=y': DIRT, '': GLASS } };
  expect(await log(file)).toEqual(['glass,glass,stone', `warning blockstate/overlap mine ${LOG}:6`]);
});

test.each(['normal', 'axis=w', ' axis=x'])('the key %j is skipped alone', async (key) => {
  const file = { variants: { [key]: GLASS, 'axis=z': DIRT } };
  const problem = `blockstate/unknown-variant mine ${LOG}:3`;
  expect(await log(file)).toEqual(['stone,stone,dirt', `warning ${problem}`]);
  expect(await log(file, { base: {} })).toEqual(['missingno,missingno,dirt', `error ${problem}`]);
});

test('states that no file covers are the cube', async () => {
  const result = await log({ variants: { 'axis=x': DIRT } }, { base: {} });
  expect(result).toEqual(['dirt,missingno,missingno', `error blockstate/uncovered-states mine ${LOG}:1`]);
});

test('an unknown name in a condition spoils every state', async () => {
  const result = await log(part({ axis: 'true' }));
  expect(result).toEqual(['missingno,missingno,missingno', `error blockstate/unknown-condition mine ${LOG}:5`]);
});

test.each([
  [{}, 1],
  [{ variants: {} }, 2],
  [{ multipart: [] }, 2],
  [part({}), 4],
  [part({ axis: 'x|' }), 5],
  [part({ OR: [], axis: 'x' }), 5],
  [only('dirt', { y: 45 }), 5],
  [only('dirt', { y: '90' }), 5],
  [only('Dirt'), 4],
  [{ variants: { '': [{ ...DIRT, weight: 0.5 }] } }, 6],
])('%j is skipped', async (file, line) => {
  expect(await log(file)).toEqual(['stone,stone,stone', `error blockstate/invalid mine ${LOG}:${line}`]);
});

test('booleans and integers are values, and states that look alike share one object', async () => {
  const { look, state } = await loadOver({ 'blockstates/candle.json': part({ lit: true, candles: 2 }) });
  expect([look('candle[lit=true,candles=2]'), look('candle[lit=true,candles=1]')]).toEqual(['dirt', '']);
  expect(state('candle[lit=true,candles=2,waterlogged=true]')).toBe(state('candle[lit=true,candles=2]'));
});

test('halves share a seed, and air draws nothing', async () => {
  const { state } = await loadOver({});
  expect(state('oak_door[half=upper]').seedOffset).toEqual([0, -1, 0]);
  expect(state('red_bed[part=foot,facing=east]').seedOffset).toEqual([1, 0, 0]);
  expect(state('air').parts).toEqual([]);
});
