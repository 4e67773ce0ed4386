import { fileIdOf, type Id } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { DRAGON_HEAD, PIGLIN_HEAD, SKULL, TRIDENT } from './block-shapes.ts';
import type { Shape } from './boxes.ts';
import { armourGlint, ITEM_GLINT } from './glint.ts';
import { ARMOUR_STAND, CREEPER, cowShape, pigShape, playerShape, ZOMBIE } from './mob-shapes.ts';

/** A shape, and the plain texture that it wears. */
export interface Skinned {
  readonly shape: Shape;
  readonly file: Id;
}

type MobName = 'wide' | 'slim' | 'zombie' | 'creeper' | 'pig' | 'cow' | 'armor_stand';
/** Of these, only the head is drawn. */
type HeadName = 'skeleton' | 'wither_skeleton' | 'piglin' | 'dragon';
export type Skins = Readonly<Record<MobName | HeadName | 'trident', Skinned>>;

/** As the version names and shapes them. */
export function skinsFor(resourceFormat: number): Skins {
  const { farmVariants, entityNames } = rulesFor(resourceFormat);
  const skinned = (shape: Shape, name: string): Skinned => ({
    shape,
    file: fileIdOf(`minecraft:${name}`, 'textures/entity', '.png'),
  });
  const farmed = (mob: string): string => (entityNames ? `${mob}_temperate` : farmVariants ? `temperate_${mob}` : mob);
  return {
    wide: skinned(playerShape(4), 'player/wide/steve'),
    slim: skinned(playerShape(3), 'player/slim/alex'),
    zombie: skinned(ZOMBIE, 'zombie/zombie'),
    creeper: skinned(CREEPER, 'creeper/creeper'),
    pig: skinned(pigShape(farmVariants), `pig/${farmed('pig')}`),
    cow: skinned(cowShape(farmVariants), `cow/${farmed('cow')}`),
    armor_stand: skinned(ARMOUR_STAND, entityNames ? 'armorstand/armorstand' : 'armorstand/wood'),
    skeleton: skinned(SKULL, 'skeleton/skeleton'),
    wither_skeleton: skinned(SKULL, 'skeleton/wither_skeleton'),
    piglin: skinned(PIGLIN_HEAD, 'piglin/piglin'),
    dragon: skinned(DRAGON_HEAD, 'enderdragon/dragon'),
    trident: skinned(TRIDENT, entityNames ? 'trident/trident' : 'trident'),
  };
}

/** What the textures listener has to load for entities, heads and items. */
export function skinFiles(resourceFormat: number): Id[] {
  return [...Object.values(skinsFor(resourceFormat)).map(({ file }) => file), ITEM_GLINT, armourGlint(resourceFormat)];
}
