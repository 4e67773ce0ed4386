import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { AtlasId } from './atlas.ts';
import type { Recipe } from './recipe.ts';
import type { AtlasContext } from './source-inputs.ts';

/** Puts sprites into atlases whose sources do not list them. It is the same object while it adds the same. */
export interface Guest {
  /** Each with its image. `recipes` hold what earlier guests added. */
  spritesFor(atlas: AtlasId, recipes: LayeredMap<Recipe>): Iterable<readonly [sprite: Id, file: Id]>;
}

/** In the order of their listeners. Every promise settles. */
export const GUESTS = stateKey<readonly Promise<Guest | undefined>[]>('atlas guests');

/** A sprite that a source lists stays as it is. */
export async function withGuests(
  context: AtlasContext,
  atlas: AtlasId,
  listed: LayeredMap<Recipe>,
): Promise<LayeredMap<Recipe>> {
  const guests = (await Promise.all(context.shared.find(GUESTS) ?? [])).filter((guest) => guest !== undefined);
  if (guests.length === 0) return listed;
  return context.memo<LayeredMap<Recipe>>(`${atlas} guests`, [listed, ...guests], (_, previous) => {
    const all = guests.reduce(
      (recipes, guest) => recipes.with([...guest.spritesFor(atlas, recipes)].filter(([id]) => !recipes.has(id))),
      listed,
    );
    return all.asVersionOf(previous);
  });
}
