import { fileIdOf, type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { WORN_TYPES, type WornType } from '../equipment/asset.ts';

/** Where a version keeps its trims and their palettes. */
export interface TrimNames {
  readonly paletteFolder: string;
  readonly trimFolders: readonly string[];
  /** The palette of every trim, where trims do not name their own. */
  readonly fixedBase: Id | undefined;
  trimFile(pattern: Id, type: WornType): Id;
  /** In order of preference. Before assets had overrides, a trim took a darker palette on armour of its own material. */
  palettesOf(material: Id, asset: Id): Id[];
}

export function trimNamesFor(resourceFormat: number): TrimNames {
  const { paletteFolder, equipmentAssets } = rulesFor(resourceFormat);
  const folderOf = (type: WornType): string => `textures/trims/${equipmentAssets ? `entity/${type}` : 'models/armor'}`;
  return {
    paletteFolder: paletteFolder ? 'textures/palettes' : 'textures/trims/color_palettes',
    trimFolders: [...new Set(WORN_TYPES.map(folderOf))],
    fixedBase: paletteFolder ? undefined : 'minecraft:trim_palette',
    trimFile: (pattern, type) =>
      fileIdOf(pattern, folderOf(type), equipmentAssets || type === 'humanoid' ? '.png' : '_leggings.png'),
    palettesOf(material, asset) {
      if (paletteFolder) return [`${namespaceOf(material)}:trim/${pathOf(material)}`];
      return material === asset ? [`${material}_darker`, material] : [material];
    },
  };
}
