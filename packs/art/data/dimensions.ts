import { daylightAt, TICKS_PER_DAY } from '../../../src/core/day.ts';
import { MOON_PHASE_NAMES } from '../../../src/core/environment.ts';
import { type Folder, visual } from './names.ts';

const NIGHT_LIGHT = '#7a7aff';
const SAMPLE_TICKS = 200;
const BOUNDS = { min_y: 0, height: 256, has_fixed_time: true };

/** Only what decides how they look. */
export const DIMENSION_TYPES: Folder = {
  overworld: {
    min_y: -64,
    height: 384,
    ambient_light: 0,
    has_skylight: true,
    has_ceiling: false,
    timelines: '#minecraft:in_overworld',
    attributes: visual({
      sky_color: '#78a7ff',
      fog_color: '#c0d8ff',
      cloud_color: '#ccffffff',
      ambient_light_color: '#0a0a0a',
    }),
  },
  the_nether: {
    ...BOUNDS,
    ambient_light: 0.1,
    has_skylight: false,
    has_ceiling: true,
    skybox: 'none',
    cardinal_light: 'nether',
    attributes: visual({
      fog_start_distance: 10,
      fog_end_distance: 96,
      sky_light_factor: 0,
      ambient_light_color: '#302820',
    }),
  },
  the_end: {
    ...BOUNDS,
    ambient_light: 0.25,
    has_skylight: true,
    has_ceiling: false,
    skybox: 'end',
    attributes: visual({ fog_color: '#181318', sky_light_factor: 0, ambient_light_color: '#404840' }),
  },
};

const DAY = Array.from({ length: TICKS_PER_DAY }, (_, ticks) => ticks);

/** Multiplies by one value in full day and by another in full night, as the sun's height tells them apart. */
function dayAndNight(by: 'color' | 'light', day: unknown, night: unknown) {
  const level = (ticks: number): number => daylightAt(ticks)[by];
  const keyframes = DAY.filter((ticks) => level(ticks) % 1 === 0 && level(ticks - 1) !== level(ticks + 1)).map(
    (ticks) => ({ ticks, value: level(ticks) ? day : night }),
  );
  return { modifier: 'multiply', keyframes };
}

function sampled(valueAt: (ticks: number) => unknown) {
  const changes = (ticks: number): boolean =>
    [-SAMPLE_TICKS, SAMPLE_TICKS].some((step) => valueAt(ticks + step) !== valueAt(ticks));
  const times = DAY.filter((ticks) => ticks % SAMPLE_TICKS === 0 && changes(ticks));
  return { keyframes: times.map((ticks) => ({ ticks, value: valueAt(ticks) })) };
}

function sunriseAt(ticks: number): string {
  const [red, green, blue, alpha] = daylightAt(ticks).sunrise;
  return `#${Buffer.from([alpha, red, green, blue].map((each) => each * 255)).toString('hex')}`;
}

/** One turn from noon to noon, a little slower by day. */
function orbit(atNoon: number) {
  const keyframes = [atNoon + 360, atNoon].map((value) => ({ ticks: 6000, value }));
  return { ease: { cubic_bezier: [0.36, 0.24, 0.64, 0.76] }, keyframes };
}

/** The day is worked out from the formulas that older versions use. */
export const TIMELINES: Folder = {
  day: {
    period_ticks: TICKS_PER_DAY,
    tracks: visual({
      sky_color: dayAndNight('color', '#ffffff', '#000000'),
      fog_color: dayAndNight('color', '#ffffff', '#111116'),
      cloud_color: dayAndNight('color', '#ffffffff', '#ff191926'),
      sky_light_color: dayAndNight('light', '#ffffff', NIGHT_LIGHT),
      sky_light_factor: dayAndNight('light', 1, 0.24),
      sunrise_sunset_color: sampled(sunriseAt),
      star_brightness: sampled((ticks) => Number(daylightAt(ticks).stars.toFixed(3))),
      sun_angle: orbit(0),
      moon_angle: orbit(180),
      star_angle: orbit(0),
    }),
  },
  moon: {
    period_ticks: MOON_PHASE_NAMES.length * TICKS_PER_DAY,
    tracks: visual({
      moon_phase: { keyframes: MOON_PHASE_NAMES.map((value, day) => ({ ticks: day * TICKS_PER_DAY, value })) },
    }),
  },
};
