import { TRIM_SOURCE } from './items/trims.ts';

function directory(source: string, prefix = `${source}/`): object {
  return { type: 'minecraft:directory', source, prefix };
}

/** The sources of each atlas. One that names a single file is listed only if the pack holds that file. */
export const ATLASES: Readonly<Record<string, readonly object[]>> = {
  blocks: [
    directory('block'),
    directory('entity/conduit'),
    { type: 'minecraft:single', resource: 'minecraft:entity/bell/bell_body' },
    { type: 'minecraft:single', resource: 'minecraft:entity/enchantment/enchanting_table_book' },
  ],
  items: [directory('item'), TRIM_SOURCE],
  gui: [directory('gui/sprites', ''), directory('mob_effect')],
  particles: [directory('particle', '')],
  paintings: [directory('painting', '')],
  map_decorations: [directory('map/decorations', '')],
  celestials: [directory('environment/celestial', '')],
  chests: [directory('entity/chest')],
  shulker_boxes: [directory('entity/shulker')],
  banner_patterns: [directory('entity/banner')],
  shield_patterns: [directory('entity/shield')],
  decorated_pot: [directory('entity/decorated_pot')],
};
