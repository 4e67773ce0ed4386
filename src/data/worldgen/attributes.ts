import { EASE_NAMES } from '../../core/easing.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type Change,
  type Changes,
  MODIFIERS,
  MOON_PHASE_NAMES,
  type Modifier,
  rgba,
  type Track,
  type Value,
} from '../../core/environment.ts';
import { isJsonObject } from '../../core/json.ts';
import type { DataCursor } from '../data-cursor.ts';

const VISUAL = 'minecraft:visual/';

/** 0xRRGGBB */
export function readColor(field: DataCursor): number {
  const { value } = field;
  if (typeof value === 'number') return value & 0xffffff;
  if (typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)) return Number.parseInt(value.slice(1), 16);
  if (!Array.isArray(value) || value.length !== 3)
    throw field.mismatch('"#rrggbb", an integer, or three numbers from 0 to 1');
  return field.list(readByte).reduce((color, part) => (color << 8) | part);
}

function readByte(field: DataCursor): number {
  return Math.floor(field.number() * 255) & 0xff;
}

/** One without alpha is opaque. */
function readColorWithAlpha(field: DataCursor): Value {
  const { value } = field;
  if (Array.isArray(value) && value.length === 4) return field.list(readByte);
  const argb = typeof value === 'string' && /^#[\da-f]{8}$/i.test(value) ? Number.parseInt(value.slice(1), 16) : value;
  return typeof argb === 'number' ? rgba(argb, argb >>> 24) : rgba(readColor(field));
}

function readArgument(field: DataCursor, attribute: Attribute, modifier: Modifier): Value {
  const [type] = ATTRIBUTES[attribute];
  if (type === 'phase') return [MOON_PHASE_NAMES.indexOf(field.oneOf(MOON_PHASE_NAMES))];
  if (modifier === 'blend_to_gray') return ['brightness', 'factor'].map((key) => field.at(key).number(0, 1));
  const isBlended = modifier === 'alpha_blend';
  if (type !== 'number') return type === 'argb' || isBlended ? readColorWithAlpha(field) : rgba(readColor(field));
  if (!isBlended) return [field.number()];
  if (!isJsonObject(field.value)) return [field.number(), 1];
  return [field.at('value').number(), field.given('alpha')?.number(0, 1) ?? 1];
}

function readModifier(field: DataCursor | undefined, attribute: Attribute): Modifier {
  return field?.oneOf<Modifier>(MODIFIERS[ATTRIBUTES[attribute][0]]) ?? 'override';
}

/** The members that are about something that is drawn here. */
function drawnEntries(field: DataCursor | undefined): [Attribute, DataCursor][] {
  return (field?.entries() ?? []).flatMap(([key, member]): [Attribute, DataCursor][] => {
    const id = member.id(key);
    const name = id.slice(VISUAL.length);
    const isDrawn = id.startsWith(VISUAL) && Object.hasOwn(ATTRIBUTES, name) && member.value !== null;
    return isDrawn ? [[name as Attribute, member]] : [];
  });
}

/** The `attributes` of a biome or a dimension type. */
export function readAttributes(field: DataCursor | undefined): Changes {
  return Object.fromEntries(
    drawnEntries(field).map(([attribute, entry]): [Attribute, Change] => {
      if (!isJsonObject(entry.value)) return [attribute, ['override', readArgument(entry, attribute, 'override')]];
      const modifier = readModifier(entry.at('modifier'), attribute);
      return [attribute, [modifier, readArgument(entry.at('argument'), attribute, modifier)]];
    }),
  );
}

function readEase(field: DataCursor): Track['ease'] {
  return isJsonObject(field.value) ? field.at('cubic_bezier').numbers(4) : field.oneOf(EASE_NAMES);
}

export function readTimeline(root: DataCursor): Track[] {
  const period = root.given('period_ticks')?.integer(1);
  return drawnEntries(root.given('tracks')).map(([attribute, track]) => {
    const modifier = readModifier(track.given('modifier'), attribute);
    let latest = 0;
    const keyframes = track
      .at('keyframes')
      .filled()
      .list((keyframe) => {
        latest = keyframe.at('ticks').integer(latest, period);
        return [latest, readArgument(keyframe.at('value'), attribute, modifier)] as const;
      });
    return { attribute, modifier, period, keyframes, ease: track.given('ease')?.read(readEase) ?? 'linear' };
  });
}
