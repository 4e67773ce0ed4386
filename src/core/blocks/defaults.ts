/** In order of preference: a property's default is the first of these that it has, or else its first value. */
const USUAL_VALUES = ['false', 'north', 'y', 'bottom', 'lower', 'foot', 'none', 'wall', 'tip', 'north_up'];

const ALL_SIDES = { down: 'true', up: 'true', north: 'true', south: 'true', west: 'true', east: 'true' };

const EXCEPTIONS: readonly (readonly [blocks: RegExp, values: Readonly<Record<string, string>>])[] = [
  [/_wall$/, { up: 'true' }],
  [/_leaves$/, { distance: '7' }],
  [/mushroom_(block|stem)$/, ALL_SIDES],
  [/^(redstone_(wall_)?torch|(soul_)?campfire)$/, { lit: 'true' }],
  [/(shulker_box|_rod|amethyst_bud|amethyst_cluster)$/, { facing: 'up' }],
  [/^hopper$/, { enabled: 'true', facing: 'down' }],
  [/^observer$/, { facing: 'south' }],
  [/^light$/, { level: '15' }],
  [/^pale_moss_carpet$/, { bottom: 'true' }],
  [/^pale_hanging_moss$/, { tip: 'true' }],
  [/^structure_block$/, { mode: 'load' }],
];

export function usualValue(values: readonly string[]): string {
  return USUAL_VALUES.find((value) => values.includes(value)) ?? values[0];
}

/** Where a block's default state departs from the usual values. */
export function unusualValues(path: string): Readonly<Record<string, string>> | undefined {
  return EXCEPTIONS.find(([blocks]) => blocks.test(path))?.[1];
}
