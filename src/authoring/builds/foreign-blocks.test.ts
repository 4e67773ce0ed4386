import { expect, test } from 'vitest';
import { BASE, box, cubeOf, modelAssets, opaque } from '../../assets/models/testing/model-packs.ts';
import { FIRST_OPAQUE_FOREIGN, STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { ForeignBlocks } from './foreign-blocks.ts';
import { usedTextures } from './used-textures.ts';

const NAMES = [
  '',
  'minecraft:ledge[lit=true,type=half]',
  'minecraft:ledge[type=whole]',
  'mod:absent',
  'minecraft:pane',
];
const MOD = {
  'textures/block/ledge.png': opaque(),
  'models/block/whole.json': cubeOf('block/ledge'),
  'models/block/half.json': { textures: { all: 'block/ledge' }, elements: [box({ to: [16, 8, 16] })] },
  'blockstates/ledge.json': {
    variants: { 'type=whole': { model: 'block/whole' }, 'type=half': { model: 'block/half' } },
  },
  'blockstates/pane.json': { variants: { '': [{ model: 'block/glass' }, { model: 'block/dirt' }] } },
};

const spriteOf = ({ looks }, at) => looks.get(FIRST_OPAQUE_FOREIGN + at).baked.parts[0].models[0].quads[0].sprite;

test('a block is the missing cube until a pack has its blockstate, and opaque only if its model is', async () => {
  const foreign = new ForeignBlocks();
  await foreign.follow(NAMES, await modelAssets({ vanilla: BASE }));
  expect([spriteOf(foreign, 1), foreign.seeThrough]).toEqual(['minecraft:missingno', []]);

  await foreign.follow(NAMES, await modelAssets({ vanilla: BASE, mod: MOD }));
  expect([1, 2, 3].map((at) => spriteOf(foreign, at))).toEqual([
    'minecraft:block/ledge',
    'minecraft:block/ledge',
    'minecraft:missingno',
  ]);
  expect(foreign.seeThrough).toEqual([1, 4]);
  expect(['minecraft:ledge', 'mod:absent'].map((block) => foreign.has(block))).toEqual([true, false]);

  const { looks } = foreign;
  await foreign.follow(
    NAMES,
    await modelAssets({ vanilla: BASE, mod: { ...MOD, 'textures/block/ledge.png': opaque(9) } }),
  );
  expect(foreign.looks, 'after a repaint').toBe(looks);
});

test('textures are counted by the blocks that may show them, commonest first', async () => {
  const [assets, foreign] = [await modelAssets({ vanilla: BASE, mod: MOD }), new ForeignBlocks()];
  await foreign.follow(NAMES, assets);
  const counts = new Map([
    [stateOf('stone'), 3],
    [stateOf('dirt'), 2],
    [stateOf('barrier'), 90],
    [STATE_COUNT + 3, 80],
    [STATE_COUNT + 4, 5],
  ]);
  const contents = { counts, foreign: foreign.looks, entities: new Map(), blockEntities: new Map() };
  expect(await usedTextures(contents, assets, undefined)).toEqual([
    ['minecraft:textures/block/dirt.png', 7],
    ['minecraft:textures/block/glass.png', 5],
    ['minecraft:textures/block/stone.png', 3],
  ]);
});
