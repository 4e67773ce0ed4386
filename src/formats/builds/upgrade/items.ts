import { parseId } from '../../../core/identifier.ts';
import { type Components, componentKey, type Json } from '../../../core/item-stack.ts';
import { componentsOfTag } from '../../nbt/item-tag.ts';
import type { Fields } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { todaysId } from '../states.ts';
import { dyeOf, patternsOf, profileOf } from './decorations.ts';
import { change, type Draft, fieldsIn, finished, itemsIn, move } from './fields.ts';
import { todaysText } from './text.ts';

const full = (...names: string[]): string[] => names.map((name) => `minecraft:${name}`);
const NAMES = full('custom_name', 'item_name');
const STACK_LISTS = full('charged_projectiles', 'bundle_contents');
const ENCHANTMENTS = full('enchantments', 'stored_enchantments');

/** What shows of a `tag`: what commands take from one, and what only saved items have. */
function componentsOf(tag: Draft): Components {
  const block = fieldsIn(tag.BlockEntityTag);
  const shown = componentsOfTag(tag as Fields);
  const potion = finished({ potion: tag.Potion, custom_color: tag.CustomPotionColor });
  return finished({
    ...shown,
    'minecraft:profile': tag.SkullOwner && profileOf(tag.SkullOwner),
    'minecraft:banner_patterns': block.Patterns && patternsOf(block.Patterns),
    'minecraft:base_color': dyeOf(block.Base),
    'minecraft:pot_decorations': block.sherds,
    'minecraft:map_id': tag.map,
    'minecraft:charged_projectiles': tag.ChargedProjectiles,
    'minecraft:potion_contents': Object.keys(potion).length > 0 ? potion : undefined,
  });
}

function todaysComponents({ components, tag }: Draft, version: number): Fields {
  // A tool that saves old items under a new version leaves their tags.
  const fromTag = components === undefined && tag !== undefined;
  const draft: Draft = {};
  for (const [name, value] of Object.entries(fromTag ? componentsOf(fieldsIn(tag)) : fieldsIn(components))) {
    const key = componentKey(name);
    if (key) draft[key] = value;
  }
  const textVersion = fromTag ? SINCE.nbtText : version;
  change(draft, NAMES, (text) => todaysText(text, textVersion));
  change(draft, full('lore'), (lines) => itemsIn(lines).map((line) => todaysText(line, textVersion)));
  change(draft, STACK_LISTS, (stacks) => todaysStacks(stacks, version));
  if (version < SINCE.modelDataLists) {
    change(draft, full('custom_model_data'), (data) => (typeof data === 'number' ? { floats: [data] } : data));
    change(draft, full('equippable'), (given) => {
      const equippable = { ...fieldsIn(given) };
      move(equippable, 'model', 'asset_id');
      return finished(equippable);
    });
  }
  if (version < SINCE.bareComponents) {
    change(draft, full('dyed_color'), (color) => fieldsIn(color).rgb ?? color);
    change(draft, ENCHANTMENTS, (given) => fieldsIn(given).levels ?? given);
  }
  return finished(draft);
}

/** `{id, count, components}`, and its `Slot` if it has one. Undefined for no item. */
export function todaysStack(value: Json | undefined, version: number): Fields | undefined {
  const given = fieldsIn(value);
  const id = typeof given.id === 'string' && given.id !== '' ? parseId(given.id) : undefined;
  const count = given.count ?? given.Count ?? 1;
  if (id === undefined || id === 'minecraft:air' || typeof count !== 'number' || count < 1) return undefined;
  return finished({ id: todaysId(id, version), count, components: todaysComponents(given, version), Slot: given.Slot });
}

export function todaysStacks(list: Json, version: number): Json {
  return itemsIn(list).flatMap((stack) => todaysStack(stack, version) ?? []);
}
