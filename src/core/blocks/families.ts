import * as shapes from './shapes.ts';
import { armed, box, CUBE, EMPTY, facing, plate, post, type Shape, type Values } from './shapes.ts';

/** What the blocks of a family have in common. */
export interface Family {
  readonly outline: Shape | ((value: Values) => Shape);
  /** The outline, unless given. */
  readonly collision?: Shape | ((value: Values) => Shape);
  /** The outline is opaque: it hides its neighbours' faces and stops light. */
  readonly occludes?: boolean;
  /** Light lost in it, if it is not an opaque cube. */
  readonly opacity?: number;
  /** Though a whole cube, it casts no shade in smooth lighting. */
  readonly isClear?: boolean;
}

const opaque = (outline: Family['outline']): Family => ({ outline, occludes: true });
const solid = (outline: Family['outline']): Family => ({ outline });
const passable = (outline: Family['outline']): Family => ({ outline, collision: EMPTY });
const turning =
  (shape: Shape) =>
  (value: Values): Shape =>
    facing(value('facing'), shape);

const OPAQUE_CUBE = opaque(CUBE);
const GATE = box(0, 0, 6, 16, 16, 10);
const CHAIN_SIDES: Readonly<Record<string, string>> = { x: 'east', y: 'up', z: 'north' };

