import type { DimensionType, Value } from '../core/environment.ts';
import type { VersionRules } from '../core/version-rules.ts';
import { MIN_Y, SEA_LEVEL } from '../world/coordinates.ts';
import type { Frame } from './frame.ts';
import type { Uniforms } from './gl/uniforms.ts';
import { CLOUD_RANGE, type Fog, fogOf } from './sky/fog.ts';
import { type Light, lightOf, underEffects } from './sky/light.ts';
import { type Surroundings, surroundingsOf } from './sky/surroundings.ts';

/** Colours run from 0 to 1, and angles are in degrees. */
export interface Sky {
  readonly box: DimensionType['skybox'];
  readonly color: Value;
  /** What differs from the world's fog. */
  readonly fog: Uniforms;
  readonly hasDarkDisc: boolean;
  readonly sunrise: Value;
  readonly angles: Readonly<Record<'sun' | 'moon' | 'stars', number>>;
  readonly moonPhase: number;
  readonly starBrightness: number;
}

export interface Clouds {
  readonly color: Value;
  readonly height: number;
  /** How many blocks the wind has carried them west. */
  readonly drift: number;
}

/** The light, the air and the sky where the camera is. Plain data, so that equal ones can be told. */
export interface Atmosphere {
  /** Those of every era. The frame is cleared to `FogColor`. */
  readonly fog: Fog;
  readonly light: Light;
  readonly sky: Sky;
  readonly clouds: Clouds | undefined;
  /** From 0 to 1. */
  readonly rain: number;
  /** In chunks. */
  readonly cloudRange: number;
  /** Faces are lit from above and below alike, as in the Nether. */
  readonly isEvenlyLit: boolean;
}

const DEFAULT_BRIGHTNESS = 0.5;
const CLOUD_SPEED = 0.03;

const fromBytes = (color: Value): Value => color.map((each) => each / 255);

function skyOf({ camera, isFlat }: Frame, { attributes, dimension, medium }: Surroundings, fog: Uniforms): Sky {
  return {
    box: medium === 'air' || medium === 'water' ? dimension.skybox : 'none',
    color: fromBytes(attributes.sky_color),
    fog,
    hasDarkDisc: camera.y < (isFlat ? MIN_Y : SEA_LEVEL + 1),
    sunrise: fromBytes(attributes.sunrise_sunset_color),
    angles: { sun: attributes.sun_angle[0], moon: attributes.moon_angle[0], stars: attributes.star_angle[0] },
    moonPhase: attributes.moon_phase[0],
    starBrightness: attributes.star_brightness[0],
  };
}

export function atmosphereOf(frame: Frame, rules: VersionRules): Atmosphere {
  const around = surroundingsOf(frame, rules);
  const { cloud_color, cloud_height } = around.attributes;
  const { fog, skyFog } = fogOf(frame, around, rules);
  const clouds = { color: fromBytes(cloud_color), height: cloud_height[0], drift: CLOUD_SPEED * around.time };
  return {
    fog,
    light: underEffects(lightOf(around, rules, frame.brightness ?? DEFAULT_BRIGHTNESS), frame),
    sky: skyOf(frame, around, skyFog),
    clouds: frame.clouds !== false && cloud_color[3] > 0 ? clouds : undefined,
    rain: around.rain,
    cloudRange: CLOUD_RANGE,
    isEvenlyLit: around.dimension.isEvenlyLit,
  };
}
