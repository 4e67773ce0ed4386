import { TICKS_PER_DAY } from '../../core/day.ts';
import { type ItemStack, type Json, maxStackSize } from '../../core/item-stack.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { passesComponentTest } from './component-tests.ts';
import { asId, componentOf, customFloat, stacksIn, wearOf, withoutNamespace } from './components.ts';
import type { ItemContext, ItemControl } from './context.ts';
import type { Typed } from './definition.ts';
import { flag, id, index, optional, type Sources, sourceOf, text, withUsual } from './fields.ts';
import { formatLocalTime } from './local-time.ts';

const condition = sourceOf<boolean, ItemContext>();
const select = sourceOf<Json | undefined, ItemContext>();
const range = sourceOf<number, ItemContext>();

// Our player neither uses items nor opens bundles, so these answer otherwise only under a control.
const NEVER = condition({}, () => false);
const ZERO = range({}, () => 0);

function anyValue(field: JsonCursor): Json {
  if (field.value === undefined) throw field.fault('is missing. Add it.');
  return field.value as Json;
}

function hasWear(stack: ItemStack, isEnough: (damage: number, most: number) => boolean): boolean {
  const wear = wearOf(stack);
  return wear !== undefined && componentOf(stack, 'unbreakable') === undefined && isEnough(wear.damage, wear.most);
}

export const CONDITIONS: Sources<boolean, ItemContext> = new Map(
  Object.entries({
    broken: condition({}, (stack) => hasWear(stack, (damage, most) => damage >= most - 1)),
    'bundle/has_selected_item': NEVER,
    carried: NEVER,
    component: condition({ predicate: id, value: anyValue }, (stack, _, { predicate, value }) =>
      passesComponentTest(stack, predicate, value),
    ),
    custom_model_data: condition(
      { index },
      (stack, _, { index }) => !!componentOf(stack, 'custom_model_data', 'flags', index),
    ),
    damaged: condition({}, (stack) => hasWear(stack, (damage) => damage > 0)),
    extended_view: NEVER,
    'fishing_rod/cast': NEVER,
    has_component: condition(
      { component: id, ignore_default: flag(false) },
      (stack, _, { component, ignore_default }) =>
        (ignore_default ? stack.components[component] : componentOf(stack, component)) !== undefined,
    ),
    keybind_down: condition({ keybind: text }, () => false),
    selected: condition({}, (_, { selected }) => selected ?? false),
    using_item: NEVER,
    view_entity: condition({}, () => true),
  }),
);

export const SELECTS: Sources<Json | undefined, ItemContext> = new Map(
  Object.entries({
    block_state: select({ block_state_property: text }, (stack, _, { block_state_property }) => {
      const value = componentOf(stack, 'block_state', block_state_property);
      return typeof value === 'object' ? undefined : value?.toString();
    }),
    charge_type: select({}, (stack) => {
      const loaded = stacksIn(stack, 'charged_projectiles');
      if (loaded.length === 0) return 'none';
      return loaded.some((each) => each.id === 'minecraft:firework_rocket') ? 'rocket' : 'arrow';
    }),
    component: select({ component: id }, (stack, _, { component }) => componentOf(stack, component)),
    context_dimension: select({}, (_, { dimension = 'overworld' }) => dimension.replace(/^minecraft:/, '')),
    context_entity_type: select({}, () => 'player'),
    custom_model_data: select({ index }, (stack, _, { index }) =>
      componentOf(stack, 'custom_model_data', 'strings', index),
    ),
    display_context: select({}, (_, { display }) => display),
    local_time: select(
      { pattern: text, locale: withUsual(text, ''), time_zone: optional(text) },
      (_, { date }, { pattern, locale, time_zone }) => date && formatLocalTime(date, pattern, locale, time_zone),
    ),
    main_hand: select({}, () => 'right'),
    trim_material: select({}, (stack) => asId(componentOf(stack, 'trim', 'material'))),
  }),
);

/** The share of a turn that the sun has made since noon. It lingers above the horizon. */
function sunTurn(dayTime: number): number {
  const even = (dayTime / TICKS_PER_DAY + 0.75) % 1;
  return (2 * even + (1 - Math.cos(even * Math.PI)) / 2) / 3;
}

export const RANGES: Sources<number, ItemContext> = new Map(
  Object.entries({
    'bundle/fullness': range({}, (stack) =>
      stacksIn(stack, 'bundle_contents').reduce((sum, each) => sum + each.count / maxStackSize(each), 0),
    ),
    compass: range(
      { target: (field) => field.oneOf(['spawn', 'lodestone', 'recovery', 'none']), wobble: flag(true) },
      (_, { spawnBearing = 0 }, { target }) => (target === 'spawn' ? spawnBearing : 0),
    ),
    cooldown: ZERO,
    count: range({ normalize: flag(true) }, (stack, _, { normalize }) => {
      const most = maxStackSize(stack);
      return Math.min(stack.count, most) / (normalize ? most : 1);
    }),
    'crossbow/pull': ZERO,
    custom_model_data: range({ index }, (stack, _, { index }) => customFloat(stack, index)),
    damage: range({ normalize: flag(true) }, (stack, _, { normalize }) => {
      const { damage = 0, most = 1 } = wearOf(stack) ?? {};
      return damage / (normalize ? most : 1);
    }),
    time: range(
      { source: (field) => field.oneOf(['daytime', 'moon_phase', 'random']), wobble: flag(true) },
      (_, { dayTime = TICKS_PER_DAY / 4 }, { source }) => {
        if (source === 'moon_phase') return (Math.floor(dayTime / TICKS_PER_DAY) % 8) / 8;
        return source === 'daytime' ? sunTurn(dayTime) : 0;
      },
    ),
    use_cycle: range({ period: withUsual((field) => field.positive(), 1) }, () => 0),
    use_duration: range({ remaining: flag(false) }, () => 0),
  }),
);

const CUSTOM_LISTS = { condition: 'flags', select: 'strings', range: 'floats' };
/** The fields that make one property ask different questions. */
const SUBJECTS = ['component', 'predicate', 'keybind', 'block_state_property', 'pattern', 'target', 'source'];

export function controlKey(kind: ItemControl['kind'], property: Typed): string {
  if (property.type === 'custom_model_data') return `custom_model_data.${CUSTOM_LISTS[kind]}[${property.index}]`;
  const subjects = [
    ...SUBJECTS.map((field) => property[field]?.toString()),
    property.value !== undefined && JSON.stringify(property.value),
    property.normalize === false && 'absolute',
    property.remaining === true && 'remaining',
  ].flatMap((subject) => (subject ? [withoutNamespace(subject)] : []));
  return subjects.length > 0 ? `${property.type}(${subjects.join(' ')})` : property.type;
}
