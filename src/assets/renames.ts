/** The first format with the new path, that release, the old path under `assets/minecraft`, and its replacement. */
type Rename = readonly [format: number, release: string, old: RegExp, now: string];

/** Oldest first, so that a path is carried through every later rename too. */
const RENAMES: readonly Rename[] = [
  [4, '1.13', /^textures\/(block|item)s\//, 'textures/$1/'],
  [4, '1.14', /^textures\/block\/stone_slab_top\./, 'textures/block/smooth_stone.'],
  [4, '1.14', /^textures\/block\/stone_slab_side\./, 'textures/block/smooth_stone_slab_side.'],
  [4, '1.14', /^textures\/item\/rose_red\./, 'textures/item/red_dye.'],
  [4, '1.14', /^textures\/item\/cactus_green\./, 'textures/item/green_dye.'],
  [4, '1.14', /^textures\/item\/dandelion_yellow\./, 'textures/item/yellow_dye.'],
  [4, '1.14', /^textures\/item\/sign\./, 'textures/item/oak_sign.'],
  [4, '1.14', /^textures\/particle\/particles\.png/, 'textures/particle/*.png'],
  [7, '1.17', /\/grass_path(_top|_side)?\./, '/dirt_path$1.'],
  [9, '1.19', /^models\/block\/door_(bottom|top)\./, 'models/block/door_$1_left.'],
  [9, '1.19', /^models\/block\/door_(bottom|top)_rh\./, 'models/block/door_$1_right.'],
  [18, '1.20.2', /^textures\/gui\/(widgets|icons)\.png/, 'textures/gui/sprites/*.png'],
  [22, '1.20.3', /^(blockstates|models\/block|models\/item|textures\/block)\/grass\./, '$1/short_grass.'],
  [32, '1.20.5', /\/item\/scute\./, '/item/turtle_scute.'],
  [42, '1.21.2', /^textures\/models\/armor\/turtle_layer_1\./, 'textures/entity/equipment/humanoid/turtle_scute.'],
  [42, '1.21.2', /^textures\/models\/armor\/(\w+)_layer_1(_overlay)?\./, 'textures/entity/equipment/humanoid/$1$2.'],
  [
    42,
    '1.21.2',
    /^textures\/models\/armor\/(\w+)_layer_2(_overlay)?\./,
    'textures/entity/equipment/humanoid_leggings/$1$2.',
  ],
  [42, '1.21.2', /^textures\/trims\/models\/armor\/(\w+)_leggings\./, 'textures/trims/entity/humanoid_leggings/$1.'],
  [42, '1.21.2', /^textures\/trims\/models\/armor\//, 'textures/trims/entity/humanoid/'],
  [42, '1.21.2', /^textures\/entity\/elytra\./, 'textures/entity/equipment/wings/elytra.'],
  [46, '1.21.4', /\/item\/broken_elytra\./, '/item/elytra_broken.'],
  [55, '1.21.5', /^textures\/entity\/chicken\./, 'textures/entity/chicken/temperate_chicken.'],
  [55, '1.21.5', /^textures\/entity\/sheep\/sheep_fur\./, 'textures/entity/sheep/sheep_wool.'],
  [55, '1.21.5', /^textures\/entity\/(cow|pig)\/\1\./, 'textures/entity/$1/temperate_$1.'],
  [69, '1.21.9', /^(blockstates|items|(?:models|textures)\/(?:block|item))\/chain\./, '$1/iron_chain.'],
  [75, '1.21.11', /^textures\/environment\/sun\./, 'textures/environment/celestial/sun.'],
  [75, '1.21.11', /^textures\/environment\/moon_phases\./, 'textures/environment/celestial/moon/*.'],
  [84, '26.1', /^textures\/entity\/(shield|banner)_base(_nopattern)?\./, 'textures/entity/$1/$1_base$2.'],
  [84, '26.1', /^textures\/entity\/enchanting_table_book\./, 'textures/entity/enchantment/enchanting_table_book.'],
  [84, '26.1', /^textures\/entity\/(cow|pig|chicken|frog)\/(temperate|cold|warm)_\1\./, 'textures/entity/$1/$1_$2.'],
  [84, '26.1', /^textures\/entity\/cat\/black\./, 'textures/entity/cat/cat_black.'],
  [85, '26.2', /^textures\/block\/(quartz|purpur)_pillar\./, 'textures/block/$1_pillar_side.'],
  [85, '26.2', /^textures\/entity\/(bed|signs)\/.*/, 'textures/block/*.png'],
  [89, '26.3', /^textures\/trims\/color_palettes\/trim_palette\./, 'textures/palettes/trim_base.'],
  [89, '26.3', /^textures\/trims\/color_palettes\//, 'textures/palettes/trim/'],
];

/** Nearly every path was never renamed, and one test tells so. Back-references are widened, since the groups shift. */
const ANY_OLD_PATH = new RegExp(RENAMES.map(([, , old]) => old.source.replace('\\1', '.*')).join('|'));

/** Where the game of this format looks for what used to be at `path`. A "*" stands for a file that was split up. */
export function renamedPath(
  path: string,
  format: number,
): { readonly path: string; readonly since: string } | undefined {
  if (!ANY_OLD_PATH.test(path)) return undefined;
  let renamed: ReturnType<typeof renamedPath>;
  for (const [first, release, old, now] of RENAMES) {
    const current = renamed?.path ?? path;
    if (format >= first && old.test(current))
      renamed = { path: current.replace(old, now), since: renamed?.since ?? release };
  }
  return renamed;
}
