import type { Components, Json } from '../../core/item-stack.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { FaultError } from '../../core/problem.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import { parseJsonText } from '../json/parse.ts';

const fieldsOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

/** Text as NBT held it before 1.21.5. The game takes any string there, and shows nothing for one that is no text. */
export function textOfJson(json: unknown): TextComponent | undefined {
  try {
    const text = typeof json === 'string' ? parseJsonText(json, 'lenient').value : undefined;
    return isTextComponent(text) ? text : undefined;
  } catch (error) {
    if (error instanceof FaultError) return undefined;
    throw error;
  }
}

/** What each bit of `HideFlags` hides, from the lowest. */
const HIDDEN_BY_BIT = [
  ['enchantments'],
  ['attribute_modifiers'],
  ['unbreakable'],
  ['can_break'],
  ['can_place_on'],
  ['stored_enchantments', 'potion_contents', 'jukebox_playable', 'bundle_contents'],
  ['dyed_color'],
  ['trim'],
];

/** The parts of an item's NBT from before 1.20.5 that show. The whole of it is kept as custom data. */
export function componentsOfTag(nbt: Json): Components {
  const tag = fieldsOf(nbt);
  const display = fieldsOf(tag.display);
  const levels = (list: unknown): unknown =>
    Array.isArray(list) ? Object.fromEntries(list.map(fieldsOf).map(({ id, lvl = 0 }) => [id, lvl])) : undefined;
  const hidden = HIDDEN_BY_BIT.filter((_, bit) => (Number(tag.HideFlags) >> bit) & 1).flat();
  const components = {
    custom_name: textOfJson(display.Name),
    lore: Array.isArray(display.Lore) ? display.Lore.flatMap((line) => [textOfJson(line) ?? '']) : undefined,
    dyed_color: display.color,
    custom_model_data: typeof tag.CustomModelData === 'number' ? { floats: [tag.CustomModelData] } : undefined,
    damage: tag.Damage,
    unbreakable: tag.Unbreakable ? {} : undefined,
    enchantments: levels(tag.Enchantments),
    stored_enchantments: levels(tag.StoredEnchantments),
    trim: tag.Trim,
    potion_contents: typeof tag.Potion === 'string' ? { potion: tag.Potion } : undefined,
    tooltip_display: hidden.length > 0 ? { hidden_components: hidden } : undefined,
    custom_data: tag,
  };
  const given = Object.entries(components).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [`minecraft:${name}`, value as Json]));
}
