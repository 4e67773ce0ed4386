/**
 * Names that the game has from one resource format up to, but without, another. A snapshot's format counts as both
 * releases around it. A word that ends in "/" or "." begins the names after it, and `step*3` is step1 to step3.
 */
export type NameSpan = readonly [from: number, until: number, names: string];

/** Below `minecraft/sounds` in the launcher's asset index. */
export const GAME_SOUND_FILES: readonly NameSpan[] = [
  [
    0,
    Infinity,
    `ambient/cave/ cave*19 ambient/nether/basalt_deltas/ active*4 ambience basaltground*4 click*8 debris*3
    heavy_click*2 long_debris*2 plode*3 twist*4 ambient/nether/crimson_forest/ addition*3 ambience mood*4
    particles*3 shine*3 shroom*3 twang1 voom*2 ambient/nether/nether_wastes/ addition*8 ambience dark*2 ground*4
    mood*5 ambient/nether/soulsand_valley/ ambience mood*4 sand*3 voices*5 whisper*8 wind*4 with1
    ambient/nether/warped_forest/ addition*6 ambience creak*5 enish*3 help*2 here*3 mood*9 ambient/underwater/
    enter*3 exit*3 underwater_ambience ambient/underwater/additions/ animal*2 bass_whale*2 bubbles*6 crackles*2
    dark*4 driplets*2 earth_crack water*2 ambient/weather/ rain*8 thunder*3 block/amethyst/ break*4 place*4
    resonate*4 shimmer step*14 block/amethyst_cluster/ break*4 place*4 block/ancient_debris/ break*5 block/azalea/
    break*6 step*6 block/azalea_leaves/ break*7 step*5 block/bamboo/ place*6 sapling_hit*5 sapling_place*6 step*6
    block/bamboo_wood/ break*5 step*6 block/bamboo_wood_button/ bamboo_wood_button block/bamboo_wood_door/ toggle*4
    block/bamboo_wood_fence/ toggle*4 block/bamboo_wood_hanging_sign/ break*4 step*4 block/bamboo_wood_trapdoor/
    toggle*4 block/barrel/ close open*2 block/basalt/ break*5 step*6 block/beacon/ activate ambient deactivate
    power*3 block/beehive/ drip*6 enter exit shear work*4 block/bell/ bell_use01 bell_use02 resonate
    block/big_dripleaf/ break*6 step*6 tilt_down*5 tilt_up*4 block/blastfurnace/ blastfurnace*5 block/bone_block/
    break*5 step*5 block/brewing_stand/ brew*2 block/bubble_column/ bubble*3 upwards_ambient*5 upwards_inside
    whirlpool_ambient*5 whirlpool_inside block/cake/ add_candle*3 block/calcite/ break*4 place*4 step*6
    block/campfire/ crackle*6 block/candle/ ambient*9 break*5 extinguish*3 step*5 block/cauldron/ dye*3
    block/cave_vines/ break*5 block/chain/ break*4 step*6 block/cherry_leaves/ break*5 step*5 block/cherry_wood/
    break*5 step*6 block/cherry_wood_hanging_sign/ break*4 step*4 block/cherrywood_button/ cherrywood_click
    block/cherrywood_door/ toggle*4 block/cherrywood_fence_gate/ toggle*3 block/cherrywood_trapdoor/ toggle*3
    block/chest/ close*3 close_locked open open_locked block/chiseled_bookshelf/ break*6 insert*4 insert_enchanted*4
    pickup*3 pickup_enchanted*3 step*5 block/chorus_flower/ death*3 grow*4 block/composter/ empty*3 fill*4
    fill_success*4 ready*4 block/conduit/ activate ambient attack*3 deactivate short*9 block/copper/ break*4 step*6
    block/decorated_pot/ break*4 shatter*5 step*5 block/deepslate/ break*4 place*6 step*6 block/deepslate_bricks/
    place*6 step*5 block/dripstone/ break*5 step*6 block/enchantment_table/ enchant*3 block/end_portal/ endportal
    eyeplace*3 block/enderchest/ close open block/fence_gate/ close*2 open*2 block/fletching_table/
    fletching_table*2 block/froglight/ break*4 step*6 block/frogspawn/ break*4 hatch*5 step*6 block/fungus/ break*6
    block/furnace/ fire_crackle*5 block/grindstone/ grindstone*3 block/hanging_roots/ break*4 step*6
    block/hanging_sign/ break*4 step*4 block/honeyblock/ break*5 slide*4 step*5 block/iron_door/ close*4 open*4
    block/iron_trapdoor/ close*4 open*4 block/lantern/ break*6 place*6 block/lodestone/ lock*2 place*4
    block/mangrove_roots/ break*6 step*6 block/moss/ break*5 step*6 block/mud/ break*6 step*6 block/mud_bricks/
    break*6 step*6 block/muddy_mangrove_roots/ break*6 step*6 block/nether_bricks/ break*6 step*6 block/nether_ore/
    break*4 step*5 block/nether_sprouts/ break*4 step*5 block/nether_wood/ break*4 step*5 block/nether_wood_button/
    nether_wood_button block/nether_wood_door/ toggle*4 block/nether_wood_fence/ toggle*4
    block/nether_wood_hanging_sign/ break*4 step*4 block/nether_wood_trapdoor/ toggle*4 block/netherite/ break*4
    step*6 block/netherrack/ break*6 step*6 block/netherwart/ break*6 step*5 block/nylium/ break*6 step*6
    block/packed_mud/ break*6 step*6 block/pointed_dripstone/ drip_lava*6 drip_lava_cauldron*4 drip_water*15
    drip_water_cauldron*8 land*5 block/powder_snow/ break*7 step*10 block/pumpkin/ carve*2 block/respawn_anchor/
    ambient*3 charge*3 deplete*2 set_spawn*3 block/rooted_dirt/ break*4 step*6 block/roots/ break*6 step*5
    block/scaffold/ place*4 block/sculk/ break*14 charge*5 place*5 spread*5 step*6 block/sculk_catalyst/ break*10
    place*5 step*6 block/sculk_sensor/ break*5 place*5 sculk_clicking*6 sculk_clicking_stop*5 block/sculk_shrieker/
    break*6 place*5 shriek*5 block/sculk_vein/ break*5 block/shroomlight/ break*5 step*6 block/shulker_box/ close
    open block/sign/ waxed_interact_fail*3 block/smithing_table/ smithing_table*3 block/smoker/ smoker*5
    block/soul_sand/ break*9 step*5 block/soul_soil/ break*6 step*5 block/spore_blossom/ break*5 step*6 block/stem/
    break*6 step*6 block/suspicious_gravel/ break*6 place*4 step*4 block/suspicious_sand/ break*6 place*5 step*5
    block/sweet_berry_bush/ break*4 place*6 block/tuff/ break*5 step*6 block/vine/ break*4 climb*5 block/waterlily/
    place*4 block/wooden_door/ close*3 open*2 block/wooden_trapdoor/ close*3 open*5 damage/ fallbig fallsmall hit*3
    dig/ cloth*4 coral*4 grass*4 gravel*4 sand*4 snow*4 stone*4 wet_grass*4 wood*4 enchant/soulspeed/ soulspeed*13
    enchant/thorns/ hit*4 entity/armorstand/ break*4 hit*4 entity/boat/ paddle_land*6 paddle_water*8 entity/bobber/
    castfast retrieve*3 entity/cow/ milk*3 entity/endereye/ dead*2 endereye_launch*2 entity/fish/ flop*4 hurt*4
    swim*7 entity/itemframe/ add_item*4 break*3 place*4 remove_item*4 rotate_item*4 entity/painting/ break*3 place*4
    entity/player/attack/ crit*3 knockback*4 strong*6 sweep*7 weak*4 entity/player/hurt/ berrybush_hurt*2 drown*4
    fire_hurt*3 freeze_hurt*5 entity/shulker/ ambient*7 close*5 death*4 hurt*4 hurt_closed*5 open*5 shoot*4
    entity/shulker_bullet/ hit*4 entity/snowman/ death*3 hurt*3 entity/witch/ ambient*5 celebrate death*3 drink*4
    hurt*3 throw*3 event/raid/ raidhorn_01 raidhorn_02 raidhorn_03 raidhorn_04 fire/ fire ignite fireworks/ blast1
    blast_far1 largeblast1 largeblast_far1 launch1 twinkle1 twinkle_far1 item/armor/ equip_chain*6 equip_diamond*6
    equip_generic*6 equip_gold*6 equip_iron*6 equip_leather*6 equip_netherite*4 item/axe/ scrape*3 strip*4 wax_off*3
    item/bonemeal/ bonemeal*5 item/book/ close_put*2 open_flip*3 item/bottle/ drink_honey*3 empty*2 fill*4
    fill_dragonbreath*2 item/brush/ brush_sand_complete*5 brushing_generic*4 brushing_gravel*4
    brushing_gravel_complete*4 brushing_sand*4 item/bucket/ empty*3 empty_fish*3 empty_lava*3 empty_powder_snow*2
    fill*3 fill_axolotl*3 fill_fish*3 fill_lava*3 fill_powder_snow*2 item/bundle/ drop_contents*3 insert*3
    remove_one*3 item/crossbow/ loading_end loading_middle*4 loading_start shoot*3 item/crossbow/quick_charge/
    quick1_*3 quick2_*3 quick3_*3 item/dye/ dye item/elytra/ elytra_loop item/goat_horn/ call*7 call0 item/hoe/
    till*4 item/honeycomb/ wax_on*3 item/ink_sac/ ink_sac*3 item/plant/ crop*6 netherwart*6 item/shield/ block*5
    item/shovel/ flatten*4 item/spyglass/ stop use item/sweet_berries/ pick_from_bush*2 item/totem/ use_totem
    item/trident/ ground_impact*4 pierce*3 return*3 riptide*3 throw*2 thunder*2 liquid/ heavy_splash lava lavapop
    splash splash2 swim*18 water minecart/ base inside inside_underwater*3 mob/allay/ death*2 hurt*2
    idle_with_item*4 idle_without_item*4 item_given*4 item_taken*4 item_thrown1 mob/axolotl/ attack*4 death*2 hurt*4
    idle*5 idle_air*5 mob/bat/ death hurt*4 idle*4 loop takeoff mob/bee/ aggressive*3 death*2 hurt*3 loop*5
    pollinate*4 sting mob/blaze/ breathe*4 death hit*4 mob/camel/ ambient*8 dash*6 dash_ready1 death*2 eat*5 hurt*4
    sit*4 stand*5 step*6 step_sand*6 mob/cat/ beg*3 eat*2 hiss*3 hitt*3 meow*4 purr*3 purreow*2 mob/cat/ocelot/
    death*3 idle*4 mob/cat/stray/ idle*4 mob/chicken/ hurt*2 plop say*3 step*2 mob/cow/ hurt*3 say*4 step*4
    mob/creeper/ death say*4 mob/dolphin/ attack*3 blowhole*2 death*2 eat*3 hurt*3 idle*6 idle_water*10 jump*3
    play*2 splash*3 swim*4 mob/drowned/ convert*3 death*2 hurt*3 idle*5 step*5 mob/drowned/water/ death*2 hurt*3
    idle*4 mob/enderdragon/ end growl*4 hit*4 wings*6 mob/endermen/ death hit*4 idle*5 portal portal2 scream*4 stare
    mob/evocation_illager/ cast*2 celebrate death*2 fangs hurt*2 idle*4 prepare_attack*2 prepare_summon
    prepare_wololo mob/fox/ aggro*7 bite*3 death*2 eat*3 hurt*4 idle*6 screech*4 sleep*5 sniff*4 spit*3 mob/frog/
    death*3 eat*4 hurt*5 idle*8 lay_spawn*2 long_jump*4 step*4 tongue*4 mob/ghast/ affectionate_scream charge death
    fireball4 moan*7 scream*5 mob/goat/ death*5 eat*3 horn_break*4 hurt*4 idle*8 impact*3 jump*2 pre_ram*4 scream*9
    screaming_death*3 screaming_hurt*3 screaming_milk*5 screaming_pre_ram*5 step*6 mob/guardian/ attack_loop curse
    elder_death elder_hit*4 elder_idle*4 flop*4 guardian_death guardian_hit*4 land_death land_hit*4 land_idle*4
    mob/hoglin/ angry*6 attack*2 converted*2 death*3 hurt*4 idle*11 retreat*3 step*6 mob/horse/ angry1 armor
    breathe*3 death gallop*4 hit*4 idle*3 jump land leather soft*6 wood*6 mob/horse/donkey/ angry*2 death hit*3
    idle*3 mob/horse/skeleton/ death hit*4 idle*3 mob/horse/skeleton/water/ gallop*4 idle*5 jump soft*6
    mob/horse/zombie/ death hit*4 idle*3 mob/husk/ convert*2 death*2 hurt*2 idle*3 step*5 mob/illusion_illager/
    death*2 hurt*3 idle*4 mirror_move*2 prepare_blind prepare_mirror mob/irongolem/ damage*2 death hit*4 repair
    throw walk*4 mob/llama/ angry1 death*2 eat*3 hurt*3 idle*5 spit*2 step*5 swag mob/magmacube/ big*4 jump*4
    small*5 mob/mooshroom/ convert*2 eat*4 milk*3 mob/panda/ bite*3 cant_breed*5 death*4 eat*12 hurt*6 idle*4
    nosebreath*3 pant*2 pre_sneeze sneeze*3 step*5 mob/panda/aggressive/ aggressive*4 mob/panda/worried/ worried*6
    mob/parrot/ death*4 eat*3 fly*8 hurt*2 idle*6 step*5 mob/phantom/ bite*2 death*3 flap*6 hurt*3 idle*5 swoop*4
    mob/pig/ death say*3 step*5 mob/piglin/ admire*2 angry*4 celebrate*4 converted*2 death*4 hurt*3 idle*5 jealous*5
    retreat*4 step*5 mob/piglin_brute/ angry*5 death*3 hurt*4 idle*9 step*5 mob/pillager/ celebrate*4 death*2
    horn_celebrate hurt*3 idle*4 mob/polarbear/ death*3 hurt*4 idle*4 step*4 warning*3 mob/polarbear_baby/ idle*4
    mob/rabbit/ bunnymurder hop*4 hurt*4 idle*4 mob/ravager/ bite*3 celebrate*2 death*3 hurt*4 idle*8 roar*4 step*5
    stun*3 mob/sheep/ say*3 shear step*5 mob/silverfish/ hit*3 kill say*4 step*4 mob/skeleton/ death hurt*4 say*3
    step*4 mob/slime/ attack*2 big*4 small*5 mob/sniffer/ death*2 digging_stop*2 eat*3 happy*5 hurt*3 idle*11
    longdig*2 scenting*3 searching*6 sniffing*3 step*6 mob/spider/ death say*4 step*4 mob/stray/ convert*3 death*2
    hurt*4 idle*4 step*4 mob/strider/ death*4 eat*3 happy*5 hurt*4 idle*6 retreat*5 step*5 step_lava*6 mob/tadpole/
    death*2 hurt*4 mob/turtle/ armor death*3 hurt*5 idle*3 walk*5 mob/turtle/baby/ death*2 egg_hatched*3 hurt*2
    shamble*4 mob/turtle/egg/ drop_egg*2 egg_break*2 egg_crack*5 jump_egg*4 mob/turtle/swim/ swim*5 mob/vex/
    charge*3 death*2 hurt*2 idle*4 mob/villager/ death haggle*3 hit*4 idle*3 no*3 yes*3 mob/vindication_illager/
    celebrate*2 death*2 hurt*3 idle*5 mob/wandering_trader/ appeared*2 death disappeared*2 drink_milk*5 drink_potion
    haggle*3 hurt*4 idle*5 no*5 reappeared*2 yes*4 mob/warden/ agitated_*6 ambient_*12 angry_*6 attack_impact_*2
    death_*2 dig emerge heartbeat_*4 hurt_*4 listening_*5 listening_angry_*5 nearby_close_*4 nearby_closer_*3
    nearby_closest_*3 roar_*5 sniff_*4 sonic_boom*4 sonic_charge*4 step_*4 tendril_clicks_*6 mob/wither/ death
    hurt*4 idle*4 shoot spawn mob/wither_skeleton/ death*2 hurt*4 idle*3 step*4 mob/wolf/ shake step*5 mob/zoglin/
    angry*3 attack*2 death*3 hurt*3 idle*6 step*5 mob/zombie/ death hurt*2 infect metal*3 remedy say*3 step*5 unfect
    wood*4 woodbreak mob/zombie_villager/ death hurt*2 say*3 mob/zombified_piglin/ zpig*4 zpigangry*4 zpigdeath
    zpighurt*2 music/game/ a_familiar_room an_ordinary_day ancestry bromeliad comforting_memories crescent_dunes
    echo_in_the_wind floating_dream infinite_amethyst left_to_bloom one_more_day stand_tall wending music/game/end/
    boss music/game/nether/crimson_forest/ chrysopoeia music/game/nether/nether_wastes/ rubedo
    music/game/nether/soulsand_valley/ so_below music/game/swamp/ aerie firebugs labyrinthine music/game/water/
    axolotl dragon_fish shuniji note/ banjo bass bassattack bd bell bit cow_bell didgeridoo flute guitar harp harp2
    hat icechime iron_xylophone pling snare xylobone portal/ portal travel trigger random/ anvil_break anvil_land
    anvil_use bow bowhit*4 break breath burp chestclosed chestopen classic_hurt click click_stereo door_close
    door_open drink eat*3 explode*4 fizz fuse glass*3 levelup orb pop splash successful_hit wood_click records/ 11
    13 5 blocks cat chirp far mall mellohi otherside pigstep relic stal strad wait ward step/ cloth*4 coral*6
    grass*6 gravel*4 ladder*5 sand*5 scaffold*7 snow*4 stone*6 wet_grass*6 wood*6 tile/piston/ in out
    ui/cartography_table/ drawmap*3 ui/loom/ select_pattern*5 take_result*2 ui/stonecutter/ cut*2 ui/toast/
    challenge_complete in out`,
  ],
  [
    0,
    63,
    `entity/glow_squid/ ambient*5 death*3 hurt*4 squirt*3 entity/guardian/ ambient*4 entity/horse/ eat*5
    entity/leashknot/ break*3 place*3 entity/pufferfish/ blow_out*2 blow_up*2 death*2 flop*4 hurt*2 sting*2
    entity/rabbit/ attack*4 entity/squid/ ambient*5 death*3 hurt*4 squirt*3`,
  ],
  [0, 55, 'mob/wolf/ bark*3 death growl*3 howl*2 hurt*3 panting whine'],
  [
    0,
    22,
    `block/decorated_pot/ shatter6 music/game/ calm*3 hal*4 nuance*2 piano*3 music/game/creative/ creative*6
    music/game/end/ credits end music/game/nether/ nether*4 music/menu/ menu*4`,
  ],
  [16, Infinity, 'block/sponge/ absorb*3 break*4 step*6 block/sponge/wet_sponge/ break*4 step*4'],
  [
    19,
    Infinity,
    `block/copper_bulb/ break*4 place*4 step*6 block/copper_door/ toggle*3 block/copper_grate/ break*4 step*6
    block/copper_trapdoor/ toggle*4 block/crafter/ craft fail block/decorated_pot/ insert*4 insert_fail*5
    block/trial_spawner/ ambient*5 break*3 close_shutter detect_player*3 eject_item1 open_shutter place*3 spawn*4
    step*5 block/tuff_bricks/ place*5 step*6 mob/breeze/ death*2 hurt*3 idle*4 idle_air*4 inhale*2 jump*2 land*2
    shoot slide*4 wind_burst*3 music/game/ clark danny dry_hands haggstrom key living_mice mice_on_venus minecraft
    oxygene subwoofer_lullaby sweden wet_hands music/game/creative/ aria_math biome_fest blind_spots dreiton
    haunt_muskie taswell music/game/end/ alpha the_end music/game/nether/ ballad_of_the_cats concrete_halls
    dead_voxel warmth music/menu/ beginning_2 floating_trees moog_city_2 mutation`,
  ],
  [19, 34, 'block/copper_bulb/ turn_off turn_on'],
  [19, 32, 'mob/breeze/ idle5'],
  [
    23,
    Infinity,
    `block/cobweb/ break*6 step*6 block/heavy_core/ break*4 step*4 block/trial_spawner/ about_to_spawn_item
    spawn_item*3 spawn_item_begin*3 block/vault/ activate ambient*3 break*4 deactivate eject*3 insert insert_fail
    open_shutter place*4 step*8 entity/wind_charge/ wind_burst*3 event/mob_effects/ bad_omen raid_omen trial_omen
    item/armor/ break_wolf crack_wolf*4 damage_wolf*4 equip_wolf*2 repair_wolf*4 unequip_wolf*2 item/mace/
    smash_air*3 smash_ground*4 smash_ground_heavy item/ominous_bottle/ dispose mob/armadillo/ ambient*8
    brush_armadillo*2 death*4 eat*3 hurt*5 hurt_reduced*4 land*4 peek roll*4 scute_drop*2 step*5 unroll_finish*2
    unroll_start mob/bogged/ ambient*4 death hurt*4 step*4 mob/breeze/ charge*3 deflect*3 whirl`,
  ],
  [23, 34, 'block/trial_spawner/ ambient_charged*5 charge_activate'],
  [
    33,
    Infinity,
    `ambient/cave/ cave20 cave21 cave22 cave23 block/copper_bulb/ toggle block/spawner/ break*4 step*5
    block/trial_spawner/ ambient_ominous*5 ominous_activate block/vault/ reject_rewarded_player music/game/ deeper
    eld_unknown endless featherfall komorebi pokopoko puzzlebox watcher yakusoku records/ creator creator_music_box
    precipice`,
  ],
  [
    35,
    Infinity,
    `block/creaking_heart/break/ creaking_heart_break block/creaking_heart/fall/ creaking_heart_fall
    block/creaking_heart/hit/ creaking_heart_hit*5 block/creaking_heart/hurt/ trail*7 block/creaking_heart/idle/
    creaking_heart_idle*4 block/creaking_heart/spawnmob/ creaking_heart_spawnmob block/creaking_heart/step/
    creaking_heart_step*6 block/pale_hanging_moss/ pale_hanging_moss*15 item/bundle/ insert_fail mob/creaking/
    creaking_activate creaking_attack*4 creaking_deactivate creaking_death creaking_freeze*4 creaking_idle*6
    creaking_spawn creaking_step*5 creaking_unfreeze*3 parrot_imitate_creaking ui/hud/ hud_bubble`,
  ],
  [35, 55, 'block/creaking_heart/place/ wood*4'],
  [35, 46, 'mob/creaking/ attack creaking_sway'],
  [
    43,
    Infinity,
    `block/creaking_heart/place/ creaking_heart_place*4 block/eyeblossom/ eyeblossom_close*3 eyeblossom_close_long
    eyeblossom_idle*6 eyeblossom_open*4 eyeblossom_open_long block/resin/ resin_break*5 resin_fall resin_place*4
    resin_step*5 block/resin_bricks/ resin_brick_break resin_brick_fall resin_brick_hit*5 resin_brick_place*5
    resin_brick_step*5 mob/creaking/ creaking_sway*4 creaking_twitch`,
  ],
  [
    47,
    Infinity,
    `block/cactus_flower/ break*5 place*4 block/deadbush/sandblock_version/ bushrustle*3 creakysand1 crickets
    howlingwind1 insect1 leaves movingsand*3 block/firefly_bush/ firefly_bush*11 block/iron/ break*8 step*4
    block/leaf_litter/ break*5 place*5 step*6 block/sand/ sand*21 mob/wolf/angry/ bark*3 death growl*3 hurt*3
    panting whine mob/wolf/big/ bark*3 death growl*3 hurt*3 panting whine mob/wolf/classic/ bark*3 death growl*3
    hurt*3 panting whine mob/wolf/cute/ bark*3 death growl*3 hurt*3 panting whine mob/wolf/grumpy/ bark*3 death
    growl*3 hurt*3 panting whine mob/wolf/puglin/ bark*3 death growl*3 hurt*3 panting whine mob/wolf/sad/ bark*3
    death growl*3 hurt*3 panting whine`,
  ],
  [47, 63, 'block/sand/ wind*12'],
  [
    56,
    Infinity,
    `block/dried_ghast/ ambient*4 ambient_water*2 break place*6 placeinwater step*6 transition block/dry_grass/
    wind*12 entity/leashknot/ break leash*3 unleash*3 mob/ghastling/ death ghastling*7 hurt*5 spawn mob/glow_squid/
    ambient*5 death*3 hurt*4 squirt*3 mob/guardian/ guardian_idle*4 mob/happy_ghast/ ambient*14 death ghast_ride
    goggles_down goggles_up harness_equip harness_unequip hurt*6 mob/horse/ armor_unequip eat*5 saddle_unequip
    mob/llama/ unequip mob/pufferfish/ blow_out*2 blow_up*2 death*2 flop*4 hurt*2 sting*2 mob/rabbit/ attack*4
    mob/squid/ ambient*5 death*3 hurt*4 squirt*3 music/game/ below_and_above broken_clocks fireflies lilypad
    os_piano records/ tears`,
  ],
  [64, Infinity, 'records/ lava_chicken'],
  [
    65,
    Infinity,
    `ambient/weather/ end_flash*8 block/copper_chest/ copper_chest_close*3 copper_chest_open*3
    copper_chest_oxidized_close*3 copper_chest_oxidized_open*3 copper_chest_weathered_close*3
    copper_chest_weathered_open*3 block/copper_statue/ become_statue*4 break*3 hit*4 place*4 block/shelf/ activate*3
    deactivate*3 multi_swap*3 place_item*4 single_swap*4 item/armor/ equip_copper*6 mob/coppergolem/ item_drop
    item_no_drop no_item_get no_item_no_get spawn mob/coppergolem/oxidized/ death hurt*4 spin*7 step*9
    mob/coppergolem/regular/ death hurt*4 spin*7 step*9 mob/coppergolem/weathered/ death hurt*4 spin*7 step*9`,
  ],
  [
    70,
    Infinity,
    `item/spear/ attack*3 hit*3 lunge*3 use item/spear/wood/ attack*3 hit*3 use mob/baby_nautilus/ ambient*6
    ambient_land*4 death death_land eat*2 hurt*4 hurt_land*4 mob/camel_husk/ ambient*8 dash*6 dash_ready death*2
    eat*5 hurt*4 sit*4 stand*5 step*6 step_sand*6 mob/horse/zombie/ angry mob/nautilus/ ambient*8 ambient_land*7
    dash*4 dash_land*4 dash_ready*3 dash_ready_land*4 death death_land eat*2 hurt*4 hurt_land*4
    nautilus_saddle_equip nautilus_saddle_underwater_equip ride swim*9 mob/parched/ ambient*4 death hurt*4 step*4
    mob/zombie_nautilus/ ambient*5 ambient_land*6 dash_land*4 dash_ready*3 dash_ready_land*4 death death_land eat*2
    hurt*4 hurt_land*4`,
  ],
  [
    76,
    Infinity,
    `item/golden_dandelion/ unuse use mob/cat/baby_cat/ ambient*7 death hurt*3 mob/cat/royal/ ambient*6 death hurt*3
    mob/chicken/baby_chicken/ ambient*2 death hurt*4 step mob/chicken/picky/ ambient*8 death hurt*3 mob/cow/moody/
    ambient*9 death*2 hit*4 mob/horse/baby_horse/ ambient*8 angry death eat*5 hurt*3 land step*6 mob/pig/ eat*2
    mob/pig/baby_pig/ ambient*6 death eat*2 hit*3 step*5 mob/pig/big/ ambient*9 death eat*2 hit*3 mob/pig/mini/
    ambient*6 death eat*2 hurt*3 mob/wolf/baby/ ambient*8 angry*4 death hurt*3 pant*3 step*5 whine*2 note/ trumpet
    trumpet_exposed trumpet_oxidized trumpet_weathered`,
  ],
  [
    85,
    Infinity,
    `block/cinnabar/ break*7 hit*7 place*7 step*7 block/potent_sulfur/ break*7 hit*7 place*8 step*7
    block/potent_sulfur/geyser_continuous/ eruption*6 eruption_active*7 block/potent_sulfur/noxious_gas/ ambient*14
    block/potent_sulfur/sulfur_spring/ eruption*8 eruption_active*8 block/sulfur/ break*7 hit*7 place*8 step*7
    block/sulfur_spike/ land*7 item/bucket/ emptysulfurcube*3 fillsulfurcube*3 mob/sulfur_cube/ absorb*2 death
    eject*2 hit*4 jump*11 squish*11 mob/sulfur_cube/ball/ bounce*8 bouncy_hit*4 bouncy_push*4 explosive_hit*4
    explosive_push*4 fastflat_hit*4 fastflat_push*4 fastsliding_hit*4 fastsliding_push*4 highresistance_hit*4
    highresistance_push*4 hot_hit*4 hot_push*4 light_hit*4 light_push*4 regular_hit*4 regular_push*4 slowflat_hit*4
    slowflat_push*4 slowsliding_push*4 sticky_hit*4 sticky_push*4 mob/sulfur_cube/small_sulfur_cube/ death eat*2
    hit*4 jump*11 squish*10 music/game/ ebb home memories nightly shores records/ bounce`,
  ],
  [85, 96, 'mob/sulfur_cube/ball/ hit*4 push*4'],
  [
    89,
    Infinity,
    `block/poplar_leaves/ ambient*24 wind*3 block/red_shrub/ break*4 place*4 block/shelf_mushroom/ bounce*5 break*6
    place*6 step*6 block/straw_bed/ break*4 break_leave hit*6 place*4 step*6 entity/cushion/ break*3 get_up*3
    place*6 sit*3 mob/sulfur_cube/ball/ slowsliding_hit*4`,
  ],
];

