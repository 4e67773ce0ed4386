import { effectsOfPotion } from '../../../core/effects.ts';
import { pathOf } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { asId, asList, asNumber, dig } from '../../items/components.ts';
import { modifierLines } from './attributes.ts';
import { nameOfId, numeral, say, styled } from './words.ts';

export interface TimedEffect {
  readonly name: string;
  readonly amplifier: number;
  /** -1 has no end. */
  readonly ticks: number;
}

/** In seconds: plain, long and strong. */
const USUAL_TIMES = [180, 480, 90];
const TIMES = new Map(
  Object.entries({
    healing: [0, 0, 0],
    harming: [0, 0, 0],
    poison: [45, 90, 21.6],
    regeneration: [45, 90, 22.5],
    slowness: [90, 240, 20],
    weakness: [90, 240],
    slow_falling: [90, 240],
    turtle_master: [20, 40, 20],
    luck: [300],
  }),
);
const HARMFUL =
  /^(slowness|mining_fatigue|instant_damage|nausea|blindness|hunger|weakness|poison|wither|levitation|unluck|darkness|wind_charged|weaving|oozing|infested)$/;
/** The attribute, and what each level does to it. */
const MODIFIERS = new Map<string, readonly [string, number, string?]>([
  ['speed', ['movement_speed', 0.2, 'add_multiplied_total']],
  ['slowness', ['movement_speed', -0.15, 'add_multiplied_total']],
  ['haste', ['attack_speed', 0.1, 'add_multiplied_total']],
  ['mining_fatigue', ['attack_speed', -0.1, 'add_multiplied_total']],
  ['strength', ['attack_damage', 3]],
  ['weakness', ['attack_damage', -4]],
  ['jump_boost', ['safe_fall_distance', 1]],
  ['health_boost', ['max_health', 4]],
  ['absorption', ['max_absorption', 4]],
  ['luck', ['luck', 1]],
  ['unluck', ['luck', -1]],
]);

export function effectsIn(contents: Json | undefined): TimedEffect[] {
  const potion = pathOf(asId(dig(contents, 'potion') ?? contents) ?? 'minecraft:water');
  const grade = potion.startsWith('long_') ? 1 : potion.startsWith('strong_') ? 2 : 0;
  const seconds = (TIMES.get(potion.replace(/^(long|strong)_/, '')) ?? USUAL_TIMES)[grade] ?? 0;
  const custom = asList(dig(contents, 'custom_effects')).map((effect) => ({
    name: pathOf(asId(dig(effect, 'id')) ?? 'minecraft:unknown'),
    amplifier: asNumber(dig(effect, 'amplifier')) ?? 0,
    ticks: asNumber(dig(effect, 'duration')) ?? 0,
  }));
  return [...effectsOfPotion(potion).map((effect) => ({ ...effect, ticks: 20 * seconds })), ...custom];
}

function clockOf(ticks: number): TextComponent {
  if (ticks < 0) return say('effect.duration.infinite', '∞');
  const seconds = Math.floor(ticks / 20);
  const parts = [...(seconds >= 3600 ? [seconds / 3600] : []), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

export function effectLines(
  effects: readonly TimedEffect[],
  timeScale: number,
  resourceFormat: number,
): TextComponent[] {
  if (effects.length === 0) return [styled('gray', say('effect.none', 'Does nothing'))];
  const lines = effects.map(({ name, amplifier, ticks }) => {
    let text = nameOfId('effect', `minecraft:${name}`);
    if (amplifier > 0)
      text = say('potion.withAmplifier', '%s %s', text, numeral(`potion.potency.${amplifier}`, amplifier + 1));
    if (ticks > 20 || ticks < 0) text = say('potion.withDuration', '%s (%s)', text, clockOf(ticks * timeScale));
    return styled(HARMFUL.test(name) ? 'red' : 'blue', text);
  });
  const changes = effects.flatMap(({ name, amplifier }) => {
    const [type, amount = 0, operation = 'add_value'] = MODIFIERS.get(name) ?? [];
    return type ? modifierLines({ type, amount: amount * (amplifier + 1), operation }, resourceFormat) : [];
  });
  return changes.length > 0
    ? [...lines, '', styled('dark_purple', say('potion.whenDrank', 'It gives:')), ...changes]
    : lines;
}
