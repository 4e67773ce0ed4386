import { effectIn } from '../../core/active-effects.ts';
import { clamp01 } from '../../core/day.ts';
import { rgba, type Value } from '../../core/environment.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { MIN_Y } from '../../world/coordinates.ts';
import { lookVector, RADIANS } from '../../world/pose.ts';
import type { Frame } from '../frame.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { mix, mixValues, scaled } from './attributes.ts';
import { SKY_STEP_TICKS, type Surroundings } from './surroundings.ts';

export type Fog = Uniforms & { readonly FogColor: readonly number[] };

/** In chunks. */
export const CLOUD_RANGE = 64;
const THICK = {
  lava: { color: rgba(0x991900), range: [0.25, 1] },
  powder_snow: { color: rgba(0x9fbbcc), range: [0, 2] },
};
const FIREPROOF_RANGE = [0, 5];
const [SPHERE, CYLINDER] = [0, 1];
/** Eyes are used to water after so many ticks in it. */
export const WATER_VISION_TICKS = 600;

function waterVision({ submergedTicks = WATER_VISION_TICKS }: Frame): number {
  const ticks = Math.floor(submergedTicks / SKY_STEP_TICKS) * SKY_STEP_TICKS;
  return 0.6 * clamp01(ticks / 100) + 0.4 * clamp01((ticks - 100) / (WATER_VISION_TICKS - 100));
}

function airColor({ camera, viewDistance }: Frame, { attributes, isOld, rain, thunder }: Surroundings): Value {
  const { fog_color, sky_color, sunrise_sunset_color: sunrise, sun_angle, sky_fog_end_distance } = attributes;
  const blend = isOld ? mix : mixValues;
  const sunward = lookVector(camera.yaw, camera.pitch)[0] * (Math.sin(sun_angle[0] * RADIANS) > 0 ? -1 : 1);
  const glowing = blend(fog_color, sunrise, viewDistance < 4 ? 0 : (Math.max(0, sunward) * sunrise[3]) / 255);
  const haze = 1 - (0.25 + 0.75 * clamp01(Math.min(16 * viewDistance, sky_fog_end_distance[0]) / 512)) ** 0.25;
  const gloom = [0.5, 0.5, 0.4].map((share) => (1 - rain * share) * (1 - thunder / 2));
  if (isOld) return scaled(mix(glowing, sky_color, haze), gloom);
  return mixValues(glowing, scaled(sky_color, gloom).map(Math.floor), haze);
}

function colorOf(frame: Frame, around: Surroundings): number[] {
  const { medium, attributes } = around;
  const inFluid = medium === 'water' ? attributes.water_fog_color : medium !== 'air' && THICK[medium].color;
  const depth = medium in THICK ? 1 : clamp01((frame.camera.y - MIN_Y) / (frame.isFlat ? 1 : 32)) ** 2;
  const color = (inFluid || airColor(frame, around)).slice(0, 3).map((each) => (each / 255) * depth);
  if (medium !== 'water' || color.includes(0)) return [...color, 1];
  const brightest = color.map((each) => each / Math.max(...color));
  return [...mix(color, brightest, waterVision(frame)), 1];
}

/** The range of a fog that hides the sky too. Undefined in open air. */
function closeRange(frame: Frame, { medium, attributes, isOld, dimension }: Surroundings): Value | undefined {
  const reach = 16 * frame.viewDistance;
  if (medium === 'air')
    return isOld && dimension.skybox === 'none' ? [reach / 20, Math.min(reach, 192) / 2] : undefined;
  if (medium === 'lava' && effectIn(frame.effects, 'fire_resistance')) return FIREPROOF_RANGE;
  if (medium !== 'water') return THICK[medium].range;
  const { water_fog_start_distance: start, water_fog_end_distance: end } = attributes;
  return [start[0], end[0] * Math.max(0.25, waterVision(frame))];
}

/** Rain draws the fog in, where the sky is open. */
function openRange({ world, camera }: Frame, { attributes, rain }: Surroundings): Value {
  const [x, y, z] = [camera.x, camera.y, camera.z].map(Math.floor);
  const wetness =
    rain * clamp01(((world.getLight(x, y, z) >> 4) - 8) / 7) * (world.biomeAt(x, z).hasPrecipitation ? 1 : 0.5);
  return [attributes.fog_start_distance[0] - 160 * wetness, attributes.fog_end_distance[0] - 256 * wetness];
}

/** The world's fog in every era, and what differs for the sky's disc. */
export function fogOf(frame: Frame, around: Surroundings, rules: VersionRules): { fog: Fog; skyFog: Uniforms } {
  const { sky_fog_end_distance, cloud_fog_end_distance } = around.attributes;
  const reach = 16 * frame.viewDistance;
  const fade = reach - Math.min(Math.max(reach / 10, 4), 64);
  const close = closeRange(frame, around);
  const setback = around.medium === 'air' ? (frame.fogSetback ?? 0) : 0;
  const [start, end] = (close ?? openRange(frame, around)).map((distance) => distance + setback);
  const fog = {
    FogColor: colorOf(frame, around),
    FogStart: close ? start : fade,
    FogEnd: close ? end : reach,
    FogShape: close ? SPHERE : CYLINDER,
    FogEnvironmentalStart: start,
    FogEnvironmentalEnd: end,
    FogRenderDistanceStart: fade,
    FogRenderDistanceEnd: reach,
    FogSkyEnd: close ? end : rules.environmentAttributes ? Math.min(reach, sky_fog_end_distance[0]) : reach,
    FogCloudsEnd: close ? end : Math.min(16 * CLOUD_RANGE, cloud_fog_end_distance[0]),
  };
  return { fog, skyFog: close ? {} : { FogStart: 0 } };
}
