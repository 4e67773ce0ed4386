import type { Id } from '../../core/identifier.ts';
import { type ItemStack, type Json, jsonContains } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { asId, asList, asNumber, componentOf, dig, wearOf } from './components.ts';

/** The `component` condition. Kinds that have no rule here pass when the component holds all that `wanted` does. */
export function passesComponentTest(stack: ItemStack, kind: Id, wanted: Json): boolean {
  const value = componentOf(stack, kind);
  switch (kind) {
    case 'minecraft:damage': {
      const { damage, most } = wearOf(stack) ?? { damage: asNumber(value), most: 0 };
      if (damage === undefined) return false;
      return isWithin(damage, dig(wanted, 'damage')) && isWithin(most - damage, dig(wanted, 'durability'));
    }
    case 'minecraft:enchantments':
    case 'minecraft:stored_enchantments': {
      const written = dig(value, 'levels') ?? value;
      const levels = Object.entries(isJsonObject(written) ? written : {});
      return asList(wanted).every((test) =>
        levels.some(
          ([name, level]) =>
            isAmong(name, dig(test, 'enchantments')) && isWithin(asNumber(level as Json) ?? 0, dig(test, 'levels')),
        ),
      );
    }
    case 'minecraft:potion_contents':
      return value !== undefined && isAmong(dig(value, 'potion') ?? value, dig(wanted, 'potions') ?? wanted);
    case 'minecraft:trim':
      return (
        value !== undefined && ['material', 'pattern'].every((part) => isAmong(dig(value, part), dig(wanted, part)))
      );
    default:
      return value !== undefined && (isEmptyTest(wanted) || jsonContains(value, wanted));
  }
}

const isEmptyTest = (wanted: Json): boolean => isJsonObject(wanted) && Object.keys(wanted).length === 0;

function isWithin(value: number, bounds: Json | undefined): boolean {
  const [least, most] = ['min', 'max'].map((end) => asNumber(bounds) ?? asNumber(dig(bounds, end)));
  return value >= (least ?? value) && value <= (most ?? value);
}

/** An absent list allows any id. */
function isAmong(value: Json | undefined, ids: Json | undefined): boolean {
  const id = asId(value);
  return ids === undefined || (id !== undefined && [ids].flat().some((each) => asId(each as Json) === id));
}
