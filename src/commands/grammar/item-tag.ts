import type { Components, Json } from '../../core/item-stack.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { FaultError } from '../../core/problem.ts';
import type { Grammar } from '../reader.ts';
import { readStoredText } from './text.ts';

const fieldsOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

/** The parts of an item's NBT from before 1.20.5 that show. The whole of it is kept as custom data. */
export function componentsOfTag(nbt: Json, grammar: Grammar): Components {
  const tag = fieldsOf(nbt);
  const display = fieldsOf(tag.display);
  // The game takes any NBT, and shows nothing for text that it cannot read.
  const text = (value: unknown): unknown => {
    try {
      return readStoredText(value, grammar, []);
    } catch (error) {
      if (error instanceof FaultError) return undefined;
      throw error;
    }
  };
  const levels = (list: unknown): unknown =>
    Array.isArray(list) ? Object.fromEntries(list.map(fieldsOf).map(({ id, lvl = 0 }) => [id, lvl])) : undefined;
  const components = {
    custom_name: text(display.Name),
    lore: Array.isArray(display.Lore) ? display.Lore.flatMap((line) => [text(line) ?? '']) : undefined,
    dyed_color: display.color,
    custom_model_data: typeof tag.CustomModelData === 'number' ? { floats: [tag.CustomModelData] } : undefined,
    damage: tag.Damage,
    unbreakable: tag.Unbreakable ? {} : undefined,
    enchantments: levels(tag.Enchantments),
    stored_enchantments: levels(tag.StoredEnchantments),
    trim: tag.Trim,
    potion_contents: typeof tag.Potion === 'string' ? { potion: tag.Potion } : undefined,
    custom_data: tag,
  };
  const given = Object.entries(components).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [`minecraft:${name}`, value as Json]));
}
