import { randomAt } from '../../../src/world/terrain/noise.ts';
import type { ExtraFiles } from '../extras.ts';
import { EVENTS } from './sounds/catalogue.ts';
import { encodeOgg } from './sounds/encode.ts';
import type { Recipe } from './sounds/recipes.ts';
import { Take } from './sounds/take.ts';

const USUAL_PEAK = 0.8;

/** The name seeds the take, so adding a sound changes no other. */
function record(name: string, { seconds, peak = USUAL_PEAK, make }: Recipe): Uint8Array {
  const seed = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  const take = new Take(seconds, randomAt(seed, 0, 0));
  make(take);
  return encodeOgg(take.finish(peak));
}

export function files(): ExtraFiles {
  const recipes = new Map(Object.values(EVENTS).flatMap(({ takes }) => Object.entries(takes)));
  const definitions = Object.entries(EVENTS).map(([event, { takes, subtitle }]) => [
    event,
    { subtitle: subtitle && `subtitles.${subtitle}`, sounds: Object.keys(takes) },
  ]);
  return {
    'assets/minecraft/sounds.json': Object.fromEntries(definitions),
    ...Object.fromEntries(
      [...recipes].map(([name, recipe]) => [`assets/minecraft/sounds/${name}.ogg`, record(name, recipe)]),
    ),
  };
}
