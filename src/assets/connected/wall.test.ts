import { expect, test } from 'vitest';
import { DIRECTION_NAMES, DIRECTION_VECTORS } from '../../core/direction.ts';
import { choose, cubeQuads, ruleOf } from './testing/rules.ts';
import { wallOf } from './wall.ts';

const MODELS = {
  drawnAs: (state) => state,
  forState: (state) => ({ parts: [{ models: [{ quads: cubeQuads(state) }] }] }),
};

async function tilesShown(rules) {
  const { blocks, normal, biomes } = await wallOf(rules[0], rules, MODELS);
  const face = DIRECTION_NAMES[DIRECTION_VECTORS.indexOf(normal)];
  const placed = Object.fromEntries(blocks.map(({ at, state }) => [at.join(), state]));
  const shown = blocks.flatMap(({ at, data }) => {
    const site = { name: data?.CustomName, biome: biomes[0]?.replace('minecraft:', '') };
    const { tile, quarters = [], overlays } = choose(rules, placed, at.join(), face, site);
    return [tile, ...quarters, ...overlays].filter(Boolean);
  });
  return new Set(shown);
}

const METHODS = [
  ['ctm', 47],
  ['ctm_compact', 5],
  ['ctm_compact;ctm.33=5', 6],
  ['horizontal', 4],
  ['vertical', 4],
  ['h+v', 7],
  ['v+h', 7],
  ['fixed', 1],
  ['repeat;width=4;height=3', 12],
  ['random;weights=60 1', 9],
  ['overlay;connectBlocks=moss_block', 17],
  ['overlay;connectTiles=gravel', 17],
  ['overlay_ctm', 47],
  ['overlay_random', 30],
];

test.each(METHODS)('the wall of method=%s shows all %i tiles, on any face', async (method, count) => {
  for (const faces of ['all', 'top', 'bottom', 'west', 'north']) {
    const rule = ruleOf(`method=${method};tiles=0-${count - 1};matchBlocks=sand;faces=${faces}`);
    expect((await tilesShown([rule])).size, faces).toBe(count);
  }
});

test.each([
  'method=top;matchBlocks=sandstone',
  'method=top;matchBlocks=oak_log:axis=x',
  'method=fixed;matchTiles=barrel;name=iregex:.*(gold|iron) barrel.*',
  'method=fixed;matchBlocks=stone;heights=(-40)-(-40);biomes=!plains desert',
  'method=fixed;matchBlocks=stone;minHeight=300;biomes=jungle',
])('the wall stands where %s holds', async (keys) => {
  expect(await tilesShown([ruleOf(`${keys};tiles=a`)])).toEqual(new Set(['a']));
});

test("a rule that matches another's tile is shown on that one's block", async () => {
  const rules = [
    ruleOf('method=horizontal;matchTiles=./first;tiles=0-3'),
    ruleOf('method=fixed;matchBlocks=stone;tiles=first'),
  ];
  expect((await tilesShown(rules)).size).toBe(4);
});