export const GAME_SOUND_EVENTS: readonly NameSpan[] = [
  [
    0,
    Infinity,
    `intentionally_empty ambient. cave ambient.basalt_deltas. additions loop mood ambient.crimson_forest. additions
    loop mood ambient.nether_wastes. additions loop mood ambient.soul_sand_valley. additions loop mood
    ambient.underwater. enter exit loop ambient.underwater.loop. additions ambient.underwater.loop.additions. rare
    ultra_rare ambient.warped_forest. additions loop mood block.amethyst_block. break chime fall hit place resonate
    step block.amethyst_cluster. break fall hit place step block.ancient_debris. break fall hit place step
    block.anvil. break destroy fall hit land place step use block.azalea. break fall hit place step
    block.azalea_leaves. break fall hit place step block.bamboo. break fall hit place step block.bamboo_sapling.
    break hit place block.bamboo_wood. break fall hit place step block.bamboo_wood_button. click_off click_on
    block.bamboo_wood_door. close open block.bamboo_wood_fence_gate. close open block.bamboo_wood_hanging_sign.
    break fall hit place step block.bamboo_wood_pressure_plate. click_off click_on block.bamboo_wood_trapdoor. close
    open block.barrel. close open block.basalt. break fall hit place step block.beacon. activate ambient deactivate
    power_select block.beehive. drip enter exit shear work block.bell. resonate use block.big_dripleaf. break fall
    hit place step tilt_down tilt_up block.blastfurnace. fire_crackle block.bone_block. break fall hit place step
    block.brewing_stand. brew block.bubble_column. bubble_pop upwards_ambient upwards_inside whirlpool_ambient
    whirlpool_inside block.cake. add_candle block.calcite. break fall hit place step block.campfire. crackle
    block.candle. ambient break extinguish fall hit place step block.cave_vines. break fall hit pick_berries place
    step block.chain. break fall hit place step block.cherry_leaves. break fall hit place step block.cherry_sapling.
    break fall hit place step block.cherry_wood. break fall hit place step block.cherry_wood_button. click_off
    click_on block.cherry_wood_door. close open block.cherry_wood_fence_gate. close open
    block.cherry_wood_hanging_sign. break fall hit place step block.cherry_wood_pressure_plate. click_off click_on
    block.cherry_wood_trapdoor. close open block.chest. close locked open block.chiseled_bookshelf. break fall hit
    insert pickup place step block.chiseled_bookshelf.insert. enchanted block.chiseled_bookshelf.pickup. enchanted
    block.chorus_flower. death grow block.comparator. click block.composter. empty fill fill_success ready
    block.conduit. activate ambient deactivate block.conduit.ambient. short block.conduit.attack. target
    block.copper. break fall hit place step block.coral_block. break fall hit place step block.crop. break
    block.decorated_pot. break fall hit place shatter step block.deepslate. break fall hit place step
    block.deepslate_bricks. break fall hit place step block.deepslate_tiles. break fall hit place step
    block.dispenser. dispense fail launch block.dripstone_block. break fall hit place step block.enchantment_table.
    use block.end_gateway. spawn block.end_portal. spawn block.end_portal_frame. fill block.ender_chest. close open
    block.fence_gate. close open block.fire. ambient extinguish block.flowering_azalea. break fall hit place step
    block.froglight. break fall hit place step block.frogspawn. break fall hatch hit place step block.fungus. break
    fall hit place step block.furnace. fire_crackle block.gilded_blackstone. break fall hit place step block.glass.
    break fall hit place step block.grass. break fall hit place step block.gravel. break fall hit place step
    block.grindstone. use block.growing_plant. crop block.hanging_roots. break fall hit place step
    block.hanging_sign. break fall hit place step block.honey_block. break fall hit place slide step
    block.iron_door. close open block.iron_trapdoor. close open block.ladder. break fall hit place step
    block.lantern. break fall hit place step block.large_amethyst_bud. break place block.lava. ambient extinguish
    pop block.lever. click block.lily_pad. place block.lodestone. break fall hit place step block.mangrove_roots.
    break fall hit place step block.medium_amethyst_bud. break place block.metal. break fall hit place step
    block.metal_pressure_plate. click_off click_on block.moss. break fall hit place step block.moss_carpet. break
    fall hit place step block.mud. break fall hit place step block.mud_bricks. break fall hit place step
    block.muddy_mangrove_roots. break fall hit place step block.nether_bricks. break fall hit place step
    block.nether_gold_ore. break fall hit place step block.nether_ore. break fall hit place step
    block.nether_sprouts. break fall hit place step block.nether_wart. break block.nether_wood. break fall hit place
    step block.nether_wood_button. click_off click_on block.nether_wood_door. close open
    block.nether_wood_fence_gate. close open block.nether_wood_hanging_sign. break fall hit place step
    block.nether_wood_pressure_plate. click_off click_on block.nether_wood_trapdoor. close open
    block.netherite_block. break fall hit place step block.netherrack. break fall hit place step block.note_block.
    banjo basedrum bass bell bit chime cow_bell didgeridoo flute guitar harp hat iron_xylophone pling snare
    xylophone block.note_block.imitate. creeper ender_dragon piglin skeleton wither_skeleton zombie block.nylium.
    break fall hit place step block.packed_mud. break fall hit place step block.pink_petals. break fall hit place
    step block.piston. contract extend block.pointed_dripstone. break drip_lava drip_lava_into_cauldron drip_water
    drip_water_into_cauldron fall hit land place step block.polished_deepslate. break fall hit place step
    block.portal. ambient travel trigger block.powder_snow. break fall hit place step block.pumpkin. carve
    block.redstone_torch. burnout block.respawn_anchor. ambient charge deplete set_spawn block.rooted_dirt. break
    fall hit place step block.roots. break fall hit place step block.sand. break fall hit place step
    block.scaffolding. break fall hit place step block.sculk. break charge fall hit place spread step
    block.sculk_catalyst. bloom break fall hit place step block.sculk_sensor. break clicking clicking_stop fall hit
    place step block.sculk_shrieker. break fall hit place shriek step block.sculk_vein. break fall hit place step
    block.shroomlight. break fall hit place step block.shulker_box. close open block.sign. waxed_interact_fail
    block.slime_block. break fall hit place step block.small_amethyst_bud. break place block.small_dripleaf. break
    fall hit place step block.smithing_table. use block.smoker. smoke block.sniffer_egg. crack hatch plop
    block.snow. break fall hit place step block.soul_sand. break fall hit place step block.soul_soil. break fall hit
    place step block.spore_blossom. break fall hit place step block.stem. break fall hit place step block.stone.
    break fall hit place step block.stone_button. click_off click_on block.stone_pressure_plate. click_off click_on
    block.suspicious_gravel. break fall hit place step block.suspicious_sand. break fall hit place step
    block.sweet_berry_bush. break pick_berries place block.tripwire. attach click_off click_on detach block.tuff.
    break fall hit place step block.vine. break fall hit place step block.wart_block. break fall hit place step
    block.water. ambient block.weeping_vines. break fall hit place step block.wet_grass. break fall hit place step
    block.wood. break fall hit place step block.wooden_button. click_off click_on block.wooden_door. close open
    block.wooden_pressure_plate. click_off click_on block.wooden_trapdoor. close open block.wool. break fall hit
    place step enchant.thorns. hit entity.allay. ambient_with_item ambient_without_item death hurt item_given
    item_taken item_thrown entity.armor_stand. break fall hit place entity.arrow. hit hit_player shoot
    entity.axolotl. attack death hurt idle_air idle_water splash swim entity.bat. ambient death hurt loop takeoff
    entity.bee. death hurt loop loop_aggressive pollinate sting entity.blaze. ambient burn death hurt shoot
    entity.boat. paddle_land paddle_water entity.camel. ambient dash dash_ready death eat hurt saddle sit stand step
    step_sand entity.cat. ambient beg_for_food death eat hiss hurt purr purreow stray_ambient entity.chicken.
    ambient death egg hurt step entity.cod. ambient death flop hurt entity.cow. ambient death hurt milk step
    entity.creeper. death hurt primed entity.dolphin. ambient ambient_water attack death eat hurt jump play splash
    swim entity.donkey. ambient angry chest death eat hurt entity.dragon_fireball. explode entity.drowned. ambient
    ambient_water death death_water hurt hurt_water shoot step swim entity.egg. throw entity.elder_guardian. ambient
    ambient_land curse death death_land flop hurt hurt_land entity.ender_dragon. ambient death flap growl hurt shoot
    entity.ender_eye. death launch entity.ender_pearl. throw entity.enderman. ambient death hurt scream stare
    teleport entity.endermite. ambient death hurt step entity.evoker. ambient cast_spell celebrate death hurt
    prepare_attack prepare_summon prepare_wololo entity.evoker_fangs. attack entity.experience_bottle. throw
    entity.experience_orb. pickup entity.firework_rocket. blast blast_far large_blast large_blast_far launch shoot
    twinkle twinkle_far entity.fish. swim entity.fishing_bobber. retrieve splash throw entity.fox. aggro ambient
    bite death eat hurt screech sleep sniff spit teleport entity.frog. ambient death eat hurt lay_spawn long_jump
    step tongue entity.generic. big_fall burn death drink eat explode extinguish_fire hurt small_fall splash swim
    entity.ghast. ambient death hurt scream shoot warn entity.glow_item_frame. add_item break place remove_item
    rotate_item entity.glow_squid. ambient death hurt squirt entity.goat. ambient death eat horn_break hurt
    long_jump milk prepare_ram ram_impact step entity.goat.screaming. ambient death eat hurt long_jump milk
    prepare_ram ram_impact entity.guardian. ambient ambient_land attack death death_land flop hurt hurt_land
    entity.hoglin. ambient angry attack converted_to_zombified death hurt retreat step entity.horse. ambient angry
    armor breathe death eat gallop hurt jump land saddle step step_wood entity.hostile. big_fall death hurt
    small_fall splash swim entity.husk. ambient converted_to_zombie death hurt step entity.illusioner. ambient
    cast_spell death hurt mirror_move prepare_blindness prepare_mirror entity.iron_golem. attack damage death hurt
    repair step entity.item. break pickup entity.item_frame. add_item break place remove_item rotate_item
    entity.lightning_bolt. impact thunder entity.lingering_potion. throw entity.llama. ambient angry chest death eat
    hurt spit step swag entity.magma_cube. death death_small hurt hurt_small jump squish squish_small
    entity.minecart. inside riding entity.minecart.inside. underwater entity.mooshroom. convert eat milk shear
    suspicious_milk entity.mule. ambient angry chest death eat hurt entity.ocelot. ambient death hurt
    entity.painting. break place entity.panda. aggressive_ambient ambient bite cant_breed death eat hurt pre_sneeze
    sneeze step worried_ambient entity.parrot. ambient death eat fly hurt step entity.parrot.imitate. blaze creeper
    drowned elder_guardian ender_dragon endermite evoker ghast guardian hoglin husk illusioner magma_cube phantom
    piglin piglin_brute pillager ravager shulker silverfish skeleton slime spider stray vex vindicator warden witch
    wither wither_skeleton zoglin zombie zombie_villager entity.phantom. ambient bite death flap hurt swoop
    entity.pig. ambient death hurt saddle step entity.piglin. admiring_item ambient angry celebrate
    converted_to_zombified death hurt jealous retreat step entity.piglin_brute. ambient angry converted_to_zombified
    death hurt step entity.pillager. ambient celebrate death hurt entity.player. big_fall breath burp death hurt
    hurt_drown hurt_freeze hurt_on_fire hurt_sweet_berry_bush levelup small_fall splash swim entity.player.attack.
    crit knockback nodamage strong sweep weak entity.player.splash. high_speed entity.polar_bear. ambient
    ambient_baby death hurt step warning entity.puffer_fish. blow_out blow_up death flop hurt sting entity.rabbit.
    ambient attack death hurt jump entity.ravager. ambient attack celebrate death hurt roar step stunned
    entity.salmon. ambient death flop hurt entity.sheep. ambient death hurt shear step entity.shulker. ambient close
    death hurt hurt_closed open shoot teleport entity.shulker_bullet. hit hurt entity.silverfish. ambient death hurt
    step entity.skeleton. ambient converted_to_stray death hurt shoot step entity.skeleton_horse. ambient
    ambient_water death gallop_water hurt jump_water step_water swim entity.slime. attack death death_small hurt
    hurt_small jump jump_small squish squish_small entity.sniffer. death digging digging_stop drop_seed eat happy
    hurt idle scenting searching sniffing step entity.snow_golem. ambient death hurt shear shoot entity.snowball.
    throw entity.spider. ambient death hurt step entity.splash_potion. break throw entity.squid. ambient death hurt
    squirt entity.stray. ambient death hurt step entity.strider. ambient death eat happy hurt retreat saddle step
    step_lava entity.tadpole. death flop grow_up hurt entity.tnt. primed entity.tropical_fish. ambient death flop
    hurt entity.turtle. ambient_land death death_baby egg_break egg_crack egg_hatch hurt hurt_baby lay_egg shamble
    shamble_baby swim entity.vex. ambient charge death hurt entity.villager. ambient celebrate death hurt no trade
    work_armorer work_butcher work_cartographer work_cleric work_farmer work_fisherman work_fletcher
    work_leatherworker work_librarian work_mason work_shepherd work_toolsmith work_weaponsmith yes
    entity.vindicator. ambient celebrate death hurt entity.wandering_trader. ambient death disappeared drink_milk
    drink_potion hurt no reappeared trade yes entity.warden. agitated ambient angry attack_impact death dig emerge
    heartbeat hurt listening listening_angry nearby_close nearby_closer nearby_closest roar sniff sonic_boom
    sonic_charge step tendril_clicks entity.witch. ambient celebrate death drink hurt throw entity.wither. ambient
    break_block death hurt shoot spawn entity.wither_skeleton. ambient death hurt step entity.wolf. ambient death
    growl hurt pant shake step whine entity.zoglin. ambient angry attack death hurt step entity.zombie. ambient
    attack_iron_door attack_wooden_door break_wooden_door converted_to_drowned death destroy_egg hurt infect step
    entity.zombie_horse. ambient death hurt entity.zombie_villager. ambient converted cure death hurt step
    entity.zombified_piglin. ambient angry death hurt event.raid. horn item.armor. equip_chain equip_diamond
    equip_elytra equip_generic equip_gold equip_iron equip_leather equip_netherite equip_turtle item.axe. scrape
    strip wax_off item.bone_meal. use item.book. page_turn put item.bottle. empty fill fill_dragonbreath
    item.brush.brushing. generic gravel sand item.brush.brushing.gravel. complete item.brush.brushing.sand. complete
    item.bucket. empty empty_axolotl empty_fish empty_lava empty_powder_snow empty_tadpole fill fill_axolotl
    fill_fish fill_lava fill_powder_snow fill_tadpole item.bundle. drop_contents insert remove_one
    item.chorus_fruit. teleport item.crop. plant item.crossbow. hit loading_end loading_middle loading_start
    quick_charge_*3 shoot item.dye. use item.elytra. flying item.firecharge. use item.flintandsteel. use
    item.glow_ink_sac. use item.goat_horn.sound. *7 0 item.hoe. till item.honey_bottle. drink item.honeycomb. wax_on
    item.ink_sac. use item.lodestone_compass. lock item.nether_wart. plant item.shield. block break item.shovel.
    flatten item.spyglass. stop_using use item.totem. use item.trident. hit hit_ground return riptide_*3 throw
    thunder music. creative credits dragon end game menu under_water music.nether. basalt_deltas crimson_forest
    nether_wastes soul_sand_valley warped_forest music.overworld. badlands bamboo_jungle cherry_grove deep_dark
    desert dripstone_caves flower_forest forest frozen_peaks grove jagged_peaks jungle lush_caves meadow
    old_growth_taiga snowy_slopes sparse_jungle stony_peaks swamp music_disc. 11 13 5 blocks cat chirp far mall
    mellohi otherside pigstep relic stal strad wait ward particle. soul_escape ui.button. click
    ui.cartography_table. take_result ui.loom. select_pattern take_result ui.stonecutter. select_recipe take_result
    ui.toast. challenge_complete in out weather. rain weather.rain. above`,
  ],
  [0, 63, 'entity.leash_knot. break place entity.puffer_fish. ambient'],
  [0, 55, 'entity.wolf. howl'],
  [0, 42, 'entity.goat.screaming. horn_break item.goat_horn. play'],
  [16, Infinity, 'block.sponge. absorb break fall hit place step block.wet_sponge. break fall hit place step'],
  [
    19,
    Infinity,
    `block.copper_bulb. break fall hit place step turn_off turn_on block.copper_door. close open block.copper_grate.
    break fall hit place step block.copper_trapdoor. close open block.crafter. craft fail block.decorated_pot.
    insert insert_fail block.hanging_sign. waxed_interact_fail block.polished_tuff. break fall hit place step
    block.trial_spawner. ambient break close_shutter detect_player eject_item fall hit open_shutter place spawn_mob
    step block.tuff_bricks. break fall hit place step entity.breeze. death hurt idle_air idle_ground inhale jump
    land shoot slide entity.parrot.imitate. breeze entity.player. teleport`,
  ],
  [19, 32, 'entity.generic. wind_burst'],
  [
    23,
    Infinity,
    `block.cobweb. break fall hit place step block.heavy_core. break fall hit place step block.trial_spawner.
    about_to_spawn_item spawn_item spawn_item_begin block.vault. activate ambient break close_shutter deactivate
    eject_item fall hit insert_item insert_item_fail open_shutter place step block.wet_sponge. dries
    entity.armadillo. ambient brush death eat hurt hurt_reduced land peek roll scute_drop step unroll_finish
    unroll_start entity.bogged. ambient death hurt shear step entity.breeze. charge deflect whirl wind_burst
    entity.donkey. jump entity.mule. jump entity.parrot.imitate. bogged entity.wind_charge. throw wind_burst
    event.mob_effect. bad_omen raid_omen trial_omen item.armor. equip_wolf unequip_wolf item.mace. smash_air
    smash_ground smash_ground_heavy item.ominous_bottle. dispose item.wolf_armor. break crack damage repair`,
  ],
  [23, 34, 'block.trial_spawner. ambient_charged charge_activate'],
  [
    33,
    Infinity,
    `block.trial_spawner. ambient_ominous ominous_activate block.vault. reject_rewarded_player music_disc. creator
    creator_music_box precipice`,
  ],
  [
    35,
    Infinity,
    `block.creaking_heart. break fall hit hurt idle place spawn step block.pale_hanging_moss. idle block.spawner.
    break fall hit place step entity.creaking. activate ambient attack deactivate death freeze spawn step sway
    unfreeze entity.parrot.imitate. creaking item.bundle. insert_fail ui.hud. bubble_pop`,
  ],
  [
    43,
    Infinity,
    `block.eyeblossom. close close_long idle open open_long block.resin. break fall place step block.resin_bricks.
    break fall hit place step entity.creaking. twitch`,
  ],
  [
    47,
    Infinity,
    `block.cactus_flower. break place block.deadbush. idle block.firefly_bush. idle block.iron. break fall hit place
    step block.leaf_litter. break fall hit place step block.sand. idle entity.wolf_angry. ambient death growl hurt
    pant whine entity.wolf_big. ambient death growl hurt pant whine entity.wolf_cute. ambient death growl hurt pant
    whine entity.wolf_grumpy. ambient death growl hurt pant whine entity.wolf_puglin. ambient death growl hurt pant
    whine entity.wolf_sad. ambient death growl hurt pant whine`,
  ],
  [47, 63, 'block.sand. wind'],
  [
    56,
    Infinity,
    `block.dried_ghast. ambient ambient_water break fall place place_in_water step transition block.dry_grass.
    ambient entity.ghastling. ambient death hurt spawn entity.happy_ghast. ambient death equip harness_goggles_down
    harness_goggles_up hurt riding unequip item.horse_armor. unequip item.lead. break tied untied item.llama_carpet.
    unequip item.saddle. unequip item.shears. snip music_disc. tears`,
  ],
  [64, Infinity, 'music_disc. lava_chicken'],
  [
    65,
    Infinity,
    `block.copper_chest. close open block.copper_chest_oxidized. close open block.copper_chest_weathered. close open
    block.copper_golem_statue. break fall hit place step block.shelf. activate break deactivate fall hit multi_swap
    place place_item single_swap step take_item entity. copper_golem_become_statue entity.copper_golem. death hurt
    item_drop item_no_drop no_item_get no_item_no_get shear spawn spin step entity.copper_golem_oxidized. death hurt
    spin step entity.copper_golem_weathered. death hurt spin step item.armor. equip_copper weather. end_flash`,
  ],
  [
    70,
    Infinity,
    `entity.baby_nautilus. ambient ambient_land death death_land eat hurt hurt_land swim entity.camel_husk. ambient
    dash dash_ready death eat hurt saddle sit stand step step_sand entity.nautilus. ambient ambient_land dash
    dash_land dash_ready dash_ready_land death death_land eat hurt hurt_land riding swim entity.parched. ambient
    death hurt step entity.parrot.imitate. camel_husk parched zombie_horse zombie_nautilus entity.zombie_horse.
    angry eat entity.zombie_nautilus. ambient ambient_land dash dash_land dash_ready dash_ready_land death
    death_land eat hurt hurt_land swim item. nautilus_saddle_equip nautilus_saddle_underwater_equip item.armor.
    equip_nautilus unequip_nautilus item.spear. attack hit lunge_*3 use item.spear_wood. attack hit use`,
  ],
  [
    76,
    Infinity,
    `block.note_block. trumpet trumpet_exposed trumpet_oxidized trumpet_weathered entity.baby_cat. ambient
    beg_for_food death eat hiss hurt purr purreow stray_ambient entity.baby_chicken. ambient death hurt step
    entity.baby_horse. ambient angry breathe death eat hurt land step entity.baby_pig. ambient death eat hurt step
    entity.baby_wolf. ambient death growl hurt pant step whine entity.cat_royal. ambient beg_for_food death eat hiss
    hurt purr purreow stray_ambient entity.chicken_picky. ambient death hurt entity.cow_moody. ambient death hurt
    step entity.pig. eat entity.pig_big. ambient death eat hurt entity.pig_mini. ambient death eat hurt
    item.golden_dandelion. unuse use`,
  ],
  [
    85,
    Infinity,
    `block.cinnabar. break fall hit place step block.potent_sulfur. break fall geyser_continuous_eruption
    geyser_continuous_eruption_active geyser_eruption geyser_eruption_active hit noxious_gas place step
    block.sulfur. break fall hit place step block.sulfur_spike. break fall hit land place step
    entity.small_sulfur_cube. death eat hurt jump squish entity.sulfur_cube. absorb bounce death eject hurt jump
    squish entity.sulfur_cube.bouncy. hit push entity.sulfur_cube.explosive. hit push entity.sulfur_cube.fast_flat.
    hit push entity.sulfur_cube.fast_sliding. hit push entity.sulfur_cube.high_resistance. hit push
    entity.sulfur_cube.hot. hit push entity.sulfur_cube.light. hit push entity.sulfur_cube.regular. hit push
    entity.sulfur_cube.slow_bouncy. hit push entity.sulfur_cube.slow_flat. hit push entity.sulfur_cube.slow_sliding.
    hit push entity.sulfur_cube.sticky. hit push item.bucket. empty_sulfur_cube fill_sulfur_cube music.overworld.
    sulfur_caves music_disc. bounce`,
  ],
  [
    89,
    Infinity,
    `block.poplar_leaves. ambient break fall hit place step block.red_shrub. break place block.shelf_mushroom. bounce
    break fall place step block.straw_bed. break break_leave fall hit place step entity.cushion. break get_up place
    sit`,
  ],
];
