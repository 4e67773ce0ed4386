import { withoutNamespace } from '../../assets/items/components.ts';
import { builtInTints } from '../../assets/items/legacy.ts';
import { ENTITY_MODEL } from '../../assets/models/model-chain.ts';
import { fileIdOf, type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import { nameIn, todaysName } from '../../core/version-rules.ts';
import type { Draft } from './draft.ts';
import { type Fields, idIn, isSame, listOf, objectOf, objectsIn, typeOf } from './json.ts';
import { chainOf, facesOf, modelFile, modelsOf, nodesOf, shaperOf, specialIn, spritesOf } from './models.ts';
import { type Override, obstacleTo, select, treeOf } from './override-tree.ts';

/** Gives a definition to each item whose old model the pack has, unless the game's own draws the same. */
export function convertOverrides(draft: Draft): void {
  if (!draft.gains('itemDefinitions')) return;
  const files = draft.ids(/^minecraft:models\/item\/[^/]+\.json$/).filter((file) => draft.from.ids.has(file));
  const items = new Set(files.map((file) => idOfFile(file, 'models/item', '.json').replace(/_in_hand$/, '')));
  for (const item of items) defineItem(draft, item);
  if (draft.from.rules.itemModelComponent) defineNamedModels(draft);
  for (const [file, model] of draft.jsonIn('models')) {
    if (!('overrides' in model)) continue;
    delete model.overrides;
    draft.edited(file, '"overrides" are no longer read');
  }
}

function defineItem(draft: Draft, item: Id): void {
  const { from, to } = draft;
  const file = fileIdOf(nameIn(to.format, todaysName(from.format, item) ?? item), 'items', '.json');
  const vanilla = objectOf(to.json(file)?.model);
  if (!vanilla || draft.has(file)) return;
  const own: Id = `minecraft:item/${pathOf(item)}`;
  const models = [own, `${own}_in_hand`].filter((model) => from.ids.has(modelFile(model)));
  const renamed = `minecraft:item/${pathOf(idOfFile(file, 'items', '.json'))}`;
  const drawsTheSame = (model: Id): boolean => {
    const json = draft.json(modelFile(model));
    if (!json) return true;
    const isPlain =
      listOf(json.overrides).length === 0 || isSame(json.overrides, from.json(modelFile(model))?.overrides);
    const named = nodesOf(vanilla).find(
      (node) => modelsOf([node]).includes(model === own ? renamed : model) && /^(model|special)$/.test(typeOf(node)),
    );
    return isPlain && !!named && (typeOf(named) === 'special') === isDrawnByCode(draft, model);
  };
  if (models.every(drawsTheSame)) return;

  const leaves = new Map<Id, Fields>();
  const leaf = (model: Id): Fields =>
    leaves.get(model) ?? (leaves.set(model, leafOf(draft, item, model, vanilla)).get(model) as Fields);
  const [usual, held] = models.map((model) => treeOf(item, model, overridesOf(draft, model), leaf));
  const unheld = ['gui', 'ground', 'fixed'];
  const model = held ? select({ property: 'minecraft:display_context' }, [[unheld, usual]], held) : usual;
  // Through JSON, so that no two branches share a node that later steps edit.
  draft.addJson(file, JSON.parse(JSON.stringify({ model })), "it chooses the item's models now");
}

/** `item_model` names a definition now. It may have named any model of the pack's own that no other leads to. */
function defineNamedModels(draft: Draft): void {
  const models = draft.jsonIn('models');
  const reached = new Set(
    models.flatMap(([file, { parent, overrides }]) =>
      [parent, ...objectsIn(overrides).map(({ model }) => model)]
        .map(idIn)
        .filter((id) => id && modelFile(id) !== file),
    ),
  );
  for (const [file] of models.filter(([each]) => pathOf(each).startsWith('models/item/'))) {
    const [model, item] = ['models', 'models/item'].map((folder) => idOfFile(file, folder, '.json'));
    const definition = fileIdOf(item, 'items', '.json');
    if (draft.from.ids.has(file) || reached.has(model) || draft.has(definition) || draft.to.ids.has(definition))
      continue;
    const tree = treeOf(item, model, overridesOf(draft, model), (leaf) => ({ type: 'minecraft:model', model: leaf }));
    draft.addJson(definition, { model: tree }, '"item_model" names a definition now');
  }
}

function overridesOf(draft: Draft, model: Id): Override[] {
  const file = modelFile(model);
  return objectsIn((draft.json(file) ?? draft.from.json(file))?.overrides).flatMap((entry) => {
    const target = idIn(entry.model);
    if (!target) return [];
    const tests = Object.entries(objectOf(entry.predicate) ?? {}).map(([name, least]) => [
      withoutNamespace(name),
      Number(least),
    ]);
    const override = { model: target, tests: Object.fromEntries(tests) };
    const obstacle = obstacleTo(override);
    if (!obstacle) return override;
    draft.warn(
      file,
      'upgrade/override',
      `The override for ${target} was left out, because ${obstacle}. Add its case to the item's definition.`,
    );
    return [];
  });
}

const isDrawnByCode = (draft: Draft, model: Id): boolean => chainOf(draft, draft.from, model).root === ENTITY_MODEL;

/** What the game's code did for the item is taken from the new version's own definition. */
function leafOf(draft: Draft, item: Id, model: Id, vanilla: Fields): Fields {
  if (!isDrawnByCode(draft, model)) {
    const tints = tintsOf(draft, item, model, vanilla);
    return { type: 'minecraft:model', model, ...(tints.length > 0 && { tints }) };
  }
  const special = specialIn(vanilla);
  if (!special) return isDrawnByCode(draft, `minecraft:item/${pathOf(item)}`) ? vanilla : { type: 'minecraft:empty' };
  if (modelsOf(vanilla).length > 1) return { ...special, base: model };
  const whole = structuredClone(vanilla);
  for (const node of nodesOf(whole)) if (typeOf(node) === 'special') node.base = model;
  return whole;
}

function tintsOf(draft: Draft, item: Id, model: Id, vanilla: Fields): unknown[] {
  const builtIn = builtInTints(item);
  const tints = listOf(nodesOf(vanilla).find((node) => node.tints)?.tints ?? builtIn.tints);
  if (tints.length === 0 && item.endsWith('_spawn_egg')) {
    const message = 'Since 1.21.5 the game does not tint spawn eggs. Paint their colours into the textures.';
    draft.warn(modelFile(`minecraft:item/${pathOf(item)}`), 'upgrade/repaint', message);
  }
  if (!builtIn.tintsAnyIndex) return tints;
  const chain = chainOf(draft, draft.from, model);
  const indexes = facesOf(shaperOf(chain)?.json).map(({ tintindex }) => Number(tintindex) || 0);
  const highest = indexes.length > 0 ? indexes.reduce((a, b) => Math.max(a, b)) : spritesOf(chain).length - 1;
  return Array(1 + Math.max(0, Math.min(highest, MOST_TINTS))).fill(tints[0]);
}

const MOST_TINTS = 64;
