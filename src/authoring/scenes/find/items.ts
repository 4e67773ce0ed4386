import { withoutNamespace } from '../../../assets/items/components.ts';
import { DISPLAY_CONTEXTS, type ItemControl, PINNED_CONTROLS } from '../../../assets/items/context.ts';
import { valueReaching } from '../../../assets/items/controls.ts';
import type { ItemDefinition, ItemNode, Typed } from '../../../assets/items/definition.ts';
import { evaluate } from '../../../assets/items/evaluate.ts';
import { controlKey } from '../../../assets/items/properties.ts';
import type { ModelAssets } from '../../../assets/models/model-assets.ts';
import { storyOf } from '../../../assets/models/model-story.ts';
import { itemFiles } from '../../../assets/models/users.ts';
import type { Subject } from '../../../assets/scene.ts';
import { type Id, namespaceOf } from '../../../core/identifier.ts';
import { type Components, type ItemStack, type Json, mergeJson, stackOf } from '../../../core/item-stack.ts';
import { forEachSliced } from '../../../core/time-slice.ts';
import { nameIn } from '../../../core/version-rules.ts';
import { namesakeOf } from './sources.ts';

/** One branch that is taken. A fallback has no value. */
interface Step {
  readonly kind: ItemControl['kind'] | 'override';
  readonly property: Typed;
  readonly value?: Json;
}

const CUSTOM_LISTS = { condition: ['flags', false], select: ['strings', ''], range: ['floats', 0] } as const;
const NO_BRANCH = { condition: false, select: '', range: -1e9, override: 0 };
/** The last first: a model in the world is best seen as in a frame. */
const DISPLAYS = ['fixed', ...DISPLAY_CONTEXTS.toReversed()] as const;

/** Every way from a node to a model that is wanted. */
function* waysTo(
  node: ItemNode | undefined,
  isWanted: (model: Id) => boolean,
  steps: readonly Step[] = [],
): Generator<readonly Step[]> {
  if (!node) return;
  const through = (child: ItemNode | undefined, step: Step): Generator<readonly Step[]> =>
    waysTo(child, isWanted, [...steps, step]);
  if (
    node.type === 'special'
      ? isWanted(node.base)
      : (node.type === 'model' || node.type === 'legacy') && isWanted(node.model)
  )
    yield steps;
  if (node.type === 'legacy') {
    for (const { predicate } of node.overrides.filter(({ model }) => isWanted(model))) {
      yield predicate.map(([name, value]) => ({ kind: 'override', property: { type: withoutNamespace(name) }, value }));
    }
  } else if (node.type === 'composite') {
    for (const child of node.models) yield* waysTo(child, isWanted, steps);
  } else if (node.type === 'condition') {
    yield* through(node.onFalse, { kind: 'condition', property: node.property });
    yield* through(node.onTrue, { kind: 'condition', property: node.property, value: true });
  } else if (node.type === 'select') {
    const step = { kind: 'select', property: node.property } as const;
    yield* through(node.fallback, step);
    for (const { when, model } of node.cases) yield* through(model, { ...step, value: when[0] });
  } else if (node.type === 'range_dispatch') {
    const step = { kind: 'range', property: node.property } as const;
    yield* through(node.fallback, step);
    for (const { threshold, model } of node.entries) {
      yield* through(model, { ...step, value: valueReaching(threshold, node.scale) });
    }
  }
}

