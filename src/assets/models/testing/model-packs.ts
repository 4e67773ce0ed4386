import { stateOf } from '../../../core/blocks/state-names.ts';
import { DIRECTION_NAMES } from '../../../core/direction.ts';
import { initPngInNode } from '../../../formats/png/testing/init-png.ts';
import { pngOf } from '../../../formats/png/testing/png-of.ts';
import { atlasesListener } from '../../atlases/listener.ts';
import { author } from '../../testing/author.ts';
import { modelsListener } from '../listener.ts';
import { modelAssetsOf } from '../model-assets.ts';

await initPngInNode();

export const opaque = (color = 0x808080) => pngOf(16, 16, () => 0xff000000 + color);
/** Opaque but for one texel in the top left corner. */
export const holed = (alpha = 0) => pngOf(16, 16, (x, y) => (x + y === 0 ? alpha * 2 ** 24 : 0xff808080));

export function box(fields = {}, face = {}, names: readonly string[] = DIRECTION_NAMES) {
  const faces = Object.fromEntries(names.map((name) => [name, { texture: '#all', ...face }]));
  return { from: [0, 0, 0], to: [16, 16, 16], faces, ...fields };
}

export const cubeOf = (all) => ({ parent: 'block/cube', textures: { all } });
export const only = (model, fields = {}) => ({ variants: { '': { model: `block/${model}`, ...fields } } });

export const BASE = {
  'atlases/blocks.json': { sources: [{ type: 'directory', source: 'block', prefix: 'block/' }] },
  'atlases/items.json': { sources: [{ type: 'directory', source: 'item', prefix: 'item/' }] },
  // Older versions always ask for these two.
  'textures/environment/sun.png': opaque(),
  'textures/environment/moon_phases.png': opaque(),
  'textures/item/stick.png': opaque(),
  'textures/block/stone.png': opaque(),
  'textures/block/dirt.png': opaque(),
  'textures/block/glass.png': holed(),
  'models/block/cube.json': { textures: { particle: '#all' }, elements: [box()] },
  'models/block/stone.json': cubeOf('block/stone'),
  'models/block/dirt.json': cubeOf('block/dirt'),
  'models/block/glass.json': cubeOf('block/glass'),
  'blockstates/stone.json': only('stone'),
  'blockstates/dirt.json': only('dirt'),
};

/** The value of its reloads is the blocks' models. */
export function modelAuthor() {
  const { save, reload } = author([atlasesListener, modelsListener]);
  const ofBlocks = ({ value, ...rest }) => ({ ...rest, value: value.blocks });
  return { save: (...args) => save(...args).then(ofBlocks), reload: (...args) => reload(...args).then(ofBlocks) };
}

export async function modelAssets(edits) {
  const { generation } = await modelAuthor().save(edits);
  return modelAssetsOf(generation.valueOf(modelsListener), generation);
}

/** Loads one pack, 'mine', over the base. */
export async function loadOver(mine, settings?, base = {}) {
  const { value, problems } = await modelAuthor().save({ vanilla: { ...BASE, ...base }, mine }, settings);
  const state = (name) => value.forState(stateOf(name));
  return {
    problems,
    state,
    quads: (name = 'stone') => state(name).parts[0].models[0].quads,
    /** The texture of each part: 'dirt+glass'. */
    look: (name = 'stone') =>
      state(name)
        .parts.map(({ models }) => models[0].quads[0].sprite.replace(/.*[:/]/, ''))
        .join('+'),
  };
}
