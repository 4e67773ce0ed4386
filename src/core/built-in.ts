import type { AssetPath } from '../asset-ids.generated.ts';

/** The id of the base, as a resource pack and as a data pack. */
export const VANILLA = 'vanilla';

type IdOf<Path> = Path extends `assets/${infer Namespace}/${infer Rest}` ? `${Namespace}:${Rest}` : never;

/** The id of a file that ships under `packs/`. Code names its files by this type, so a mistyped one does not compile. */
export type BuiltInFile = IdOf<AssetPath<typeof VANILLA> | AssetPath<'restitch'>>;

/** The names that make a built-in file's id between `Prefix` and `Suffix`. */
export type BuiltInName<
  Prefix extends string,
  Suffix extends string,
  File = BuiltInFile,
> = File extends `${Prefix}${infer Name}${Suffix}` ? Name : never;

/** The id of a built-in texture as a sprite, for an atlas that lists `Folder`. */
export type BuiltInSprite<Folder extends string> = `minecraft:${BuiltInName<`minecraft:${Folder}/`, '.png'>}`;
