import * as v from 'valibot';
import { BAR_COLORS, BAR_STYLES } from '../../../core/hud.ts';
import { isTextComponent, type TextComponent } from '../../../core/text/component.ts';
import { GIVEN_ID as id, GIVEN_STACK as stack } from '../given-stack.ts';
import { type HudState, TOAST_KINDS } from './state.ts';

const MOST_HEALTH = 2048;

const some = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.strictObject(entries));
const upTo = (most: number, least = 0) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const number = v.pipe(v.number(), v.finite());
const share = upTo(1);
const flag = v.optional(v.boolean());
const since = v.optional(number);
const text = v.custom<TextComponent>(isTextComponent, 'Expected a text component');
const timedText = v.strictObject({ text, since });

const VITALS = some({
  health: upTo(MOST_HEALTH),
  maxHealth: upTo(MOST_HEALTH, 1),
  absorption: upTo(MOST_HEALTH),
  food: number,
  armor: number,
  air: number,
  level: number,
  progress: share,
  frozen: share,
  portal: share,
  burning: v.boolean(),
  effects: v.array(
    v.strictObject({
      id,
      amplifier: v.optional(number, 0),
      ticks: v.optional(number, -1),
      ambient: flag,
      hidden: flag,
    }),
  ),
  mount: v.strictObject({ health: number, maxHealth: number, jumps: flag }),
});

const STATE = some({
  gameMode: v.picklist(['survival', 'creative', 'adventure', 'spectator']),
  hardcore: v.boolean(),
  thirdPerson: v.boolean(),
  hidden: v.boolean(),
  tick: number,
  vitals: VITALS,
  hurt: v.strictObject({ from: number, since }),
  hotbar: some({ slots: v.array(v.nullish(stack)), selected: upTo(8), offhand: stack, leftHanded: v.boolean() }),
  itemName: timedText,
  attack: v.strictObject({ charge: share, onTarget: flag, atHotbar: flag }),
  jump: v.strictObject({ charge: share, cooldown: flag }),
  locator: v.array(
    v.strictObject({
      name: v.string(),
      sprite: id,
      offset: number,
      color: number,
      arrow: v.optional(v.picklist(['up', 'down'])),
    }),
  ),
  bossBars: v.array(
    v.strictObject({
      name: text,
      color: v.optional(v.picklist(BAR_COLORS), 'white'),
      style: v.optional(v.picklist(BAR_STYLES), 'progress'),
      progress: v.optional(share, 1),
    }),
  ),
  sidebar: v.strictObject({ title: text, rows: v.array(v.strictObject({ name: text, score: v.optional(text) })) }),
  tabList: v.strictObject({
    players: v.array(
      v.strictObject({
        name: text,
        ping: v.optional(number, 0),
        ...some({ spectator: v.boolean(), skin: id, score: text, health: number }).entries,
      }),
    ),
    ...some({ scores: v.picklist(['integer', 'hearts']), header: text, footer: text }).entries,
  }),
  titles: some({
    title: timedText,
    subtitle: text,
    actionBar: timedText,
    times: v.strictObject({ fadeIn: number, stay: number, fadeOut: number }),
  }),
  toasts: v.array(
    v.strictObject({
      kind: v.picklist(TOAST_KINDS),
      title: text,
      ...some({ message: text, item: stack, icon: v.string(), since: number }).entries,
    }),
  ),
  overlays: some({
    water: v.strictObject({ yaw: number, pitch: number }),
    brightness: share,
    spyglass: v.strictObject({ since }),
    worn: v.array(id),
  }),
});

/** A script's state, with its defaults. Throws with the field at fault. */
export function readHudState(given: unknown): HudState {
  // A field that is undefined would hide its default.
  const parsed = v.safeParse(STATE, JSON.parse(JSON.stringify(given)));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Error(`The HUD's ${v.getDotPath(issue) ?? 'state'} is not valid. ${issue.message}.`);
}
