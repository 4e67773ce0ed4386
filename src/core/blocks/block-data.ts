/**
 * Every block of Minecraft Java Edition 26.3, derived from the game's generated block report.
 * Each row is a set of properties and the blocks that have it. A bare property is true or false.
 */
export const BLOCK_DATA: readonly (readonly [properties: string, blocks: string])[] = [
  [
    '',
    `air acacia_planks allium amethyst_block ancient_debris andesite azalea azure_bluet bamboo_mosaic bamboo_planks
    bamboo_sapling beacon bedrock birch_planks black_carpet black_concrete black_concrete_powder black_stained_glass
    black_terracotta black_wool blackstone blue_carpet blue_concrete blue_concrete_powder blue_ice blue_orchid
    blue_stained_glass blue_terracotta blue_wool bookshelf brain_coral_block bricks brown_carpet brown_concrete
    brown_concrete_powder brown_mushroom brown_stained_glass brown_terracotta brown_wool bubble_coral_block
    budding_amethyst bush cactus_flower calcite cartography_table cauldron cave_air cherry_planks chiseled_cinnabar
    chiseled_copper chiseled_deepslate chiseled_nether_bricks chiseled_polished_blackstone chiseled_quartz_block
    chiseled_red_sandstone chiseled_resin_bricks chiseled_sandstone chiseled_stone_bricks chiseled_sulfur
    chiseled_tuff chiseled_tuff_bricks cinnabar cinnabar_bricks clay closed_eyeblossom coal_block coal_ore coarse_dirt
    cobbled_deepslate cobblestone cobweb copper_block copper_ore copper_torch cornflower cracked_deepslate_bricks
    cracked_deepslate_tiles cracked_nether_bricks cracked_polished_blackstone_bricks cracked_stone_bricks
    crafting_table crimson_fungus crimson_nylium crimson_planks crimson_roots crying_obsidian cut_copper
    cut_red_sandstone cut_sandstone cyan_carpet cyan_concrete cyan_concrete_powder cyan_stained_glass cyan_terracotta
    cyan_wool dandelion dark_oak_planks dark_prismarine dead_brain_coral_block dead_bubble_coral_block dead_bush
    dead_fire_coral_block dead_horn_coral_block dead_tube_coral_block deepslate_bricks deepslate_coal_ore
    deepslate_copper_ore deepslate_diamond_ore deepslate_emerald_ore deepslate_gold_ore deepslate_iron_ore
    deepslate_lapis_ore deepslate_tiles diamond_block diamond_ore diorite dirt dirt_path dragon_egg dried_kelp_block
    dripstone_block emerald_block emerald_ore enchanting_table end_gateway end_portal end_stone end_stone_bricks
    exposed_chiseled_copper exposed_copper exposed_cut_copper fern fire_coral_block firefly_bush fletching_table
    flower_pot flowering_azalea frogspawn gilded_blackstone glass glowstone gold_block gold_ore golden_dandelion
    granite gravel gray_carpet gray_concrete gray_concrete_powder gray_stained_glass gray_terracotta gray_wool
    green_carpet green_concrete green_concrete_powder green_stained_glass green_terracotta green_wool honey_block
    honeycomb_block horn_coral_block ice infested_chiseled_stone_bricks infested_cobblestone
    infested_cracked_stone_bricks infested_mossy_stone_bricks infested_stone infested_stone_bricks iron_block iron_ore
    jungle_planks kelp_plant lapis_block lapis_ore lava_cauldron light_blue_carpet light_blue_concrete
    light_blue_concrete_powder light_blue_stained_glass light_blue_terracotta light_blue_wool light_gray_carpet
    light_gray_concrete light_gray_concrete_powder light_gray_stained_glass light_gray_terracotta light_gray_wool
    lily_of_the_valley lily_pad lime_carpet lime_concrete lime_concrete_powder lime_stained_glass lime_terracotta
    lime_wool lodestone magenta_carpet magenta_concrete magenta_concrete_powder magenta_stained_glass
    magenta_terracotta magenta_wool magma_block mangrove_planks melon moss_block moss_carpet mossy_cobblestone
    mossy_stone_bricks mud mud_bricks nether_bricks nether_gold_ore nether_quartz_ore nether_sprouts nether_wart_block
    netherite_block netherrack oak_planks obsidian open_eyeblossom orange_carpet orange_concrete
    orange_concrete_powder orange_stained_glass orange_terracotta orange_tulip orange_wool oxeye_daisy
    oxidized_chiseled_copper oxidized_copper oxidized_cut_copper packed_ice packed_mud pale_moss_block pale_oak_planks
    pink_carpet pink_concrete pink_concrete_powder pink_stained_glass pink_terracotta pink_tulip pink_wool
    polished_andesite polished_blackstone polished_blackstone_bricks polished_cinnabar polished_deepslate
    polished_diorite polished_granite polished_sulfur polished_tuff poplar_planks poppy potted_acacia_sapling
    potted_allium potted_azalea_bush potted_azure_bluet potted_bamboo potted_birch_sapling potted_blue_orchid
    potted_brown_mushroom potted_cactus potted_cherry_sapling potted_closed_eyeblossom potted_cornflower
    potted_crimson_fungus potted_crimson_roots potted_dandelion potted_dark_oak_sapling potted_dead_bush potted_fern
    potted_flowering_azalea_bush potted_golden_dandelion potted_jungle_sapling potted_lily_of_the_valley
    potted_mangrove_propagule potted_oak_sapling potted_open_eyeblossom potted_orange_tulip potted_oxeye_daisy
    potted_pale_oak_sapling potted_pink_tulip potted_poplar_sapling potted_poppy potted_red_mushroom potted_red_tulip
    potted_spruce_sapling potted_torchflower potted_warped_fungus potted_warped_roots potted_white_tulip
    potted_wither_rose powder_snow prismarine prismarine_bricks pumpkin purple_carpet purple_concrete
    purple_concrete_powder purple_stained_glass purple_terracotta purple_wool purpur_block quartz_block quartz_bricks
    raw_copper_block raw_gold_block raw_iron_block red_carpet red_concrete red_concrete_powder red_mushroom
    red_nether_bricks red_sand red_sandstone red_shrub red_stained_glass red_terracotta red_tulip red_wool
    redstone_block reinforced_deepslate resin_block resin_bricks rooted_dirt sand sandstone sculk sea_lantern seagrass
    short_dry_grass short_grass shroomlight slime_block smithing_table smooth_basalt smooth_quartz
    smooth_red_sandstone smooth_sandstone smooth_stone snow_block soul_fire soul_sand soul_soil soul_torch spawner
    sponge spore_blossom spruce_planks stone stone_bricks structure_void sulfur sulfur_bricks tall_dry_grass
    terracotta test_instance_block tinted_glass torch torchflower tube_coral_block tuff tuff_bricks
    twisting_vines_plant void_air warped_fungus warped_nylium warped_planks warped_roots warped_wart_block
    waxed_chiseled_copper waxed_copper_block waxed_cut_copper waxed_exposed_chiseled_copper waxed_exposed_copper
    waxed_exposed_cut_copper waxed_oxidized_chiseled_copper waxed_oxidized_copper waxed_oxidized_cut_copper
    waxed_weathered_chiseled_copper waxed_weathered_copper waxed_weathered_cut_copper weathered_chiseled_copper
    weathered_copper weathered_cut_copper weeping_vines_plant wet_sponge white_carpet white_concrete
    white_concrete_powder white_stained_glass white_terracotta white_tulip white_wool wither_rose yellow_carpet
    yellow_concrete yellow_concrete_powder yellow_stained_glass yellow_terracotta yellow_wool`,
  ],
  [
    'face=floor|wall|ceiling facing=north|south|west|east powered',
    `acacia_button bamboo_button birch_button cherry_button crimson_button dark_oak_button jungle_button lever
    mangrove_button oak_button pale_oak_button polished_blackstone_button poplar_button spruce_button stone_button
    warped_button`,
  ],
  [
    'facing=north|south|west|east half=upper|lower hinge=left|right open powered',
    `acacia_door bamboo_door birch_door cherry_door copper_door crimson_door dark_oak_door exposed_copper_door
    iron_door jungle_door mangrove_door oak_door oxidized_copper_door pale_oak_door poplar_door spruce_door
    warped_door waxed_copper_door waxed_exposed_copper_door waxed_oxidized_copper_door waxed_weathered_copper_door
    weathered_copper_door`,
  ],
  [
    'east north south waterlogged west',
    `acacia_fence bamboo_fence birch_fence black_stained_glass_pane blue_stained_glass_pane brown_stained_glass_pane
    cherry_fence copper_bars crimson_fence cyan_stained_glass_pane dark_oak_fence exposed_copper_bars glass_pane
    gray_stained_glass_pane green_stained_glass_pane iron_bars jungle_fence light_blue_stained_glass_pane
    light_gray_stained_glass_pane lime_stained_glass_pane magenta_stained_glass_pane mangrove_fence nether_brick_fence
    oak_fence orange_stained_glass_pane oxidized_copper_bars pale_oak_fence pink_stained_glass_pane poplar_fence
    purple_stained_glass_pane red_stained_glass_pane spruce_fence warped_fence waxed_copper_bars
    waxed_exposed_copper_bars waxed_oxidized_copper_bars waxed_weathered_copper_bars weathered_copper_bars
    white_stained_glass_pane yellow_stained_glass_pane`,
  ],
  [
    'facing=north|south|west|east in_wall open powered',
    `acacia_fence_gate bamboo_fence_gate birch_fence_gate cherry_fence_gate crimson_fence_gate dark_oak_fence_gate
    jungle_fence_gate mangrove_fence_gate oak_fence_gate pale_oak_fence_gate poplar_fence_gate spruce_fence_gate
    warped_fence_gate`,
  ],
  [
    'attached rotation=0..15 waterlogged',
    `acacia_hanging_sign bamboo_hanging_sign birch_hanging_sign cherry_hanging_sign crimson_hanging_sign
    dark_oak_hanging_sign jungle_hanging_sign mangrove_hanging_sign oak_hanging_sign pale_oak_hanging_sign
    poplar_hanging_sign spruce_hanging_sign warped_hanging_sign`,
  ],
  [
    'distance=1..7 persistent waterlogged',
    `acacia_leaves azalea_leaves birch_leaves cherry_leaves dark_oak_leaves flowering_azalea_leaves jungle_leaves
    mangrove_leaves oak_leaves orange_poplar_leaves pale_oak_leaves red_poplar_leaves spruce_leaves
    yellow_poplar_leaves`,
  ],
  [
    'axis=x|y|z',
    `acacia_log acacia_wood bamboo_block basalt birch_log birch_wood bone_block cherry_log cherry_wood crimson_hyphae
    crimson_stem dark_oak_log dark_oak_wood deepslate hay_block infested_deepslate jungle_log jungle_wood mangrove_log
    mangrove_wood muddy_mangrove_roots oak_log oak_wood ochre_froglight pale_oak_log pale_oak_wood
    pearlescent_froglight polished_basalt poplar_log poplar_wood purpur_pillar quartz_pillar spruce_log spruce_wood
    stripped_acacia_log stripped_acacia_wood stripped_bamboo_block stripped_birch_log stripped_birch_wood
    stripped_cherry_log stripped_cherry_wood stripped_crimson_hyphae stripped_crimson_stem stripped_dark_oak_log
    stripped_dark_oak_wood stripped_jungle_log stripped_jungle_wood stripped_mangrove_log stripped_mangrove_wood
    stripped_oak_log stripped_oak_wood stripped_pale_oak_log stripped_pale_oak_wood stripped_poplar_log
    stripped_poplar_wood stripped_spruce_log stripped_spruce_wood stripped_warped_hyphae stripped_warped_stem
    verdant_froglight warped_hyphae warped_stem`,
  ],
  [
    'powered',
    `acacia_pressure_plate bamboo_pressure_plate birch_pressure_plate cherry_pressure_plate crimson_pressure_plate
    dark_oak_pressure_plate jungle_pressure_plate mangrove_pressure_plate oak_pressure_plate pale_oak_pressure_plate
    polished_blackstone_pressure_plate poplar_pressure_plate spruce_pressure_plate stone_pressure_plate
    warped_pressure_plate`,
  ],
  [
    'stage=0..1',
    `acacia_sapling birch_sapling cherry_sapling dark_oak_sapling jungle_sapling oak_sapling pale_oak_sapling
    poplar_sapling spruce_sapling`,
  ],
  [
    'facing=north|south|west|east powered side_chain=unconnected|right|center|left waterlogged',
    `acacia_shelf bamboo_shelf birch_shelf cherry_shelf crimson_shelf dark_oak_shelf jungle_shelf mangrove_shelf
    oak_shelf pale_oak_shelf poplar_shelf spruce_shelf warped_shelf`,
  ],
  [
    'rotation=0..15 waterlogged',
    `acacia_sign bamboo_sign birch_sign cherry_sign crimson_sign dark_oak_sign jungle_sign mangrove_sign oak_sign
    pale_oak_sign poplar_sign spruce_sign warped_sign`,
  ],
  [
    'type=top|bottom|double waterlogged',
    `acacia_slab andesite_slab bamboo_mosaic_slab bamboo_slab birch_slab black_concrete_slab black_wool_slab
    blackstone_slab blue_concrete_slab blue_wool_slab brick_slab brown_concrete_slab brown_wool_slab cherry_slab
    cinnabar_brick_slab cinnabar_slab cobbled_deepslate_slab cobblestone_slab crimson_slab cut_copper_slab
    cut_red_sandstone_slab cut_sandstone_slab cyan_concrete_slab cyan_wool_slab dark_oak_slab dark_prismarine_slab
    deepslate_brick_slab deepslate_tile_slab diorite_slab end_stone_brick_slab exposed_cut_copper_slab granite_slab
    gray_concrete_slab gray_wool_slab green_concrete_slab green_wool_slab jungle_slab light_blue_concrete_slab
    light_blue_wool_slab light_gray_concrete_slab light_gray_wool_slab lime_concrete_slab lime_wool_slab
    magenta_concrete_slab magenta_wool_slab mangrove_slab mossy_cobblestone_slab mossy_stone_brick_slab mud_brick_slab
    nether_brick_slab oak_slab orange_concrete_slab orange_wool_slab oxidized_cut_copper_slab pale_oak_slab
    petrified_oak_slab pink_concrete_slab pink_wool_slab polished_andesite_slab polished_blackstone_brick_slab
    polished_blackstone_slab polished_cinnabar_slab polished_deepslate_slab polished_diorite_slab
    polished_granite_slab polished_sulfur_slab polished_tuff_slab poplar_slab prismarine_brick_slab prismarine_slab
    purple_concrete_slab purple_wool_slab purpur_slab quartz_slab red_concrete_slab red_nether_brick_slab
    red_sandstone_slab red_wool_slab resin_brick_slab sandstone_slab smooth_quartz_slab smooth_red_sandstone_slab
    smooth_sandstone_slab smooth_stone_slab spruce_slab stone_brick_slab stone_slab sulfur_brick_slab sulfur_slab
    tuff_brick_slab tuff_slab warped_slab waxed_cut_copper_slab waxed_exposed_cut_copper_slab
    waxed_oxidized_cut_copper_slab waxed_weathered_cut_copper_slab weathered_cut_copper_slab white_concrete_slab
    white_wool_slab yellow_concrete_slab yellow_wool_slab`,
  ],
  [
    'facing=north|south|west|east half=top|bottom shape=straight|inner_left|inner_right|outer_left|outer_right waterlogged',
    `acacia_stairs andesite_stairs bamboo_mosaic_stairs bamboo_stairs birch_stairs black_concrete_stairs
    black_wool_stairs blackstone_stairs blue_concrete_stairs blue_wool_stairs brick_stairs brown_concrete_stairs
    brown_wool_stairs cherry_stairs cinnabar_brick_stairs cinnabar_stairs cobbled_deepslate_stairs cobblestone_stairs
    crimson_stairs cut_copper_stairs cyan_concrete_stairs cyan_wool_stairs dark_oak_stairs dark_prismarine_stairs
    deepslate_brick_stairs deepslate_tile_stairs diorite_stairs end_stone_brick_stairs exposed_cut_copper_stairs
    granite_stairs gray_concrete_stairs gray_wool_stairs green_concrete_stairs green_wool_stairs jungle_stairs
    light_blue_concrete_stairs light_blue_wool_stairs light_gray_concrete_stairs light_gray_wool_stairs
    lime_concrete_stairs lime_wool_stairs magenta_concrete_stairs magenta_wool_stairs mangrove_stairs
    mossy_cobblestone_stairs mossy_stone_brick_stairs mud_brick_stairs nether_brick_stairs oak_stairs
    orange_concrete_stairs orange_wool_stairs oxidized_cut_copper_stairs pale_oak_stairs pink_concrete_stairs
    pink_wool_stairs polished_andesite_stairs polished_blackstone_brick_stairs polished_blackstone_stairs
    polished_cinnabar_stairs polished_deepslate_stairs polished_diorite_stairs polished_granite_stairs
    polished_sulfur_stairs polished_tuff_stairs poplar_stairs prismarine_brick_stairs prismarine_stairs
    purple_concrete_stairs purple_wool_stairs purpur_stairs quartz_stairs red_concrete_stairs red_nether_brick_stairs
    red_sandstone_stairs red_wool_stairs resin_brick_stairs sandstone_stairs smooth_quartz_stairs
    smooth_red_sandstone_stairs smooth_sandstone_stairs spruce_stairs stone_brick_stairs stone_stairs
    sulfur_brick_stairs sulfur_stairs tuff_brick_stairs tuff_stairs warped_stairs waxed_cut_copper_stairs
    waxed_exposed_cut_copper_stairs waxed_oxidized_cut_copper_stairs waxed_weathered_cut_copper_stairs
    weathered_cut_copper_stairs white_concrete_stairs white_wool_stairs yellow_concrete_stairs yellow_wool_stairs`,
  ],
  [
    'facing=north|south|west|east half=top|bottom open powered waterlogged',
    `acacia_trapdoor bamboo_trapdoor birch_trapdoor cherry_trapdoor copper_trapdoor crimson_trapdoor dark_oak_trapdoor
    exposed_copper_trapdoor iron_trapdoor jungle_trapdoor mangrove_trapdoor oak_trapdoor oxidized_copper_trapdoor
    pale_oak_trapdoor poplar_trapdoor spruce_trapdoor warped_trapdoor waxed_copper_trapdoor
    waxed_exposed_copper_trapdoor waxed_oxidized_copper_trapdoor waxed_weathered_copper_trapdoor
    weathered_copper_trapdoor`,
  ],
  [
    'facing=north|south|west|east waterlogged',
    `acacia_wall_hanging_sign acacia_wall_sign bamboo_wall_hanging_sign bamboo_wall_sign big_dripleaf_stem
    birch_wall_hanging_sign birch_wall_sign brain_coral_wall_fan bubble_coral_wall_fan cherry_wall_hanging_sign
    cherry_wall_sign crimson_wall_hanging_sign crimson_wall_sign dark_oak_wall_hanging_sign dark_oak_wall_sign
    dead_brain_coral_wall_fan dead_bubble_coral_wall_fan dead_fire_coral_wall_fan dead_horn_coral_wall_fan
    dead_tube_coral_wall_fan ender_chest fire_coral_wall_fan horn_coral_wall_fan jungle_wall_hanging_sign
    jungle_wall_sign ladder mangrove_wall_hanging_sign mangrove_wall_sign oak_wall_hanging_sign oak_wall_sign
    pale_oak_wall_hanging_sign pale_oak_wall_sign poplar_wall_hanging_sign poplar_wall_sign spruce_wall_hanging_sign
    spruce_wall_sign tube_coral_wall_fan warped_wall_hanging_sign warped_wall_sign`,
  ],
  [
    'powered shape=north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south waterlogged',
    'activator_rail detector_rail powered_rail',
  ],
  [
    'facing=north|east|south|west|up|down waterlogged',
    'amethyst_cluster large_amethyst_bud medium_amethyst_bud small_amethyst_bud',
  ],
  [
    'east=none|low|tall north=none|low|tall south=none|low|tall up waterlogged west=none|low|tall',
    `andesite_wall blackstone_wall brick_wall cinnabar_brick_wall cinnabar_wall cobbled_deepslate_wall cobblestone_wall
    deepslate_brick_wall deepslate_tile_wall diorite_wall end_stone_brick_wall granite_wall mossy_cobblestone_wall
    mossy_stone_brick_wall mud_brick_wall nether_brick_wall polished_blackstone_brick_wall polished_blackstone_wall
    polished_cinnabar_wall polished_deepslate_wall polished_sulfur_wall polished_tuff_wall prismarine_wall
    red_nether_brick_wall red_sandstone_wall resin_brick_wall sandstone_wall stone_brick_wall sulfur_brick_wall
    sulfur_wall tuff_brick_wall tuff_wall`,
  ],
  [
    'facing=north|south|west|east',
    `anvil attached_melon_stem attached_pumpkin_stem black_glazed_terracotta black_wall_banner blue_glazed_terracotta
    blue_wall_banner brown_glazed_terracotta brown_wall_banner carved_pumpkin chipped_anvil copper_wall_torch
    cyan_glazed_terracotta cyan_wall_banner damaged_anvil gray_glazed_terracotta gray_wall_banner
    green_glazed_terracotta green_wall_banner jack_o_lantern light_blue_glazed_terracotta light_blue_wall_banner
    light_gray_glazed_terracotta light_gray_wall_banner lime_glazed_terracotta lime_wall_banner loom
    magenta_glazed_terracotta magenta_wall_banner orange_glazed_terracotta orange_wall_banner pink_glazed_terracotta
    pink_wall_banner purple_glazed_terracotta purple_wall_banner red_glazed_terracotta red_wall_banner soul_wall_torch
    stonecutter wall_torch white_glazed_terracotta white_wall_banner yellow_glazed_terracotta yellow_wall_banner`,
  ],
  ['age=0..1 leaves=none|small|large stage=0..1', 'bamboo'],
  ['facing=north|east|south|west|up|down open', 'barrel'],
  [
    'waterlogged',
    `barrier brain_coral brain_coral_fan bubble_coral bubble_coral_fan conduit copper_grate dead_brain_coral
    dead_brain_coral_fan dead_bubble_coral dead_bubble_coral_fan dead_fire_coral dead_fire_coral_fan dead_horn_coral
    dead_horn_coral_fan dead_tube_coral dead_tube_coral_fan exposed_copper_grate fire_coral fire_coral_fan
    hanging_roots heavy_core horn_coral horn_coral_fan mangrove_roots oxidized_copper_grate tube_coral tube_coral_fan
    waxed_copper_grate waxed_exposed_copper_grate waxed_oxidized_copper_grate waxed_weathered_copper_grate
    weathered_copper_grate`,
  ],
  ['facing=north|south|west|east honey_level=0..5', 'bee_nest beehive'],
  ['age=0..3', 'beetroots frosted_ice nether_wart sweet_berry_bush'],
  ['attachment=floor|ceiling|single_wall|double_wall facing=north|south|west|east powered', 'bell'],
  ['facing=north|south|west|east tilt=none|unstable|partial|full waterlogged', 'big_dripleaf'],
  [
    'rotation=0..15',
    `black_banner blue_banner brown_banner cyan_banner gray_banner green_banner light_blue_banner light_gray_banner
    lime_banner magenta_banner orange_banner pink_banner purple_banner red_banner white_banner yellow_banner`,
  ],
  [
    'facing=north|south|west|east occupied part=head|foot',
    `black_bed blue_bed brown_bed cyan_bed gray_bed green_bed light_blue_bed light_gray_bed lime_bed magenta_bed
    orange_bed pink_bed purple_bed red_bed straw_bed white_bed yellow_bed`,
  ],
  [
    'candles=1..4 lit waterlogged',
    `black_candle blue_candle brown_candle candle cyan_candle gray_candle green_candle light_blue_candle
    light_gray_candle lime_candle magenta_candle orange_candle pink_candle purple_candle red_candle white_candle
    yellow_candle`,
  ],
  [
    'lit',
    `black_candle_cake blue_candle_cake brown_candle_cake candle_cake cyan_candle_cake deepslate_redstone_ore
    gray_candle_cake green_candle_cake light_blue_candle_cake light_gray_candle_cake lime_candle_cake
    magenta_candle_cake orange_candle_cake pink_candle_cake purple_candle_cake red_candle_cake redstone_lamp
    redstone_ore redstone_torch white_candle_cake yellow_candle_cake`,
  ],
  [
    'facing=north|east|south|west|up|down',
    `black_shulker_box blue_shulker_box brown_shulker_box cyan_shulker_box end_rod gray_shulker_box green_shulker_box
    light_blue_shulker_box light_gray_shulker_box lime_shulker_box magenta_shulker_box orange_shulker_box
    pink_shulker_box purple_shulker_box red_shulker_box shulker_box white_shulker_box yellow_shulker_box`,
  ],
  ['facing=north|south|west|east lit', 'blast_furnace furnace redstone_wall_torch smoker'],
  ['has_bottle_0 has_bottle_1 has_bottle_2', 'brewing_stand'],
  ['down east north south up west', 'brown_mushroom_block chorus_plant mushroom_stem red_mushroom_block'],
  ['drag', 'bubble_column'],
  ['age=0..15', 'cactus sugar_cane'],
  ['bites=0..6', 'cake'],
  [
    'facing=north|south|west|east power=0..15 sculk_sensor_phase=inactive|active|cooldown waterlogged',
    'calibrated_sculk_sensor',
  ],
  ['facing=north|south|west|east lit signal_fire waterlogged', 'campfire soul_campfire'],
  ['age=0..7', 'carrots melon_stem potatoes pumpkin_stem wheat'],
  ['age=0..25 berries', 'cave_vines'],
  ['berries', 'cave_vines_plant'],
  ['conditional facing=north|east|south|west|up|down', 'chain_command_block command_block repeating_command_block'],
  [
    'type=single|left|right facing=north|south|west|east waterlogged',
    `chest copper_chest exposed_copper_chest oxidized_copper_chest trapped_chest waxed_copper_chest
    waxed_exposed_copper_chest waxed_oxidized_copper_chest waxed_weathered_copper_chest weathered_copper_chest`,
  ],
  [
    'facing=north|south|west|east slot_0_occupied slot_1_occupied slot_2_occupied slot_3_occupied slot_4_occupied slot_5_occupied',
    'chiseled_bookshelf',
  ],
  ['age=0..5', 'chorus_flower'],
  ['age=0..2 facing=north|south|west|east', 'cocoa'],
  ['facing=north|south|west|east mode=compare|subtract powered', 'comparator'],
  ['level=0..8', 'composter'],
  [
    'lit powered',
    `copper_bulb exposed_copper_bulb oxidized_copper_bulb waxed_copper_bulb waxed_exposed_copper_bulb
    waxed_oxidized_copper_bulb waxed_weathered_copper_bulb weathered_copper_bulb`,
  ],
  [
    'axis=x|y|z waterlogged',
    `copper_chain exposed_copper_chain iron_chain oxidized_copper_chain waxed_copper_chain waxed_exposed_copper_chain
    waxed_oxidized_copper_chain waxed_weathered_copper_chain weathered_copper_chain`,
  ],
  [
    'copper_golem_pose=standing|sitting|running|star facing=north|south|west|east waterlogged',
    `copper_golem_statue exposed_copper_golem_statue oxidized_copper_golem_statue waxed_copper_golem_statue
    waxed_exposed_copper_golem_statue waxed_oxidized_copper_golem_statue waxed_weathered_copper_golem_statue
    weathered_copper_golem_statue`,
  ],
  [
    'hanging waterlogged',
    `copper_lantern exposed_copper_lantern lantern oxidized_copper_lantern soul_lantern waxed_copper_lantern
    waxed_exposed_copper_lantern waxed_oxidized_copper_lantern waxed_weathered_copper_lantern weathered_copper_lantern`,
  ],
  [
    'crafting orientation=down_east|down_north|down_south|down_west|up_east|up_north|up_south|up_west|west_up|east_up|north_up|south_up triggered',
    'crafter',
  ],
  ['axis=x|y|z creaking_heart_state=uprooted|dormant|awake natural', 'creaking_heart'],
  [
    'powered rotation=0..15',
    'creeper_head dragon_head piglin_head player_head skeleton_skull wither_skeleton_skull zombie_head',
  ],
  [
    'facing=north|south|west|east powered',
    `creeper_wall_head dragon_wall_head piglin_wall_head player_wall_head skeleton_wall_skull
    wither_skeleton_wall_skull zombie_wall_head`,
  ],
  ['inverted power=0..15', 'daylight_detector'],
  ['cracked facing=north|south|west|east waterlogged', 'decorated_pot'],
  ['facing=north|east|south|west|up|down triggered', 'dispenser dropper'],
  ['facing=north|south|west|east hydration=0..3 waterlogged', 'dried_ghast'],
  ['eye facing=north|south|west|east', 'end_portal_frame'],
  [
    'facing=north|east|south|west|up|down powered waterlogged',
    `exposed_lightning_rod lightning_rod oxidized_lightning_rod waxed_exposed_lightning_rod waxed_lightning_rod
    waxed_oxidized_lightning_rod waxed_weathered_lightning_rod weathered_lightning_rod`,
  ],
  ['moisture=0..7', 'farmland'],
  ['age=0..15 east north south up west', 'fire'],
  ['down east north south up waterlogged west', 'glow_lichen resin_clump sculk_vein'],
  ['snowy', 'grass_block mycelium podzol'],
  ['face=floor|wall|ceiling facing=north|south|west|east', 'grindstone'],
  ['power=0..15', 'heavy_weighted_pressure_plate light_weighted_pressure_plate target'],
  ['enabled facing=down|north|south|west|east', 'hopper'],
  [
    'orientation=down_east|down_north|down_south|down_west|up_east|up_north|up_south|up_west|west_up|east_up|north_up|south_up',
    'jigsaw',
  ],
  ['has_record', 'jukebox'],
  ['age=0..25', 'kelp twisting_vines weeping_vines'],
  ['half=upper|lower', 'large_fern lilac peony pitcher_plant rose_bush sunflower tall_grass tall_seagrass'],
  ['level=0..15', 'lava water'],
  ['facing=north|south|west|east segment_amount=1..4', 'leaf_litter'],
  ['facing=north|south|west|east has_book powered', 'lectern'],
  ['level=0..15 waterlogged', 'light'],
  ['age=0..4 hanging stage=0..1 waterlogged', 'mangrove_propagule'],
  ['type=normal|sticky facing=north|east|south|west|up|down', 'moving_piston'],
  ['axis=x|z', 'nether_portal'],
  [
    'instrument=harp|basedrum|snare|hat|bass|flute|bell|guitar|chime|xylophone|iron_xylophone|cow_bell|didgeridoo|bit|banjo|pling|trumpet|trumpet_exposed|trumpet_oxidized|trumpet_weathered|zombie|skeleton|creeper|dragon|wither_skeleton|piglin|custom_head note=0..24 powered',
    'note_block',
  ],
  ['facing=north|east|south|west|up|down powered', 'observer'],
  ['tip', 'pale_hanging_moss'],
  ['bottom east=none|low|tall north=none|low|tall south=none|low|tall west=none|low|tall', 'pale_moss_carpet'],
  ['facing=north|south|west|east flower_amount=1..4', 'pink_petals wildflowers'],
  ['extended facing=north|east|south|west|up|down', 'piston sticky_piston'],
  ['type=normal|sticky facing=north|east|south|west|up|down short', 'piston_head'],
  ['age=0..4 half=upper|lower', 'pitcher_crop'],
  [
    'thickness=tip_merge|tip|frustum|middle|base vertical_direction=up|down waterlogged',
    'pointed_dripstone sulfur_spike',
  ],
  ['potent_sulfur_state=dry|wet|dormant|erupting|continuous', 'potent_sulfur'],
  ['level=1..3', 'powder_snow_cauldron water_cauldron'],
  [
    'shape=north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south|south_east|south_west|north_west|north_east waterlogged',
    'rail',
  ],
  ['east=up|side|none north=up|side|none power=0..15 south=up|side|none west=up|side|none', 'redstone_wire'],
  ['delay=1..4 facing=north|south|west|east locked powered', 'repeater'],
  ['charges=0..4', 'respawn_anchor'],
  ['bottom distance=0..7 waterlogged', 'scaffolding'],
  ['bloom', 'sculk_catalyst'],
  ['power=0..15 sculk_sensor_phase=inactive|active|cooldown waterlogged', 'sculk_sensor'],
  ['can_summon shrieking waterlogged', 'sculk_shrieker'],
  ['pickles=1..4 waterlogged', 'sea_pickle'],
  ['age=0..1 facing=north|south|west|east', 'shelf_mushroom'],
  ['facing=north|south|west|east half=upper|lower waterlogged', 'small_dripleaf'],
  ['hatch=0..2', 'sniffer_egg'],
  ['layers=1..8', 'snow'],
  ['mode=save|load|corner|data', 'structure_block'],
  ['dusted=0..3', 'suspicious_gravel suspicious_sand'],
  ['mode=start|log|fail|accept', 'test_block'],
  ['unstable', 'tnt'],
  ['age=0..1', 'torchflower_crop'],
  [
    'ominous trial_spawner_state=inactive|waiting_for_players|active|waiting_for_reward_ejection|ejecting_reward|cooldown',
    'trial_spawner',
  ],
  ['attached disarmed east north powered south west', 'tripwire'],
  ['attached facing=north|south|west|east powered', 'tripwire_hook'],
  ['eggs=1..4 hatch=0..2', 'turtle_egg'],
  ['facing=north|south|west|east ominous vault_state=inactive|active|unlocking|ejecting', 'vault'],
  ['east north south up west', 'vine'],
];
