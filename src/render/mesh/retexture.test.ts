import { expect, test } from 'vitest';
import { spriteRect } from '../../assets/atlases/atlas.ts';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { colormapListeners } from '../../assets/colormaps/listener.ts';
import { connectedListener } from '../../assets/connected/listener.ts';
import { emissiveListener } from '../../assets/emissive/listener.ts';
import { levelListener } from '../../assets/level/listener.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, holed, only, opaque } from '../../assets/models/testing/model-packs.ts';
import { author } from '../../assets/testing/author.ts';
import { BLOCK_FORMAT } from '../gl/vertices.ts';
import { readQuad, spriteAt } from '../inspect/read-back.ts';
import { Level } from '../level/level.ts';
import { givesSameLooks, Looks } from '../level/looks.ts';
import { worldOf } from '../testing/stage-set.ts';
import { QUAD_WORDS } from './mesh-builder.ts';
import { meshTasks } from './tasks.ts';

const LISTENERS = [
  connectedListener,
  emissiveListener,
  atlasesListener,
  ...Object.values(colormapListeners),
  modelsListener,
  levelListener,
];
const COLORMAPS = Object.fromEntries(
  Object.keys(colormapListeners).map((name) => [`textures/colormap/${name}.png`, opaque()]),
);
const TILES = Object.fromEntries([0, 1, 2, 3, 4].map((tile) => [`optifine/ctm/${tile}.png`, opaque(tile)]));
const rule = (keys, name = 'rule') => ({ [`optifine/ctm/${name}.properties`]: keys.replaceAll(';', '\n') });
const GLOWS = { 'optifine/emissive.properties': 'suffix.emissive=_e' };

