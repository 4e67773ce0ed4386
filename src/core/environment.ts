import type { Id } from './identifier.ts';

/** A colour is its bytes of red, green, blue and alpha. A number, or the index of a moon phase, is a list of one. */
export type Value = readonly number[];

export const rgba = (rgb: number, alpha = 255): Value => [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, alpha];

/** The `minecraft:visual/…` attributes that are drawn: each one's type and default. */
export const ATTRIBUTES = {
  sky_color: ['rgb', rgba(0)],
  fog_color: ['rgb', rgba(0)],
  water_fog_color: ['rgb', rgba(0x050533)],
  sky_light_color: ['rgb', rgba(0xffffff)],
  ambient_light_color: ['rgb', rgba(0)],
  block_light_tint: ['rgb', rgba(0xffd88c)],
  night_vision_color: ['rgb', rgba(0x999999)],
  cloud_color: ['argb', rgba(0, 0)],
  sunrise_sunset_color: ['argb', rgba(0, 0)],
  sky_light_factor: ['number', [1]],
  star_brightness: ['number', [0]],
  cloud_height: ['number', [192.33]],
  sun_angle: ['number', [0]],
  moon_angle: ['number', [0]],
  star_angle: ['number', [0]],
  fog_start_distance: ['number', [0]],
  fog_end_distance: ['number', [1024]],
  sky_fog_end_distance: ['number', [512]],
  cloud_fog_end_distance: ['number', [2048]],
  water_fog_start_distance: ['number', [-8]],
  water_fog_end_distance: ['number', [96]],
  moon_phase: ['phase', [0]],
} as const satisfies Record<string, readonly [string, Value]>;

export type Attribute = keyof typeof ATTRIBUTES;

/** One for each day. */
export const MOON_PHASE_NAMES = [
  'full_moon',
  'waning_gibbous',
  'third_quarter',
  'waning_crescent',
  'new_moon',
  'waxing_crescent',
  'first_quarter',
  'waxing_gibbous',
] as const;

const SHARED_MODIFIERS = ['override', 'alpha_blend', 'add', 'subtract', 'multiply'] as const;
export const MODIFIERS = {
  rgb: [...SHARED_MODIFIERS, 'blend_to_gray'],
  argb: [...SHARED_MODIFIERS, 'blend_to_gray'],
  number: [...SHARED_MODIFIERS, 'minimum', 'maximum'],
  phase: ['override'],
} as const;
export type Modifier = (typeof MODIFIERS)[keyof typeof MODIFIERS][number];

/** The argument of `blend_to_gray` is [brightness, factor], and that of a number's `alpha_blend` [value, alpha]. */
export type Change = readonly [modifier: Modifier, argument: Value];
export type Changes = Readonly<Partial<Record<Attribute, Change>>>;

export interface Track {
  readonly attribute: Attribute;
  readonly modifier: Modifier;
  /** A name, or the two control points of a cubic Bézier curve. */
  readonly ease: string | readonly number[];
  /** In ticks. Without it the last keyframe holds for ever. */
  readonly period?: number;
  /** In order, and at least one. */
  readonly keyframes: readonly (readonly [tick: number, argument: Value])[];
}

/** Colours are 0xRRGGBB. */
export interface BiomeData {
  /** These two pick a pixel of the grass and foliage colormaps. */
  readonly temperature: number;
  readonly downfall: number;
  readonly hasPrecipitation: boolean;
  readonly waterColor: number;
  /** These three take the colormaps' place. */
  readonly grassColor?: number;
  readonly foliageColor?: number;
  readonly dryFoliageColor?: number;
  readonly grassColorModifier?: 'none' | 'dark_forest' | 'swamp';
  readonly attributes?: Changes;
}

export interface DimensionType {
  /** It is from before 1.21.11, when the game's own formulas did what timelines now do. */
  readonly isOld: boolean;
  readonly skybox: 'overworld' | 'end' | 'none';
  readonly ambientLight: number;
  readonly hasSkylight: boolean;
  readonly hasCeiling: boolean;
  readonly isEvenlyLit: boolean;
  /** The time of day that those formulas always take. */
  readonly fixedTime?: number;
  readonly attributes: Changes;
  /** Those of all its timelines, in order. */
  readonly tracks: readonly Track[];
}

/** What the data packs say of light, air and sky. */
export interface Environment {
  readonly biomes: Readonly<Record<Id, BiomeData>>;
  readonly dimensions: Readonly<Record<Id, DimensionType>>;
}

export const OVERWORLD = 'minecraft:overworld';

export const hasWeather = (type: DimensionType): boolean =>
  type.hasSkylight && !type.hasCeiling && type.skybox !== 'end';

/** For where no data says otherwise. */
export const PLAIN_OVERWORLD: DimensionType = {
  isOld: true,
  skybox: 'overworld',
  ambientLight: 0,
  hasSkylight: true,
  hasCeiling: false,
  isEvenlyLit: false,
  attributes: {
    sky_color: ['override', rgba(0x78a7ff)],
    fog_color: ['override', rgba(0xc0d8ff)],
    cloud_color: ['override', rgba(0xffffff, 204)],
    ambient_light_color: ['override', rgba(0x0a0a0a)],
  },
  tracks: [],
};
