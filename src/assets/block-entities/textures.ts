import { fileIdOf, type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { type AtlasId, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import type { Skin } from '../entities/piece.ts';

/** Each has had a folder of its own since 26.1. */
const FOLDERS = {
  banner_base: 'banner',
  shield_base: 'shield',
  shield_base_nopattern: 'shield',
  enchanting_table_book: 'enchantment',
  beacon_beam: 'beacon',
  end_portal: 'end_portal',
  end_gateway_beam: 'end_portal',
};

export function spriteIn(atlas: AtlasId, folder: string, id: Id): Skin {
  return { atlas, sprite: `${namespaceOf(id)}:entity/${folder}/${pathOf(id)}` };
}

export const conduitSprite = (name: string): Skin => spriteIn(BLOCKS_ATLAS, 'conduit', `minecraft:${name}`);

/** As the version names it. */
export function textureNamed(name: keyof typeof FOLDERS, resourceFormat: number): Id {
  return `minecraft:entity/${rulesFor(resourceFormat).entityNames ? `${FOLDERS[name]}/` : ''}${name}`;
}

export function plainSkin(name: keyof typeof FOLDERS, resourceFormat: number): Skin {
  return { file: fileIdOf(textureNamed(name, resourceFormat), 'textures', '.png') };
}

/** `age` is such as 'exposed', or undefined for fresh copper. */
export function statueFile(age: string | undefined, resourceFormat: number): Id {
  const aged = rulesFor(resourceFormat).entityNames ? `copper_golem_${age}` : `${age}_copper_golem`;
  return `minecraft:textures/entity/copper_golem/${age ? aged : 'copper_golem'}.png`;
}
