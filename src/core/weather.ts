export const WEATHERS = ['clear', 'rain', 'thunder'] as const;
export type WeatherKind = (typeof WEATHERS)[number];

/** As a frame and a scene take it. */
export function levelsOf(weather: WeatherKind): { readonly rain: number; readonly thunder: number } {
  return { rain: Number(weather !== 'clear'), thunder: Number(weather === 'thunder') };
}
