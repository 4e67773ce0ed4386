import * as recipes from './recipes.ts';
import { dig, MATERIALS, type Recipe, step } from './recipes.ts';

/** By sound name. */
type Takes = Readonly<Record<string, Recipe>>;

interface SoundEvent {
  readonly takes: Takes;
  readonly subtitle?: keyof typeof CAPTIONS;
}

const CAPTIONS = {
  'block.generic.break': 'Block breaks',
  'block.generic.place': 'Block is set down',
  'block.generic.footsteps': 'Steps',
  'block.door.toggle': 'Door swings',
  'block.lever.click': 'Lever flips',
  'block.note_block.note': 'Note sounds',
  'entity.generic.swim': 'Water sloshes',
  'entity.item.pickup': 'Item pops',
  'entity.experience_orb.pickup': 'Orb chimes',
  'entity.player.levelup': 'Chimes rise',
};

export const SUBTITLES = Object.fromEntries(Object.entries(CAPTIONS).map(([key, text]) => [`subtitles.${key}`, text]));

function numbered(stem: string, count: number, recipe: Recipe, first = 1): Takes {
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`${stem}${first + at}`, recipe]));
}

function groupEvents(group: string, digs: Takes, steps: Takes): Record<string, SoundEvent> {
  return {
    [`block.${group}.break`]: { takes: digs, subtitle: 'block.generic.break' },
    [`block.${group}.place`]: { takes: digs, subtitle: 'block.generic.place' },
    [`block.${group}.step`]: { takes: steps, subtitle: 'block.generic.footsteps' },
  };
}

function blockEvents(group: string, name: keyof typeof MATERIALS, stepCount: number): Record<string, SoundEvent> {
  const material = MATERIALS[name];
  return groupEvents(
    group,
    numbered(`dig/${name}`, 4, dig(material)),
    numbered(`step/${name}`, stepCount, step(material)),
  );
}

const DOOR_EVENTS = Object.entries(recipes.DOORS).flatMap(([kind, motions]) =>
  Object.entries(motions).map(([motion, recipe]): [string, SoundEvent] => [
    `block.${kind}_door.${motion}`,
    { takes: numbered(`block/${kind}_door/${motion}`, 2, recipe), subtitle: 'block.door.toggle' },
  ]),
);

/**
 * Files have the game's names as well as events do. So a pack that holds only Ogg files replaces ours, and a jar's
 * `sounds.json` finds ours.
 */
export const EVENTS: Readonly<Record<string, SoundEvent>> = {
  ...blockEvents('stone', 'stone', 6),
  ...blockEvents('metal', 'stone', 6),
  ...blockEvents('glass', 'stone', 6),
  ...blockEvents('wood', 'wood', 6),
  ...blockEvents('grass', 'grass', 6),
  ...blockEvents('gravel', 'gravel', 4),
  ...blockEvents('sand', 'sand', 4),
  ...blockEvents('snow', 'snow', 4),
  ...blockEvents('wool', 'cloth', 4),
  ...groupEvents('iron', numbered('block/iron/break', 2, recipes.CLANK), numbered('block/iron/step', 2, recipes.CLANK)),
  ...Object.fromEntries(DOOR_EVENTS),
  'block.glass.break': { takes: numbered('random/glass', 3, recipes.SHATTER), subtitle: 'block.generic.break' },
  'block.lever.click': { takes: { 'random/click': recipes.click(2200) }, subtitle: 'block.lever.click' },
  'block.note_block.harp': { takes: { 'note/harp2': recipes.HARP }, subtitle: 'block.note_block.note' },
  'entity.experience_orb.pickup': { takes: { 'random/orb': recipes.ORB }, subtitle: 'entity.experience_orb.pickup' },
  'entity.item.pickup': { takes: { 'random/pop': recipes.POP }, subtitle: 'entity.item.pickup' },
  'entity.player.levelup': { takes: { 'random/levelup': recipes.LEVEL_UP }, subtitle: 'entity.player.levelup' },
  'entity.player.swim': { takes: numbered('liquid/swim', 3, recipes.SWIM, 5), subtitle: 'entity.generic.swim' },
  'ui.button.click': { takes: { 'random/click_stereo': recipes.click(1050) } },
  'ui.toast.in': { takes: { 'ui/toast/in': recipes.TOAST } },
};
