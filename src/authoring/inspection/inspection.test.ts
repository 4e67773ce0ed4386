import { expect, test } from 'vitest';
import { blockCatalogOf, describeState, matchRules } from '../../assets/models/block-catalog.ts';
import { guessStates } from '../../assets/models/guess-states.ts';
import { appearanceOf, storyOf } from '../../assets/models/model-story.ts';
import { BASE, cubeOf, modelAssets, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { blocksUsing } from '../../assets/models/users.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { inlineMatcher } from '../../resources/testing/snapshot-of.ts';
import { conflictsBetween } from './conflicts.ts';
import { entriesUsing, filesChangedBy } from './galleries.ts';
import { pagePicture } from './page-picture.ts';

const LOG = {
  variants: {
    'axis=x': { model: 'block/dirt' },
    'axis=y': { model: 'block/stone' },
    'axis=z': { model: 'block/stone' },
  },
};

async function assetsOf(mine) {
  const vanilla = {
    ...BASE,
    'blockstates/oak_log.json': LOG,
    'items/dirt.json': { model: { type: 'model', model: 'block/dirt' } },
  };
  return modelAssets({ vanilla, mine });
}

async function rulesOf(assets, name) {
  const block = (await blockCatalogOf(assets)).get(name.replace(/\[.*/, ''));
  const state = [...Array(block.space.stateCount).keys()].find((each) => describeState(block, each) === name);
  return (await matchRules(assets, block, state)).map(({ file, line, selector }) => `${file.pack}:${line} ${selector}`);
}

test('each state is explained by the highest file that covers it', async () => {
  const assets = await assetsOf({
    'blockstates/oak_log.json': { variants: { 'axis=z': { model: 'block/glass' } } },
  });
  expect(await rulesOf(assets, 'minecraft:oak_log[axis=z]')).toEqual(['mine:3 "axis=z"']);
  expect(await rulesOf(assets, 'minecraft:oak_log[axis=x]')).toEqual(['vanilla:3 "axis=x"']);
});

test("a mod's multipart block has the states that its conditions tell of", async () => {
  const multipart = [
    { apply: { model: 'block/stone' } },
    { when: { OR: [{ north: 'low|tall' }, { lit: true }] }, apply: { model: 'block/dirt' } },
  ];
  const assets = await assetsOf({
    'assets/mod/blockstates/pipe.json': { multipart },
    'assets/mod/blockstates/bad.json': '{',
  });
  expect((await blockCatalogOf(assets)).get('mod:pipe').space.stateCount).toBe(6);
  expect(await rulesOf(assets, 'mod:pipe[lit=false,north=(other)]')).toEqual(['mine:3 {}']);
  expect(await rulesOf(assets, 'mod:pipe[lit=false,north=tall]')).toHaveLength(2);
  expect(await rulesOf(assets, 'mod:bad')).toEqual([]);
});

test('a block with too many states to list is left out', () => {
  const multipart = Array.from({ length: 40 }, (_, at) => ({ when: { [`side${at}`]: true } }));
  expect(guessStates('cable', [{ multipart }])).toBeUndefined();
});

test('a model leads through its parents to the file that an atlas source names', async () => {
  const assets = await assetsOf({
    'atlases/blocks.json': { sources: [{ type: 'single', resource: 'odd/rock', sprite: 'block/alias' }] },
    'textures/odd/rock.png': opaque(),
    'models/block/unused.json': cubeOf('block/alias'),
  });
  const { links, textures } = storyOf(assets, 'minecraft:block/unused');
  expect(links.map(({ id }) => id)).toEqual(['minecraft:block/unused', 'minecraft:block/cube']);
  expect(textures).toMatchObject([{ variables: ['all', 'particle'], file: 'minecraft:textures/odd/rock.png' }]);
  expect(appearanceOf(assets, 'minecraft:block/unused').materials[0].sprite).toBe('minecraft:block/alias');
});

test('a pack changes the blocks and items that draw its files, in a state that shows it', async () => {
  const assets = await assetsOf({ 'textures/block/dirt.png.mcmeta': {}, 'blockstates/glass.json': only('glass') });
  const files = filesChangedBy(assets.snapshot, 'mine');
  const catalog = await blockCatalogOf(assets);
  const blocks = (await blocksUsing(assets, files)).map(({ block, state }) => describeState(catalog.get(block), state));
  expect(blocks).toEqual(['minecraft:dirt', 'minecraft:glass', 'minecraft:oak_log[axis=x]']);
  expect(await entriesUsing(assets, 'items', files)).toEqual(['minecraft:dirt']);
});

test('a page shows each sprite in its slot', async () => {
  const atlas = (await assetsOf({ 'textures/block/dirt.png': opaque(0x123456) })).atlases['minecraft:blocks'];
  const { x, y } = atlas.layout.slots.get('minecraft:block/dirt');
  const { width, pixels } = pagePicture(atlas, 0);
  expect(pixels.filter((pixel) => pixel === 0xff123456)).toHaveLength(256);
  expect(pixels[y * width + x]).toBe(0xff123456);
  const thinned = pagePicture(atlas, 0, width / 2);
  expect(thinned.pixels.filter((pixel) => pixel === 0xff123456)).toHaveLength(64);
});

test('conflicts tell hiding from merging and filtering, and leave the base out', async () => {
  const pack = async (id, paths, filter?) => {
    const files = await filesOf(Object.fromEntries(paths.map((path) => [`assets/minecraft/${path}`, id])));
    return { id, layers: [{ files }], filter };
  };
  const packs = await Promise.all([
    pack('vanilla', ['a.png', 'c.png', 'd.png']),
    pack('low', ['a.png', 'b.png', 'c.png', 'lang/en_us.json']),
    pack('high', ['a.png', 'lang/en_us.json'], { namespaces: [/./], paths: [/^[bd]\./] }),
  ]);
  const snapshot = await openSnapshot({ packs, tree: 'assets', match: inlineMatcher });
  const conflicts = await conflictsBetween(snapshot, ['low', 'high']);
  expect(conflicts.map(({ file, kind, upper, lower }) => `${file}: ${upper} ${kind} ${lower}`)).toEqual([
    'minecraft:a.png: high hides low',
    'minecraft:b.png: high filters low',
    'minecraft:lang/en_us.json: high merges low',
  ]);
});
