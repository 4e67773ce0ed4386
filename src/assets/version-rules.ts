/** The first major resource format with each rule. */
const FIRST_FORMAT = {
  /** In a multipart condition, `!a|b` is "not a, or b". Before, it was "neither". */
  negatesOneTerm: 55,
  /** An element turns by any angle, not only in steps of 22.5°. */
  smoothAngles: 63,
  /** An element turns past 45° and about several axes, and a blockstate turns about z. */
  freeRotation: 75,
  /** `shade_direction_override` takes the place of `shade`. */
  shadeOverride: 89,
  /** Palettes are read from `textures/palettes`, not from `textures`. */
  paletteFolder: 89,
} as const;

export type VersionRules = Readonly<Record<keyof typeof FIRST_FORMAT, boolean>>;

export function rulesFor(resourceFormat: number): VersionRules {
  const rules = Object.entries(FIRST_FORMAT).map(([rule, first]) => [rule, resourceFormat >= first]);
  return Object.fromEntries(rules) as VersionRules;
}
