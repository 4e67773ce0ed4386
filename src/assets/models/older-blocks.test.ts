import { expect, test } from 'vitest';
import { outlineOf } from '../testing/author.ts';
import { box, loadOver, only } from './testing/model-packs.ts';

const OLD = { resourceFormat: 15 };
const BASE = {
  'blockstates/grass.json': only('glass'),
  'blockstates/oak_slab.json': {
    variants: {
      'type=top': { model: 'block/glass' },
      'type=bottom': { model: 'block/dirt' },
      'type=double': { model: 'block/dirt' },
    },
  },
  'blockstates/red_bed.json': only('bed'),
  'models/block/bed.json': { textures: { particle: 'block/dirt' } },
};

test('an older version knows blocks by its own names, and ignores files for those that it lacks', async () => {
  const mine = { 'blockstates/short_grass.json': only('dirt'), 'blockstates/crafter.json': only('dirt') };
  const { look, problems } = await loadOver(mine, OLD, BASE);
  expect([look('short_grass'), look('crafter')]).toEqual(['glass', 'stone']);
  expect(problems.map(outlineOf)).toEqual(
    ['crafter', 'short_grass'].map((name) => `warning blockstate/unknown-block mine blockstates/${name}.json`),
  );
});

test('a block that it lacks is drawn as one of its kind, and a bed has no faces', async () => {
  const { look } = await loadOver({}, OLD, BASE);
  expect(['pale_oak_slab[type=top]', 'bush', 'red_bed'].map(look)).toEqual(['glass', 'glass', '']);
  expect((await loadOver({}, {}, BASE)).look('bush')).toBe('missingno');
});

test('it takes text after a blockstate but no comment, and UVs outside a texture', async () => {
  const mine = {
    'blockstates/stone.json': '{"variants": {"": {"model": "block/wide"}}}}',
    'blockstates/dirt.json': '// Mine\n{"variants": {"": {"model": "block/wide"}}}',
    'models/block/wide.json': {
      textures: { all: 'block/glass', particle: '#all' },
      elements: [box({}, { uv: [0, 0, 20, 16] })],
    },
  };
  const { look, problems } = await loadOver(mine, OLD);
  expect([look(), ...problems.map(outlineOf)]).toEqual([
    'glass',
    'error json/comment mine blockstates/dirt.json:1',
    'info model/uv-out-of-range mine models/block/wide.json:21',
  ]);
});

test('it lacks the states that its blocks gained later', async () => {
  const base = { 'blockstates/note_block.json': only('dirt'), 'blockstates/barrier.json': only('dirt') };
  const apply = { model: 'block/glass' };
  const mine = {
    'blockstates/note_block.json': { variants: { 'instrument=harp': apply, 'instrument=trumpet': apply } },
    'blockstates/barrier.json': { multipart: [{ when: { waterlogged: true }, apply }] },
  };
  const codesIn = async (settings) => (await loadOver(mine, settings, base)).problems.map(({ code }) => code).sort();
  expect(await codesIn(OLD)).toEqual(['blockstate/unknown-condition', 'blockstate/unknown-variant']);
  expect(await codesIn({ resourceFormat: 84 })).toEqual([]);
});
