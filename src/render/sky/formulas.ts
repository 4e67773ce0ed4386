import { daylightAt, sunAngleAt, TICKS_PER_DAY } from '../../core/day.ts';
import { type DimensionType, MOON_PHASE_NAMES, type Value } from '../../core/environment.ts';
import { type Attributes, greyOf, mix, scaled, type Weather } from './attributes.ts';

const END_FOG = [0.15, 0.15, 0.15];

function greyed(color: Value, brightness: number, amount: number): Value {
  const grey = greyOf(color) * brightness;
  return mix(color, [grey, grey, grey, color[3]], amount);
}

/** Before 1.21.11: the game's own formulas change a place's attributes. The weather darkens the fog later. */
export function byFormulas(place: Attributes, dimension: DimensionType, time: number, weather: Weather): Attributes {
  const { rain, thunder } = weather;
  const { skybox, isOld, fixedTime = time } = dimension;
  const { color, light, stars, sunrise } = daylightAt(fixedTime);
  const dimmed = (of: Value, warm: number, blue: number): Value =>
    scaled(
      of,
      [warm, warm, blue].map((least) => least + (1 - least) * color),
    );
  const sky = 0.2 + 0.8 * light * (1 - (5 * rain) / 16) * (1 - (5 * thunder) / 16);
  const warmth = 255 * (0.65 * sky + 0.35);
  const angle = sunAngleAt(fixedTime);
  const [day, phases] = [Math.floor(time / TICKS_PER_DAY), MOON_PHASE_NAMES.length];
  // A newer End's fog is dark to begin with.
  const steadyFog = skybox === 'end' && isOld ? scaled(place.fog_color, END_FOG) : place.fog_color;
  return {
    ...place,
    sky_color: greyed(greyed(dimmed(place.sky_color, 0, 0), 0.6, 0.75 * rain), 0.2, 0.75 * thunder),
    fog_color: skybox === 'overworld' ? dimmed(place.fog_color, 0.06, 0.09) : steadyFog,
    cloud_color: greyed(dimmed(greyed(place.cloud_color, 0.6, 0.95 * rain), 0.1, 0.15), 0.2, 0.95 * thunder),
    sunrise_sunset_color: sunrise.map((each) => each * 255),
    sky_light_factor: [skybox === 'end' ? 0 : 0.95 * sky + 0.05],
    sky_light_color: [warmth, warmth, 255, 255],
    star_brightness: [stars * (1 - rain)],
    sun_angle: [angle],
    moon_angle: [angle + 180],
    star_angle: [angle],
    moon_phase: [day - Math.floor(day / phases) * phases],
  };
}