/** A level whose jobs are cloned, as they are on their way to a worker. */
async function setUp(mine, blocks, light?) {
  const { save } = author(LISTENERS);
  let assets = (await save({ vanilla: { ...BASE, ...COLORMAPS }, mine: { ...TILES, ...mine } })).value;
  const level = new Level(worldOf(blocks, light), new Looks(assets), {
    runner: { run: (_, job) => meshTasks.meshSections(structuredClone(job), { transfer() {} }) },
    carryOver() {},
    upload: (origin, data) => ({ origin, data, dispose() {} }),
  });
  level.focusOn([0, 0, 0], 2);

  /** Those that face south, in the order of drawing. */
  async function quads() {
    while (level.pending > 0) await new Promise(setImmediate).then(() => level.update(Infinity));
    return level.meshes().flatMap(({ origin, data }) =>
      data.layers.flatMap(({ layer, vertices, pages }) =>
        Array.from(pages).flatMap((page, quad) => {
          const words = vertices.slice(quad * QUAD_WORDS, (quad + 1) * QUAD_WORDS);
          const { centre, normal, uv } = readQuad(
            { format: BLOCK_FORMAT, read: () => new Float32Array(words.buffer) },
            0,
          );
          if (normal[2] < 0.5) return [];
          const sprite = spriteAt(assets.atlas, page, uv);
          const { u, v, width, height } = spriteRect(assets.atlas.layout, sprite);
          const { Color, UV2 } = BLOCK_FORMAT.offsets;
          const at = [origin[0] + centre[0], origin[1] + centre[1]];
          const middle = [(uv[0] - u) / width, (uv[1] - v) / height];
          return {
            sprite: sprite.replace(/.*\//, ''),
            layer,
            at,
            middle,
            color: words[Color] & 0xffffff,
            light: words[UV2],
          };
        }),
      ),
    );
  }

  /** Resolves to how many sections are meshed again. */
  async function edit(files) {
    const before = assets;
    assets = (await save({ mine: files })).value;
    return givesSameLooks(assets, before) ? 0 : level.adopt(new Looks(assets));
  }
  return { level, quads, edit, sprites: async () => (await quads()).map(({ sprite }) => sprite).join(' ') };
}

test('a compact face is cut in four, and each quarter shows that quarter of its tile', async () => {
  const blocks = { '0,1,0': 'stone', '1,1,0': 'stone', '0,0,0': 'stone', '1,0,0': 'stone' };
  const { quads } = await setUp(rule('method=ctm_compact;matchBlocks=stone;tiles=0-4'), blocks);
  const own = (await quads()).filter(({ at }) => at[0] < 1 && at[1] > 1);
  expect(own.map(({ sprite, at, middle }) => `${sprite} ${at} ${middle}`).sort()).toEqual([
    '0 0.25,1.75 0.25,0.25',
    '1 0.75,1.25 0.75,0.75',
    '2 0.25,1.25 0.25,0.75',
    '3 0.75,1.75 0.75,0.25',
  ]);
});

test('a sprite and a tile glow: unshaded, at full light, and cut out', async () => {
  const files = {
    ...GLOWS,
    'textures/block/dirt_e.png': holed(),
    'optifine/ctm/3_e.png': holed(),
    ...rule('method=fixed;matchBlocks=stone;tiles=3'),
  };
  const dark = Object.fromEntries([3, 4, 5, 6, 7, 8].flatMap((x) => [3, 4, 5].map((y) => [`${x},${y},5`, 0])));
  const { quads } = await setUp(files, { '4,4,4': 'dirt', '7,4,4': 'stone' }, dark);
  const [shaded, full] = [
    { layer: 'solid', color: 0xcccccc, light: 0 },
    { layer: 'cutout', color: 0xffffff, light: 0xf000f0 },
  ];
  expect(await quads()).toMatchObject([
    { sprite: 'dirt', ...shaded },
    { sprite: '3', ...shaded },
    { sprite: 'dirt_e', at: [4.5, 4.5], ...full },
    { sprite: '3_e', at: [7.5, 4.5], ...full },
  ]);
});

test("an overlay lies over the face, in its own layer and its block's tint", async () => {
  const keys = 'method=overlay_fixed;matchBlocks=stone;tiles=1;layer=translucent;tintIndex=0;tintBlock=lily_pad';
  const { quads } = await setUp(rule(keys), { '4,4,4': 'stone' });
  expect(await quads()).toMatchObject([{ sprite: 'stone' }, { sprite: '1', layer: 'translucent', color: 0x266619 }]);
});

test('a missing tile passes to the next rule, until it is saved', async () => {
  const rules = {
    ...rule('method=fixed;matchBlocks=stone;tiles=new', 'a'),
    ...rule('method=fixed;matchBlocks=stone;tiles=2', 'b'),
  };
  const { sprites, edit } = await setUp(rules, { '4,4,4': 'stone' });
  expect(await sprites()).toBe('2');
  await edit({ 'optifine/ctm/new.png': opaque() });
  expect(await sprites()).toBe('new');
});

test('a saved tile meshes nothing, and a saved rule only the sections that hold its blocks', async () => {
  const rules = {
    ...rule('method=random;matchBlocks=stone;tiles=0-4;weights=1 0 0 0 0'),
    ...rule('method=fixed;matchBlocks=dirt;tiles=4', 'other'),
  };
  const { sprites, edit } = await setUp(rules, { '4,4,4': 'stone', '20,4,4': 'dirt', '4,4,20': 'dirt' });
  expect((await sprites()).split(' ').sort()).toEqual(['0', '4', '4']);
  expect(await edit({ 'optifine/ctm/0.png': opaque(0xabcdef) })).toBe(0);
  expect(await edit(rule('method=random;matchBlocks=stone;tiles=0-4;weights=0 1 0 0 0'))).toBe(1);
  expect((await sprites()).split(' ').sort()).toEqual(['1', '4', '4']);
});

test("connect=tile sees a model in the next section, and follows that model's save", async () => {
  const files = { 'blockstates/granite.json': only('granite'), 'models/block/granite.json': cubeOf('block/dirt') };
  const { quads, edit } = await setUp(
    { ...files, ...rule('method=horizontal;matchTiles=stone;tiles=0-3') },
    { '15,4,4': 'stone', '16,4,4': 'granite' },
  );
  const left = async () => (await quads()).find(({ at }) => at[0] === 15.5).sprite;
  expect(await left()).toBe('3');
  await edit({ 'models/block/granite.json': cubeOf('block/stone') });
  expect(await left()).toBe('0');
});

test("a block's custom name is followed", async () => {
  const { level, sprites } = await setUp(rule('method=fixed;matchBlocks=stone;tiles=2;name=Gold'), {
    '-4,4,4': 'stone',
  });
  const named = (CustomName) => new Map([['-4,4,4', { data: { CustomName } }]]);
  expect(await sprites()).toBe('stone');
  level.followNames(named({ text: 'Gold' }));
  expect(await sprites()).toBe('2');
  level.followNames(named('Gold'));
  expect(level.pending).toBe(0);
  level.followNames(new Map());
  expect(await sprites()).toBe('stone');
});
