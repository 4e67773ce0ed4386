import type { Atlases } from '../../assets/atlases/atlas.ts';
import { fileOfRecipe } from '../../assets/atlases/recipe.ts';
import type { Id } from '../../core/identifier.ts';

/** A sprite's image, and all that its atlas says of it, as text. */
export type SpriteOrigin = readonly [image: Id, recipe: string];

export function spriteOriginsOf(atlases: Atlases): SpriteOrigin[] {
  const plain = (_: string, value: unknown): unknown => (value instanceof Uint32Array ? value.join() : value);
  return Object.values(atlases).flatMap(({ id, recipes }) =>
    Array.from(recipes, ([sprite, recipe]): SpriteOrigin => {
      const edit = typeof recipe === 'string' ? '' : JSON.stringify(recipe.edit, plain);
      return [fileOfRecipe(recipe), `${id} ${sprite} ${fileOfRecipe(recipe)} ${edit}`];
    }),
  );
}

/** An atlas definition or a palette changes sprites whose images are untouched. What draws those images is reached. */
export function imagesOfChangedSprites(old: readonly SpriteOrigin[], now: readonly SpriteOrigin[]): Id[] {
  function onlyIn(side: readonly SpriteOrigin[], other: readonly SpriteOrigin[]): Id[] {
    const known = new Set(other.map(([, recipe]) => recipe));
    return side.flatMap(([image, recipe]) => (known.has(recipe) ? [] : image));
  }
  return [...new Set([...onlyIn(old, now), ...onlyIn(now, old)])];
}
