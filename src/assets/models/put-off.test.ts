import { expect, test, vi } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { author, outlineOf } from '../testing/author.ts';
import { modelsListener } from './listener.ts';
import { BASE, box, cubeOf, holed, only, opaque } from './testing/model-packs.ts';

const itemOf = (model) => ({ model: { type: 'model', model } });
const flat = (layer0) => ({ parent: 'builtin/generated', textures: { layer0 } });
const TRIMS = {
  type: 'paletted_permutations',
  textures: ['trims/stick'],
  palette_key: 'key',
  permutations: { gold: 'gold' },
};
const VANILLA = {
  ...BASE,
  'models/block/shape.json': { elements: [box()] },
  'models/block/cube.json': { parent: 'block/shape', textures: { particle: '#all' } },
  'atlases/items.json': { sources: [...BASE['atlases/items.json'].sources, TRIMS] },
  'textures/trims/stick.png': opaque(),
  'textures/palettes/key.png': opaque(),
  'textures/palettes/gold.png': opaque(0xffcc00),
  'items/stick.json': itemOf('item/stick'),
  'models/item/stick.json': flat('item/stick'),
  'items/blaze_rod.json': itemOf('item/trimmed'),
  'models/item/trimmed.json': flat('trims/stick_gold'),
};

function trusting() {
  const trust = { onFault: vi.fn() };
  const { save, reload } = author([atlasesListener, modelsListener]);
  return { trust, save: (edits) => save(edits, { trust }), reload, judge: () => reload({ cold: true }) };
}

const stone = ({ value }) => value.blocks.forState(stateOf('stone'));
const looksOf = (loaded) => ({
  stone: stone(loaded),
  items: [...loaded.value.items.definitions]
    .sort()
    .map(([id, { packed, mentions }]) => [
      id,
      packed,
      mentions.map(({ model }) => loaded.value.items.models.get(model).appearance),
    ]),
  problems: loaded.problems,
});

test.each([
  ['a repaint', { 'textures/block/stone.png': holed() }, false],
  ["a namespace's own item", { 'assets/a/items/b.json': itemOf('block/stone') }, false],
  ['its faults', { 'assets/a/items/b.json': itemOf('block/cube'), 'assets/a/models/c.json': '{' }, true],
  ['a broken image', { 'textures/block/stone.png': 'no image' }, true],
  ['a broken palette', { 'textures/palettes/gold.png': 'no image' }, true],
  ['a model that a block of the base names', { 'models/block/stone.json': cubeOf('block/absent') }, true],
  ['one that an item names', { 'models/item/stick.json': '{' }, true],
  ["a grandparent of the base's", { 'models/block/shape.json': { elements: [box({}, { texture: '#other' })] } }, true],
  ['a sound one', { 'models/block/shape.json': { elements: [box({ to: [8, 8, 8] })] } }, false],
  ['a parent that breaks its children', { 'models/block/cube.json': { parent: 'block/stone' } }, true],
  [
    'a filter of sprites',
    { 'atlases/blocks.json': { sources: [{ type: 'filter', pattern: { path: 'x|.*one' } }] } },
    true,
  ],
])('with %s, a trusted base gives the looks and problems of a judged one', async (_, mine, isFaulty) => {
  const { trust, save, judge } = trusting();
  expect((await save({ vanilla: VANILLA })).problems).toEqual([]);
  const trusted = looksOf(await save({ mine }));
  expect(trusted).toEqual(looksOf(await judge()));
  expect(trusted.problems.length > 0).toBe(isFaulty);
  expect(trust.onFault).not.toHaveBeenCalled();
});

test.each([
  ['blockstates/stone.json', '{', stone],
  ['blockstates/stone.json', only('absent'), stone],
  ['models/block/cube.json', '{', stone],
  ['models/block/stone.json', cubeOf('block/absent'), stone],
  ['items/stick.json', '{', looksOf],
])("a fault in the base's %s is told of at its first use", async (path, content, use) => {
  const { trust, save, reload } = trusting();
  const loaded = await save({ vanilla: { ...VANILLA, [path]: content } });
  loaded.value.blocks.hasModel('minecraft:dirt');
  expect([loaded.problems, trust.onFault.mock.calls]).toEqual([[], []]);
  use(loaded);
  expect(trust.onFault).toHaveBeenCalled();
  expect((await reload()).problems.map(outlineOf).join()).toContain(`vanilla ${path}`);
});

test('a block keeps its look through a repaint, and when the base comes to be judged', async () => {
  const { save } = trusting();
  const first = stone(await save({ vanilla: VANILLA }));
  expect(stone(await save({ mine: { 'textures/block/dirt.png': holed() } }))).toBe(first);
  expect(stone(await save({ mine: { 'models/block/dirt.json': cubeOf('block/glass') } }))).toBe(first);
  expect(stone(await save({ mine: { 'models/block/dirt.json': undefined } }))).toBe(first);
  expect(stone(await save({ mine: { 'textures/block/stone.png': holed() } }))).not.toBe(first);
});
