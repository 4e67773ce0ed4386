import { mat4, vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { AIR, BLOCKS, STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateName, stateOf } from '../../core/blocks/state-names.ts';
import { ENTITY_DRAWN, FLAGS } from '../../core/blocks/traits.ts';
import { boundsOf } from '../displays/bounds.ts';
import { placed } from '../items/transforms.ts';
import { listFixtureLooks } from './list-looks.ts';
import { blockLook } from './looks.ts';

const rounded = (values) => Array.from(values, (value: number) => Math.round(value * 1000) / 1000 + 0);
const extent = (pieces) => boundsOf(placed(pieces, mat4.create()));
const spawning = (id) => ({ spawn_potentials: [{ data: { entity: { id } }, weight: 1 }] });

function look(name, site = {}, resourceFormat = 97) {
  const state = typeof name === 'string' ? stateOf(name) : name;
  const assets = { resourceFormat, drawnAs: Number, registries: { trial_spawner: { 'mine:hard': spawning('husk') } } };
  const made = blockLook({ state, block: [0, 0, 0], since: 0, near: () => AIR, ...site }, assets as never);
  const sight = { eye: [0, 0, 9], camera: { yaw: 0, pitch: 0 } } as const;
  return { ...made, at: (time) => [...(made.still ?? []), ...(made.moving?.({ ...sight, time }) ?? [])] };
}

test('every state that has no model of its own is drawn', () => {
  const states = Array.from({ length: STATE_COUNT }, (_, state) => state).filter(
    (state) => FLAGS[state] & ENTITY_DRAWN,
  );
  expect(states.filter((state) => look(state).at(0).length === 0).map(stateName)).toEqual([]);
  const older = BLOCKS.filter(({ path }) => /_(bed|sign)$/.test(path));
  expect(older.filter(({ defaultState }) => look(defaultState, {}, 15).at(0).length === 0)).toEqual([]);
});

test('a lid opens in ten ticks, and closes again', () => {
  const tops = (name, kind) =>
    rounded([100, 110, 200].map((time) => extent(look(name, { action: { kind, tick: 100 } }).at(time)).max[1]));
  expect(tops('chest', 'open')).toEqual([0.875, 1.5, 1.5]);
  expect(tops('shulker_box', 'close')).toEqual([1.499, 1, 1]);
});

test("a double chest's halves know of each other", () => {
  const twins = ['left', 'right'].map((type) => rounded(look(`chest[facing=north,type=${type}]`).twin));
  expect(twins.flat()).toEqual([1, 0, 0, -1, 0, 0]);
});

test('a bell swings away from the blow, and comes to rest', () => {
  const bell = look('bell', { action: { kind: 'ring', tick: 0, side: 4 } });
  expect(extent(bell.at(4)).max[0]).toBeGreaterThan(0.8);
  expect([bell.until, ...rounded([extent(bell.at(50)).max[0]])]).toEqual([50, 0.75]);
});

test.each([
  ['oak_sign', 'front_text', [8, 16.666, 8.747]],
  ['oak_wall_sign[facing=south]', 'front_text', [8, 11.666, 1.747]],
  ['oak_wall_sign[facing=south]', 'back_text', [8, 11.666, 0.253]],
  ['oak_wall_hanging_sign[facing=east]', 'front_text', [9.168, 8.93, 8]],
])('%s begins its %s at %j', (name, side, pixels) => {
  const [{ matrix }] = look(name, { data: { [side]: { messages: ['a'] } } }).texts;
  expect(rounded(vec3.scale([0, 0, 0], mat4.getTranslation([0, 0, 0], matrix), 16))).toEqual(pixels);
});

test("a sign's dye is dark until it glows", () => {
  const ink = (color, has_glowing_text) =>
    look('oak_sign', { data: { front_text: { messages: ['a'], color, has_glowing_text } } }).texts[0];
  expect([ink('orange', 0), ink('orange', 1), ink('black', 1)]).toMatchObject([
    { color: 0x66290c },
    { color: 0xff681f, glow: { outline: 0x66290c, range: 16 } },
    { color: 0, glow: { outline: 0xf0ebcc, range: Infinity } },
  ]);
});

test("a beacon needs its pyramid and the sky, and mixes its glass's colours", () => {
  const colors = (column, base = 'gold_block') => {
    const near = (_, dy) => stateOf(dy < 0 ? base : (column[dy] ?? 'air'));
    const cores = look('beacon', { near })
      .at(0)
      .filter(({ pipeline }) => pipeline === 'beaconCore');
    return cores.map(({ color }) => color);
  };
  expect(colors({ 2: 'red_stained_glass', 5: 'blue_stained_glass_pane' })).toEqual([0xf9fffe, 0xb02e26, 0x763968]);
  expect([colors({}, 'stone'), colors({ 200: 'stone' }), colors({ 9: 'bedrock' })]).toEqual([[], [], [0xf9fffe]]);
});

test("the listed looks reach a conduit's every texture, by the version's names", () => {
  const files = listFixtureLooks({ resourceFormat: 15, list: () => [], has: () => true }).flatMap((each) => each.files);
  const conduit = ['base', 'cage', 'wind', 'wind_vertical', 'open_eye', 'closed_eye'].map((name) => `conduit/${name}`);
  const names = [
    ...conduit,
    'beacon_beam',
    'end_gateway_beam',
    'enchanting_table_book',
    'signs/hanging/oak',
    'bed/red',
  ];
  expect(files).toEqual(expect.arrayContaining(names.map((name) => `minecraft:textures/entity/${name}.png`)));
});

test("a trial spawner's mob comes from its configuration, written out or named", () => {
  const data = { normal_config: spawning('zombie'), ominous_config: 'mine:hard' };
  const spawns = ['false', 'true'].map((ominous) => look(`trial_spawner[ominous=${ominous}]`, { data }).spawns);
  expect(spawns).toEqual([{ id: 'zombie' }, { id: 'husk' }]);
  expect(look('trial_spawner', { data: { normal_config: 'mine:none' } }).spawns).toBeUndefined();
});