/** The first match wins. */
const FAMILIES: readonly (readonly [blocks: RegExp, family: Family])[] = [
  [/_slab$/, opaque(shapes.slab)],
  [/_stairs$/, opaque(shapes.stairs)],
  [
    /_wall$/,
    {
      outline: (value) => armed(value, value('up') === 'true' ? post(8, 16) : post(6, 14), 6, 14),
      collision: (value) => armed(value, post(8, 24), 6, 24),
    },
  ],
  [/^(air|cave_air|void_air|light|moving_piston)$/, passable(EMPTY)],
  [/^(water|lava|bubble_column)$/, passable(EMPTY)],
  [/^potted_|^flower_pot$/, solid(post(6, 6))],
  [
    /_fence$/,
    { outline: (value) => armed(value, post(4, 16), 4, 16), collision: (value) => armed(value, post(4, 24), 4, 24) },
  ],
  [/_(pane|bars)$/, solid((value) => armed(value, post(2, 16), 2, 16))],
  [
    /_fence_gate$/,
    {
      outline: turning(GATE),
      collision: (value) => (value('open') === 'true' ? EMPTY : facing(value('facing'), box(0, 0, 6, 16, 24, 10))),
    },
  ],
  [/_door$/, solid(shapes.door)],
  [/_trapdoor$/, solid(shapes.trapdoor)],
  [/^tinted_glass$/, { outline: CUBE, opacity: 15, isClear: true }],
  [/(glass|_grate)$|^barrier$/, { outline: CUBE, isClear: true }],
  [/^honey_block$/, { outline: CUBE, collision: post(14, 15), opacity: 1 }],
  [
    /(_leaves|shulker_box|spawner)$|^(ice|frosted_ice|slime_block|beacon|vault|mangrove_roots|chorus_flower)$/,
    { outline: CUBE, opacity: 1 },
  ],
  [/^(cobweb|powder_snow|end_gateway)$/, { outline: CUBE, collision: EMPTY, opacity: 1 }],
  [/_button$/, passable((value) => shapes.mounted(value, 6, 2))],
  [/^lever$/, passable((value) => shapes.mounted(value, 8, 6))],
  [/_pressure_plate$/, passable(post(14, 1))],
  [/_wall_hanging_sign$/, passable(turning(box(0, 0, 6, 16, 16, 10)))],
  [/_wall_sign$/, passable(turning(box(0, 4.5, 14, 16, 12.5, 16)))],
  [/_wall_banner$/, passable(turning(box(0, 0, 14, 16, 12.5, 16)))],
  [/_(sign|banner)$/, passable(post(8, 16))],
  [/wall_torch$|^tripwire_hook$/, passable(turning(box(5.5, 3, 11, 10.5, 13, 16)))],
  [/torch$/, passable(post(4, 10))],
  [/^(?!sea_|jack_).*lantern$/, solid((value) => (value('hanging') === 'true' ? post(6, 10, 1) : post(6, 9)))],
  [
    /^pale_moss_carpet$/,
    { outline: shapes.mossCarpet, collision: (value) => (value('bottom') === 'true' ? post(16, 1) : EMPTY) },
  ],
  [/_carpet$/, opaque(post(16, 1))],
  [/_bed$/, solid(post(16, 9))],
  [/_shelf$/, solid((value) => plate(value('facing'), 5))],
  [/^ladder$/, solid((value) => plate(value('facing'), 3))],
  [/^(vine|glow_lichen|sculk_vein|resin_clump)$/, passable(shapes.films)],
  [
    /^snow$/,
    {
      outline: (value) => post(16, 2 * Number(value('layers'))),
      collision: (value) => (value('layers') === '1' ? EMPTY : post(16, 2 * Number(value('layers')) - 2)),
      occludes: true,
    },
  ],
  [/^(farmland|dirt_path)$/, opaque(post(16, 15))],
  [/^(soul_sand|mud)$/, { outline: CUBE, collision: post(16, 14), occludes: true }],
  [/^enchanting_table$/, opaque(post(16, 12))],
  [/^end_portal_frame$/, opaque(post(16, 13))],
  [/^(stonecutter|sculk_shrieker)$|sculk_sensor$/, opaque(post(16, 8))],
  [/^daylight_detector$/, opaque(post(16, 6))],
  [/^(repeater|comparator)$/, opaque(post(16, 2))],
  [/^(sticky_)?piston$/, opaque((value) => (value('extended') === 'true' ? plate(value('facing'), 12) : CUBE))],
  [/^piston_head$/, solid(turning([...box(0, 0, 0, 16, 16, 4), ...box(6, 6, 4, 10, 10, 16)]))],
  [/chest$/, solid(post(14, 14))],
  [/cauldron$/, solid(shapes.basin(4))],
  [/^composter$/, solid(shapes.basin(2))],
  [/^hopper$/, solid([...post(16, 16, 10), ...post(8, 10)])],
  [/anvil$/, solid(turning([...post(12, 4), ...box(3, 4, 0, 13, 16, 16)]))],
  [/^(cactus|decorated_pot|dragon_egg|sniffer_egg)$/, solid(post(14, 16))],
  [/^(lectern|grindstone|bell|brewing_stand|chorus_plant)$|golem_statue$/, solid(post(12, 14))],
  [/^(flowering_)?azalea$/, solid([...post(16, 16, 8), ...post(4, 8)])],
  [/campfire$/, solid(post(16, 7))],
  [/cake$/, solid(post(14, 8))],
  [/candle$|^(sea_pickle|turtle_egg)$/, solid(post(8, 6))],
  [/_wall_(head|skull)$|^(cocoa|shelf_mushroom)$/, solid(turning(box(4, 4, 8, 12, 12, 16)))],
  [/_(head|skull)$|^(heavy_core|dried_ghast)$/, solid(post(8, 8))],
  [/^conduit$/, solid(post(6, 11, 5))],
  [/_chain$/, solid((value) => shapes.rod(CHAIN_SIDES[value('axis')], 3))],
  [/_rod$/, solid((value) => shapes.rod(value('facing'), 4))],
  [/^amethyst_cluster$|_bud$/, solid((value) => shapes.mounted(value, 10, 6))],
  [/^(bamboo|pointed_dripstone|sulfur_spike)$/, solid(post(5, 16))],
  [/^lily_pad$/, solid(post(14, 1.5))],
  [/^big_dripleaf$/, solid(post(16, 15, 11))],
  [/^scaffolding$/, passable(CUBE)],
  [/^nether_portal$/, passable((value) => facing(value('axis') === 'x' ? 'north' : 'east', GATE))],
  [/^end_portal$/, passable(post(16, 12, 6))],
  [/^structure_void$/, passable(post(6, 11, 5))],
  [/^spore_blossom$/, passable(post(12, 16, 13))],
  [/(rail|fire)$|^(redstone_wire|tripwire|frogspawn|leaf_litter|pink_petals|wildflowers)$/, passable(post(16, 2))],
  [/^(wheat|carrots|potatoes|beetroots|nether_wart)$|_crop$/, passable(post(16, 8))],
  [
    /^(tall_grass|tall_seagrass|large_fern|lilac|peony|rose_bush|sunflower|pitcher_plant|sugar_cane|pale_hanging_moss)$|^kelp|_vines|dripleaf/,
    passable(post(14, 16)),
  ],
  [
    /(_sapling|_propagule|_grass|bush|_shrub|_coral|_fan|_sprouts|(melon|pumpkin)_stem)$|^(fern|seagrass|(crimson|warped|hanging)_roots)$/,
    passable(post(12, 13)),
  ],
  [
    /(_tulip|dandelion|_eyeblossom|_fungus|_mushroom|flower)$|^(allium|azure_bluet|blue_orchid|lily_of_the_valley|oxeye_daisy|poppy|wither_rose)$/,
    passable(post(6, 10)),
  ],
];

/** Most blocks are plain cubes, and these need not try every family. */
const CUBE_ENDINGS = /_(block|planks|log|wood|ore|bricks|wool|concrete|powder|terracotta)$/;
const CLEAR_BLOCKS = /^(slime|honey)_block$/;

export function familyOf(path: string): Family {
  if (CUBE_ENDINGS.test(path) && !CLEAR_BLOCKS.test(path)) return OPAQUE_CUBE;
  return FAMILIES.find(([blocks]) => blocks.test(path))?.[1] ?? OPAQUE_CUBE;
}
