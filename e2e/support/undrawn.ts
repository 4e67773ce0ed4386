import { type Id, pathOf } from '../../src/core/identifier.ts';

/** By path in `textures/entity`, in any version's naming. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^chest\/christmas/, 'worn by chests from 24 to 26 December, and by items that ask for it'],
  [/^conduit\/break_particle/, "a broken conduit's particle"],
  [/(end_crystal|guardian)_beam/, 'a beam at a target, and mobs have no targets'],
  [/^enderdragon\/dragon_exploding/, 'the mask of a dying dragon, and mobs do not die'],
  [/trident_riptide/, 'drawn round a player whom a trident throws'],
  [/^bee\/bee_stinger/, 'drawn in a player who was stung'],
];

/** Why no look draws a file of the game's. Undefined if there is no known reason. */
export function whyNoLookDraws(file: Id): string | undefined {
  return REASONS.find(([pattern]) => pattern.test(pathOf(file).slice('textures/entity/'.length)))?.[1];
}
