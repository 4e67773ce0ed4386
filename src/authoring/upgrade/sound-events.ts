import { type Id, pathOf } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { idIn, objectsIn, valuesOf } from './json.ts';

/** Each event that the game has dropped: the first format without it, and the event that took its place. Jars list none. */
const DROPPED: readonly (readonly [event: string, format: number, successor?: string])[] = [
  ['entity.generic.wind_burst', 32, 'entity.wind_charge.wind_burst'],
  ['block.trial_spawner.ambient_charged', 34, 'block.trial_spawner.ambient_ominous'],
  ['block.trial_spawner.charge_activate', 34, 'block.trial_spawner.ominous_activate'],
  ['entity.goat.screaming.horn_break', 42],
  ['item.goat_horn.play', 42],
  ['entity.wolf.howl', 55],
  ['block.sand.wind', 63, 'block.dry_grass.ambient'],
  ['entity.leash_knot.break', 63, 'item.lead.untied'],
  ['entity.leash_knot.place', 63, 'item.lead.tied'],
  ['entity.puffer_fish.ambient', 63],
];

const OF_GAME = 'minecraft:sounds.json';
const REASON = 'a sound event has another name now';

/** An event is given its new name too. The old one stays, since a data pack may play it. */
export function portSoundEvents(draft: Draft): void {
  const dropped = DROPPED.filter(([, format]) => draft.from.format < format && format <= draft.to.format);
  const own = draft.json(OF_GAME) ?? {};
  const files = draft.ids().filter((file) => pathOf(file) === 'sounds.json');
  for (const [event, , successor] of dropped) {
    if (!own[event]) {
      for (const file of files) redirect(draft, file, event, successor);
    } else if (!successor) {
      draft.warn(OF_GAME, 'upgrade/retired', `The game no longer plays ${event}. Delete it, unless a data pack does.`);
    } else if (!own[successor]) {
      own[successor] = structuredClone(own[event]);
      draft.edited(OF_GAME, REASON);
    }
  }
}

/** The entries that play one of the game's events. */
function redirect(draft: Draft, file: Id, event: string, successor: string | undefined): void {
  for (const sound of objectsIn(valuesOf(draft.json(file))).flatMap(({ sounds }) => objectsIn(sounds))) {
    if (sound.type !== 'event' || idIn(sound.name) !== `minecraft:${event}`) continue;
    if (successor) {
      sound.name = `minecraft:${successor}`;
      draft.edited(file, REASON);
    } else draft.warn(file, 'upgrade/retired', `The game no longer has the event ${event}. Name another.`);
  }
}
