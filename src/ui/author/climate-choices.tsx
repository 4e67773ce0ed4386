import type { JSX } from 'preact';
import type { ClimateChoice } from '../../authoring/scenes/climate.ts';
import { type Environment, OVERWORLD } from '../../core/environment.ts';
import type { Store } from '../../core/store.ts';
import { WEATHERS } from '../../core/weather.ts';
import { useStore, useTranslate } from '../context.ts';

interface Props {
  readonly climate: Store<ClimateChoice>;
  readonly environment: Store<Environment>;
}

/** A biome, a weather and a dimension in place of a scene's own. */
export function ClimateChoices({ climate, environment }: Props): JSX.Element {
  const t = useTranslate();
  const chosen = useStore(climate);
  const { biomes, dimensions } = useStore(environment);
  const offers = {
    biome: Object.keys(biomes).sort(),
    weather: WEATHERS,
    dimension: [...new Set([OVERWORLD, ...Object.keys(dimensions).sort()])],
  };
  function nameOf(offer: string): string {
    const weather = WEATHERS.find((each) => each === offer);
    return weather ? t(`restitch.weather.${weather}`) : offer.replace('minecraft:', '');
  }
  const choices = (['biome', 'weather', 'dimension'] as const).map((key) => (
    <select
      key={key}
      aria-label={t(`restitch.scene.own_${key}`)}
      value={offers[key].find((each) => each === chosen[key]) ?? ''}
      onChange={(event) => climate.set({ ...chosen, [key]: event.currentTarget.value || undefined })}
    >
      <option value="">{t(`restitch.scene.own_${key}`)}</option>
      {offers[key].map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  ));
  return <div class="row wrapping climate">{choices}</div>;
}
