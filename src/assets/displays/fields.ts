import { type ItemStack, type Json, stackOf } from '../../core/item-stack.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { fieldOf, idIn, numberIn } from '../entities/data-fields.ts';

export function numberOf(data: Json | undefined, name: string, usual = 0): number {
  return numberIn(fieldOf(data, name)) ?? usual;
}

export const clamp = (value: number, least = 0, most = 1): number => Math.max(least, Math.min(value, most));

/** Undefined for no item, and for air. */
export function stackIn(value: Json | undefined): ItemStack | undefined {
  const id = idIn(value);
  if (!id || id === 'minecraft:air') return undefined;
  return stackOf(id, numberOf(value, 'count', 1), Object(fieldOf(value, 'components')));
}

/** The text of a display or of a sign's line. Older versions keep it as a string of JSON. */
export function textIn(value: Json | undefined, resourceFormat: number): TextComponent {
  if (typeof value !== 'string') return isTextComponent(value) ? value : '';
  if (rulesFor(resourceFormat).nbtText) return value;
  try {
    const parsed: unknown = JSON.parse(value);
    return isTextComponent(parsed) ? parsed : value;
  } catch {
    return value;
  }
}
