import { TICKS_PER_DAY } from '../core/day.ts';
import type { Frame } from './frame.ts';

type Color = readonly number[];

/** Named as the shaders' uniforms are. */
export interface Atmosphere {
  readonly ZenithColor: Color;
  readonly HorizonColor: Color;
  readonly GlowColor: Color;
  readonly SkyLightColor: Color;
  readonly SunDirection: readonly number[];
  readonly StarBrightness: number;
  readonly FogRange: readonly [start: number, end: number];
}

const NOON = 6000;
/** The sky moves in steps too small to see, so that a still view need not be drawn for every tick. */
const SKY_STEP_TICKS = 10;

const BLACK = [0, 0, 0];
const DAY = { zenith: [0.34, 0.58, 0.97], horizon: [0.76, 0.87, 1], light: [1, 1, 1] };
const NIGHT = { zenith: [0.02, 0.03, 0.1], horizon: [0.08, 0.11, 0.22], light: [0.19, 0.24, 0.42] };
const TWILIGHT = { glow: [1, 0.52, 0.22], light: [1, 0.8, 0.66] };
const WATER = [0.09, 0.26, 0.55];
const LAVA = [0.75, 0.2, 0.02];

const mix = (from: Color, to: Color, amount: number): Color => from.map((each, at) => each + (to[at] - each) * amount);
const times = (a: Color, b: Color): Color => a.map((each, at) => each * b[at]);

function smoothstep(from: number, to: number, value: number): number {
  const amount = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return amount * amount * (3 - 2 * amount);
}

/** The ticks since the world began, in the sky's steps. */
export function skyTicks({ day = 0, dayTime }: Pick<Frame, 'day' | 'dayTime'>): number {
  return day * TICKS_PER_DAY + Math.floor(dayTime / SKY_STEP_TICKS) * SKY_STEP_TICKS;
}

/** From noon, westward. Eased as in the game, which makes the day a little longer than the night. */
function sunAngle(dayTime: number): number {
  const turns = (skyTicks({ dayTime }) - NOON) / TICKS_PER_DAY;
  const turn = turns - Math.floor(turns);
  return (2 * Math.PI * (2 * turn + 0.5 - Math.cos(turn * Math.PI) / 2)) / 3;
}

export function atmosphereOf({ dayTime, viewDistance, eyeFluid }: Frame): Atmosphere {
  const angle = sunAngle(dayTime);
  const height = Math.cos(angle);
  const day = smoothstep(-0.3, 0.3, height);
  const twilight = 1 - smoothstep(0, 0.4, Math.abs(height));
  const light = times(mix(NIGHT.light, DAY.light, day), mix(DAY.light, TWILIGHT.light, twilight));
  // Just short of where the chunks in view end.
  const reach = Math.max(16, viewDistance * 16 - 4);
  const air: Atmosphere = {
    ZenithColor: mix(NIGHT.zenith, DAY.zenith, day),
    HorizonColor: mix(NIGHT.horizon, DAY.horizon, day),
    GlowColor: mix(BLACK, TWILIGHT.glow, twilight),
    SkyLightColor: light,
    SunDirection: [-Math.sin(angle), height, 0],
    StarBrightness: 1 - smoothstep(-0.3, 0, height),
    FogRange: [reach * 0.78, reach],
  };
  if (!eyeFluid) return air;
  const color = eyeFluid === 'water' ? times(WATER, light) : LAVA;
  const FogRange = eyeFluid === 'water' ? ([-20, Math.min(reach, 40)] as const) : ([-1, 2.5] as const);
  return { ...air, ZenithColor: color, HorizonColor: color, GlowColor: BLACK, StarBrightness: 0, FogRange };
}
