import { hasWeather } from '../../core/environment.ts';
import { isInWorld } from '../../world/coordinates.ts';
import { counted } from '../counted.ts';
import { fail } from '../failure.ts';
import type { Context, Runners } from './context.ts';

/** Why whoever asked for rain sees none. */
function dryness({ game, origin }: Context): string[] {
  const type = game.data.environment.dimensions[game.dimension];
  if (type && !hasWeather(type)) return [`There is no weather in ${game.dimension}`];
  const [x, z] = [origin.x, origin.z].map(Math.floor);
  const biome = isInWorld([x, 0, z]) ? game.level.biomeAt(x, z) : undefined;
  return biome?.hasPrecipitation === false ? [`Nothing falls here, in ${biome.name}`] : [];
}

export const WEATHER_RUNNERS: Runners<'weather'> = {
  weather({ weather: kind, time }, context) {
    const { save } = context.game;
    if (time === 0) fail('Weather lasts for at least one tick');
    const isTimed = time !== undefined && kind !== 'clear';
    save.changeSettings({ weather: { kind, ...(isTimed && { until: save.settings.gameTime + time }) } });
    const reply = `Set the weather to ${kind}${isTimed ? ` for ${counted(time, 'tick')}` : ''}`;
    return [time ?? -1, [reply, ...(context.feedback && kind !== 'clear' ? dryness(context) : [])]];
  },
};