/** The components that take a step, where the game has some. */
function componentsFor({ kind, property, value }: Step, before: Components): Components {
  if (value === undefined) return {};
  const id = String(property.component ?? property.predicate);
  switch (property.type) {
    case 'custom_model_data': {
      if (kind === 'override') return { 'minecraft:custom_model_data': value };
      const [list, filler] = CUSTOM_LISTS[kind];
      const index = Number(property.index);
      const earlier: Json[] = Object(before['minecraft:custom_model_data'])[list] ?? [];
      const length = Math.max(Math.min(index, 255) + 1, earlier.length);
      const values = Array.from({ length }, (_, at) => (at === index ? value : (earlier[at] ?? filler)));
      return { 'minecraft:custom_model_data': { [list]: values } };
    }
    case 'component':
      return { [id]: kind === 'select' ? value : (property.value ?? {}) };
    case 'trim_material':
      return { 'minecraft:trim': { material: value, pattern: 'minecraft:coast' } };
    case 'block_state':
      return { 'minecraft:block_state': { [String(property.block_state_property)]: value } };
    case 'charge_type': {
      const projectile = stackOf(value === 'rocket' ? 'minecraft:firework_rocket' : 'minecraft:arrow');
      return value === 'none' ? {} : { 'minecraft:charged_projectiles': [{ ...projectile }] };
    }
    case 'damaged':
      return { 'minecraft:damage': before['minecraft:damage'] ?? 1 };
    case 'broken':
      return { 'minecraft:damage': 999, 'minecraft:max_damage': 1000 };
    case 'damage':
      if (property.normalize === false) return { 'minecraft:damage': Math.ceil(Number(value)) };
      return { 'minecraft:damage': Math.ceil(Number(value) * 10_000), 'minecraft:max_damage': 10_000 };
    default:
      return {};
  }
}

/** With the components alone, and then with the answers that the player or the world would give. */
function stacksFor(plain: ItemStack, steps: readonly Step[]): ItemStack[] {
  const merged = (before: Components, step: Step): Components =>
    mergeJson(before, componentsFor(step, before)) as Components;
  const components = steps.reduce(merged, plain.components);
  const pinned = (some: readonly Step[]): ItemStack => {
    const answers = some
      .filter(({ property }) => property.type !== 'display_context')
      .map(({ kind, property, value }) => [
        kind === 'override' ? property.type : controlKey(kind, property),
        value ?? NO_BRANCH[kind],
      ]);
    return {
      ...plain,
      components: { ...components, ...(answers.length > 0 && { [PINNED_CONTROLS]: Object.fromEntries(answers) }) },
    };
  };
  // A clock or a compass would move on to another model.
  const open = steps.filter((step) => {
    const isMoving = /^(time|compass|angle|local_time)$/.test(step.property.type);
    return isMoving || (step.value !== undefined && Object.keys(componentsFor(step, {})).length === 0);
  });
  return [pinned(open), pinned(steps)];
}

/** As `/give` writes it, and then what no component says. */
export function itemSubject(stack: ItemStack, display?: string): Subject {
  const { [PINNED_CONTROLS]: pinned = {}, ...components } = stack.components;
  const pairs = (fields: Json): string[] =>
    Object.entries(Object(fields)).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  const given = pairs(components).length > 0 ? `${stack.id}[${pairs(components)}]` : stack.id;
  return { kind: 'item', name: [given, ...pairs(pinned)].join(', '), stack, display };
}

/** A pack cannot add items, so a definition of its own is worn by one of the game's. */
export function plainStack(item: Id): ItemStack {
  return namespaceOf(item) === 'minecraft'
    ? stackOf(item)
    : stackOf('minecraft:stick', 1, { 'minecraft:item_model': item });
}

async function userOf(assets: ModelAssets, file: Id): Promise<Id | undefined> {
  const users: Id[] = [];
  await forEachSliced(itemFiles(assets), ([id, files]) => files.includes(file) && users.push(id));
  return namesakeOf(file, users, (id) => id);
}

/** With the components that select a model made from the file. Unless an item is named, the likeliest. */
export async function itemUsing(assets: ModelAssets, file: Id, named?: Id): Promise<Subject | undefined> {
  const item = named ?? (await userOf(assets, file));
  const definition = item && assets.items.definitions.get(nameIn(assets.resourceFormat, item));
  if (!item || !definition) return undefined;
  function uses(model: Id): boolean {
    const { links, textures } = storyOf(assets, model);
    return [...links, ...textures].some((each) => each.file === file);
  }
  const root = (JSON.parse(definition.packed) as ItemDefinition).model;
  for (const steps of waysTo(root, uses)) {
    for (const stack of stacksFor(plainStack(item), steps)) {
      const display = DISPLAYS.find((each) =>
        evaluate(root, stack, { display: each }).some(({ model }) => uses(model)),
      );
      if (display) return itemSubject(stack, display);
    }
  }
  return itemSubject(plainStack(item));
}
