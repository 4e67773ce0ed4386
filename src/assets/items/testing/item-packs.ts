import { stackOf } from '../../../core/item-stack.ts';
import { atlasesListener } from '../../atlases/listener.ts';
import { modelsListener } from '../../models/listener.ts';
import { BASE, opaque } from '../../models/testing/model-packs.ts';
import { author, outlineOf } from '../../testing/author.ts';
import { ItemModels } from '../item-models.ts';

export const flat = (...layers) => ({
  parent: 'builtin/generated',
  textures: Object.fromEntries(layers.map((layer, at) => [`layer${at}`, layer])),
});
/** A node that draws one of the flat models a, b, c and stick. */
export const node = (name, fields = {}) => ({ type: 'model', model: `item/${name}`, ...fields });

const FLAT_ITEMS = ['a', 'b', 'c', 'stick'].flatMap((name) => [
  [`textures/item/${name}.png`, opaque()],
  [`models/item/${name}.json`, flat(`item/${name}`)],
]);
export const ITEM_BASE = { ...BASE, ...Object.fromEntries(FLAT_ITEMS), 'items/stick.json': { model: node('stick') } };
const LEGACY_BASE = {
  'atlases/blocks.json': {
    sources: ['block', 'item'].map((source) => ({ type: 'directory', source, prefix: `${source}/` })),
  },
};
/** Each colour is its own index, so that a test can tell which was read. */
const GRASS = { colors: Uint32Array.from({ length: 65_536 }, (_, at) => at), fallback: 0 };

export function itemAuthor() {
  const { save } = author([atlasesListener, modelsListener]);
  return async (edits, settings?) => {
    const { value, generation, problems, filesRead } = await save(edits, settings);
    const atlases = generation.valueOf(atlasesListener);
    const models = new ItemModels({ ...value, atlases, grass: GRASS });
    const look = (components = {}, context = {}, id = 'stick') => {
      const inFull = Object.entries(components).map(([name, data]) => [`minecraft:${name}`, data]);
      return models.look(stackOf(`minecraft:${id}`, components.count ?? 1, Object.fromEntries(inFull)), {
        display: 'gui',
        ...context,
      });
    };
    /** The sprites that a stack shows: 'a+b'. */
    const shows = (...args) =>
      look(...args)
        .pieces.flatMap(({ skin }) => skin.sprite?.replace(/.*[:/]/, '') ?? [])
        .join('+');
    return { ...value, models, look, shows, filesRead, problems: problems.map(outlineOf) };
  };
}

/** Loads one pack, 'mine', over the base. */
export function loadItems(mine, resourceFormat = 97, base = {}) {
  const vanilla = { ...ITEM_BASE, ...(resourceFormat < 75 && LEGACY_BASE), ...base };
  return itemAuthor()({ vanilla, mine }, { resourceFormat });
}

export const loadStick = (model, resourceFormat?) => loadItems({ 'items/stick.json': { model } }, resourceFormat);
