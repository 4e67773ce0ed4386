import { pathOf } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { rulesFor } from '../../../core/version-rules.ts';
import { asId, asList, asNumber, dig } from '../../items/components.ts';
import { spelledOut } from '../../items/names.ts';
import { say, styled, textOf } from './words.ts';

const SLOTS = {
  any: 'While equipped:',
  mainhand: 'In the main hand:',
  offhand: 'In the off hand:',
  hand: 'In either hand:',
  feet: 'On the feet:',
  legs: 'On the legs:',
  chest: 'On the chest:',
  head: 'On the head:',
  armor: 'While worn:',
  body: 'On the body:',
  saddle: 'As a saddle:',
};
const OPERATIONS = ['add_value', 'add_multiplied_base', 'add_multiplied_total'];
/** The player's own, which these modifiers are shown on top of. */
const BASES = new Map([
  ['minecraft:base_attack_damage', 1],
  ['minecraft:base_attack_speed', 4],
]);
const NEUTRAL = /^(gravity|scale|waypoint_\w+)$/;
const HARMFUL = /^(burning_time|fall_damage_multiplier)$/;

const OF_PLAYERS = /^(block_break_speed|\w+_interaction_range|mining_efficiency|sneaking_speed|submerged_|sweeping_)/;

function keyOf(attribute: string, resourceFormat: number): string {
  if (rulesFor(resourceFormat).plainItemWords) return `attribute.name.${attribute}`;
  const owner = OF_PLAYERS.test(attribute) ? 'player' : attribute === 'spawn_reinforcements' ? 'zombie' : 'generic';
  return `attribute.name.${owner}.${attribute}`;
}

/** Each slot's modifiers, under a blank line and a heading. */
export function attributeLines(component: Json | undefined, resourceFormat: number): TextComponent[] {
  const modifiers = asList(dig(component, 'modifiers') ?? component);
  return Object.entries(SLOTS).flatMap(([slot, heading]) => {
    const own = modifiers.filter((modifier) => (dig(modifier, 'slot') ?? 'any') === slot);
    const shown = own.filter((modifier) => dig(modifier, 'display', 'type') !== 'hidden');
    if (shown.length === 0) return [];
    const lines = shown.flatMap((modifier) => modifierLines(modifier, resourceFormat));
    return ['', styled('gray', say(`item.modifiers.${slot}`, heading)), ...lines];
  });
}

/** None for a modifier that changes nothing. */
export function modifierLines(modifier: Json, resourceFormat: number): TextComponent[] {
  if (dig(modifier, 'display', 'type') === 'override')
    return [textOf(dig(modifier, 'display', 'value'), resourceFormat)];
  const attribute = pathOf(asId(dig(modifier, 'type')) ?? 'minecraft:unknown').replace(/^\w+\./, '');
  const operation = Math.max(0, OPERATIONS.indexOf(String(dig(modifier, 'operation'))));
  const base = BASES.get(asId(dig(modifier, 'id')) ?? '');
  const factor = operation > 0 ? 100 : attribute === 'knockback_resistance' ? 10 : 1;
  const amount = ((asNumber(dig(modifier, 'amount')) ?? 0) + (base ?? 0)) * factor;
  const line = (kind: string, sign: string, shown: number): TextComponent => {
    const name = say(keyOf(attribute, resourceFormat), spelledOut(attribute));
    const words = `${sign}%s${operation > 0 ? '%%' : ''} %s`;
    return say(`attribute.modifier.${kind}.${operation}`, words, String(Number(shown.toFixed(2))), name);
  };
  if (base !== undefined) return [styled('dark_green', ' ', line('equals', '', amount))];
  if (amount === 0) return [];
  const color = NEUTRAL.test(attribute) ? 'gray' : amount > 0 === HARMFUL.test(attribute) ? 'red' : 'blue';
  return [styled(color, amount > 0 ? line('plus', '+', amount) : line('take', '-', -amount))];
}
