import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { FileLocation } from '../../core/problem.ts';
import type { SpriteSource } from './definition.ts';
import type { ImageEdit } from './image-edits.ts';

/** Where a source is written. */
export interface Origin extends FileLocation {
  readonly line: number;
}

export type PlacedSource = SpriteSource & { readonly origin: Origin };

export interface DerivedRecipe {
  readonly file: Id;
  readonly edit: ImageEdit;
  readonly origin: Origin;
}

/** How to make one sprite. For most that is just the id of an image file. */
export type Recipe = Id | DerivedRecipe;

/** The id of no file. */
export const CHECKER_RECIPE: Recipe = '';

export function fileOfRecipe(recipe: Recipe): Id {
  return typeof recipe === 'string' ? recipe : recipe.file;
}

/** The images that sprites are made from, which an atlas source may have named otherwise. */
export function spriteFiles({ recipes }: { readonly recipes: LayeredMap<Recipe> }, sprites: readonly Id[]): Id[] {
  return sprites.flatMap((sprite) => fileOfRecipe(recipes.get(sprite) ?? CHECKER_RECIPE) || []);
}

export function sameRecipe(a: Recipe | undefined, b: Recipe): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  // Only a region can be at fault, so only a region cares where it is written.
  return (
    a.file === b.file && sameFields(a.edit, b.edit) && (a.edit.type !== 'region' || sameFields(a.origin, b.origin))
  );
}

function sameFields<Fields extends object>(a: Fields, b: Fields): boolean {
  return (Object.keys(a) as (keyof Fields)[]).every((key) => a[key] === b[key]);
}
