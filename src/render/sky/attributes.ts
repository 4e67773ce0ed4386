import { eased } from '../../core/easing.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type BiomeData,
  type Change,
  type Changes,
  type DimensionType,
  rgba,
  type Track,
  type Value,
} from '../../core/environment.ts';

export type Attributes = Record<Attribute, Value>;
/** The weights sum to 1. */
export type BiomeWeights = ReadonlyMap<BiomeData, number>;

/** From 0 to 1, with thunder no more than rain. */
export interface Weather {
  readonly rain: number;
  readonly thunder: number;
}

const NAMES = Object.keys(ATTRIBUTES) as Attribute[];

export const mix = (from: Value, to: Value, t: number): Value => from.map((each, at) => each + t * (to[at] - each));

/** Colours mix in whole bytes, and all else smoothly. */
export function mixValues(from: Value, to: Value, t: number): Value {
  return from.length === 4 ? from.map((each, at) => each + Math.floor(t * (to[at] - each))) : mix(from, to, t);
}

/** Leaves alpha alone. */
export const scaled = (color: Value, by: Value): Value => color.map((each, at) => each * (by[at] ?? 1));

export const greyOf = ([red, green, blue]: Value): number => 0.3 * red + 0.59 * green + 0.11 * blue;

function changedNumber(value: number, [modifier, [argument, alpha]]: Change): number {
  if (modifier === 'alpha_blend') return value + alpha * (argument - value);
  if (modifier === 'add') return value + argument;
  if (modifier === 'subtract') return value - argument;
  if (modifier === 'multiply') return value * argument;
  return (modifier === 'minimum' ? Math.min : Math.max)(value, argument);
}

export function changed(value: Value, change: Change | undefined): Value {
  if (!change) return value;
  const [modifier, argument] = change;
  if (modifier === 'override') return argument;
  if (value.length === 1) return [changedNumber(value[0], change)];
  if (modifier === 'multiply') return value.map((each, at) => Math.floor((each * argument[at]) / 255));
  if (modifier === 'alpha_blend') return mixValues(value, argument.with(3, 255), argument[3] / 255);
  if (modifier === 'blend_to_gray') {
    const grey = Math.floor(Math.floor(greyOf(value)) * argument[0]);
    return mixValues(value, [grey, grey, grey, value[3]], argument[1]);
  }
  const sign = modifier === 'add' ? 1 : -1;
  return value.map((each, at) => (at === 3 ? each : Math.min(255, Math.max(0, each + sign * argument[at]))));
}

export function sampleTrack({ attribute, ease, period, keyframes }: Track, time: number): Value {
  const [first, last] = [keyframes[0], keyframes[keyframes.length - 1]];
  const tick = period ? time - Math.floor(time / period) * period : time;
  const next = keyframes.findIndex(([at]) => at > tick);
  if (!period && next <= 0) return (next === 0 ? first : last)[1];
  const wrap = period ?? 0;
  const [start, from] = next === 0 ? [last[0] - wrap, last[1]] : keyframes[next < 0 ? keyframes.length - 1 : next - 1];
  const [end, to] = next < 0 ? [first[0] + wrap, first[1]] : keyframes[next];
  return attribute === 'moon_phase' ? from : mixValues(from, to, eased(ease, (tick - start) / (end - start)));
}

/** Each default, as the dimension type and then the biomes change it. */
export function attributesOfPlace(dimension: DimensionType, biomes: BiomeWeights): Attributes {
  const entries = NAMES.map((name) => {
    const base = changed(ATTRIBUTES[name][1], dimension.attributes[name]);
    let [value, total] = [base, 0];
    for (const [biome, weight] of biomes) {
      total += weight;
      value = mix(value, changed(base, biome.attributes?.[name]), weight / total);
    }
    return [name, ATTRIBUTES[name][0] === 'number' ? value : value.map(Math.round)];
  });
  return Object.fromEntries(entries);
}

function storm(sky: Value, cloud: Value, fog: number, night: number): Changes {
  return {
    sky_color: ['blend_to_gray', sky],
    cloud_color: ['blend_to_gray', cloud],
    fog_color: ['multiply', rgba(fog)],
    sunrise_sunset_color: ['multiply', rgba(fog)],
    sky_light_factor: ['alpha_blend', [0.24, night]],
    sky_light_color: ['alpha_blend', rgba(0x7a7aff, Math.floor(night * 255))],
    star_brightness: ['override', [0]],
  };
}

const RAIN = storm([0.6, 0.75], [0.24, 0.5], 0x7f7f99, 0.3125);
const THUNDER = storm([0.24, 0.94], [0.095, 0.94], 0x3f3f4c, 0.52734375);

/** From 1.21.11: the timelines change a place's attributes, and then the weather does. */
export function byTimelines(place: Attributes, { tracks }: DimensionType, time: number, weather: Weather): Attributes {
  const values = { ...place };
  for (const track of tracks) {
    values[track.attribute] = changed(values[track.attribute], [track.modifier, sampleTrack(track, time)]);
  }
  for (const name of Object.keys(RAIN) as Attribute[]) {
    const rainy = mixValues(values[name], changed(values[name], RAIN[name]), weather.rain - weather.thunder);
    values[name] = mixValues(rainy, changed(rainy, THUNDER[name]), weather.thunder);
  }
  return values;
}
