import { fileIdOf, type Id } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { DRAGON_HEAD, HEAD_WITH_HAT, PIGLIN_HEAD, SKULL, TRIDENT } from '../block-entities/shapes.ts';
import type { Shape } from './boxes.ts';
import { armourGlint, ITEM_GLINT } from './glint.ts';

/** A shape, and the plain texture that it wears. */
export interface Skinned {
  readonly shape: Shape;
  readonly file: Id;
}

type HeadName = 'wide' | 'slim' | 'zombie' | 'creeper' | 'skeleton' | 'wither_skeleton' | 'piglin' | 'dragon';
/** What is drawn without the table of layouts: heads, and the trident as an item. */
export type Skins = Readonly<Record<HeadName | 'trident', Skinned>>;

/** As the version names and shapes them. */
export function skinsFor(resourceFormat: number): Skins {
  const { entityNames } = rulesFor(resourceFormat);
  const skinned = (shape: Shape, name: string): Skinned => ({
    shape,
    file: fileIdOf(`minecraft:${name}`, 'textures/entity', '.png'),
  });
  return {
    wide: skinned(HEAD_WITH_HAT, 'player/wide/steve'),
    slim: skinned(HEAD_WITH_HAT, 'player/slim/alex'),
    zombie: skinned(HEAD_WITH_HAT, 'zombie/zombie'),
    creeper: skinned(SKULL, 'creeper/creeper'),
    skeleton: skinned(SKULL, 'skeleton/skeleton'),
    wither_skeleton: skinned(SKULL, 'skeleton/wither_skeleton'),
    piglin: skinned(PIGLIN_HEAD, 'piglin/piglin'),
    dragon: skinned(DRAGON_HEAD, 'enderdragon/dragon'),
    trident: skinned(TRIDENT, entityNames ? 'trident/trident' : 'trident'),
  };
}

/** The textures that every version has, whose absence is reported. */
export function skinFiles(resourceFormat: number): Id[] {
  return [...Object.values(skinsFor(resourceFormat)).map(({ file }) => file), ITEM_GLINT, armourGlint(resourceFormat)];
}
