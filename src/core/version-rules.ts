import type { Id } from './identifier.ts';

/** The first major resource format with each rule. */
const FIRST_FORMAT = {
  /** `pack.mcmeta` may have `supported_formats` and overlays. */
  packRanges: 18,
  /** It has `min_format` and `max_format`, and bad format fields leave the pack listed. Before, it needs `pack_format`. */
  formatBounds: 65,
  /** A bad `overlays` or `features` section drops the pack. Before, the section is ignored. */
  strictSections: 84,
  /** Data packs' folders are `function`, `recipe` and so on. Before, they are plurals. */
  singularFolders: 34,
  /** Functions have macro lines and continuation, and `belowName` is `below_name`. */
  macros: 18,
  /** A number, a boolean or an empty list is no text component, and a bad colour is a fault. */
  strictText: 22,
  /** Items have components. Before, NBT, and a particle's options follow its name. */
  itemComponents: 32,
  /** The selector `@n` exists. */
  nearestEntity: 34,
  /** An attribute modifier has an id. Before, a UUID and a name. */
  modifierIds: 34,
  /** A test's game modes and enchantments are sets. Before, it names one of each. */
  listedTests: 34,
  /** An item test's `predicates` may name any component, which need only be there. */
  presenceTests: 75,
  /** An ingredient is an id, a tag or a list of ids, and its tag must exist. Before, an object. */
  bareIngredients: 42,
  /** An entity's NBT has `equipment`. Before, `HandItems` and `ArmorItems`, or a player's `Inventory`. */
  equipmentNbt: 55,
  /** The slot `horse.saddle` is `saddle`. */
  saddleSlot: 55,
  /** SNBT has mixed lists, more escapes and operations, and a bare word that begins as a number must be one. */
  richSnbt: 55,
  /** A click may open a dialog. */
  dialogs: 63,
  /** Text may hold a sprite or a head. */
  objectText: 69,
  /** The particle `flash` needs a colour. */
  coloredFlash: 69,
  /** Game rules are ids, in snake case. */
  gameRuleIds: 75,
  /** The slots `villager.*` are `mob.inventory.*`. */
  mobSlots: 84,
  /** A recipe's result may be a bare id. */
  bareResults: 84,
  /** `time query day` is the time of day. Before, it counts days, and `daytime` is that. */
  worldClocks: 84,
  /** An entity test's keys are ids, and an unknown one is a fault. */
  entityTestIds: 85,
  /** Conditions and modifiers have a `type`, and an id stands for one. Before, `condition`, `function` and lists. */
  typedLoot: 89,
  /** A block state is `{id, properties}`. Before, `{Name, Properties}`. */
  blockStateIds: 89,
  /** A bad recipe, advancement or file of loot fails the whole load. Before, that file is left out. */
  fatalData: 89,
  /** A bad language file ends the loading of all. Before, only of the copies above it. */
  abandonsLanguages: 89,
  /** An image must be a PNG. Before, a JPEG, a GIF, a BMP and a few others load under that name. */
  pngOnly: 22,
  /** A corrupt texture outside the atlases fails a reload while it is in use. Before, it is the checker. */
  strictTextures: 46,
  /** An image of several cells with under two frames fails the reload. Before, its first cell shows. */
  strictAnimations: 89,
  /** The `size` of a TrueType font is its em. Before, the height of its line. */
  emSizedFonts: 32,
  /** A model's `elements` replace the layers of `builtin/generated`. Before, they are ignored. */
  elementsOverLayers: 46,
  /** Empty `elements` draw nothing. Before, the parent's are drawn. */
  emptyElements: 55,
  /** A model in or below a parent cycle is the missing cube. Before, only the link that closes the cycle is. */
  lostCycles: 55,
  /** Elements have `light_emission`. */
  lightEmission: 42,
  /** A model's texture may be `{sprite, force_translucent}`. */
  textureObjects: 84,
  /** The copies below a blockstate file with a bad field count. Before, no copy does. */
  keepsLowerBlockstates: 34,
  /** So do those above it. */
  keepsHigherBlockstates: 42,
  /** A state that two variants cover is the later one's. Before, the missing cube. */
  laterVariantWins: 42,
  /** A weighted model is picked by a bounded random integer. Before, by the remainder of a long. */
  boundedPick: 42,
  /** Item definitions can test a component's value. */
  componentProperties: 55,
  /** Item definitions have `player_head` and `oversized_in_gui`. */
  playerHeadItems: 63,
  /** They have `copper_golem_statue`. */
  statueItems: 69,
  /** They have `bell`, `book` and `end_cube`. */
  fixtureItems: 84,
  /** A stack's `item_model` picks what draws it. Until `itemDefinitions` it names a model in `models/item`. */
  itemModelComponent: 42,
  /** Items are drawn from `items/*.json`. Before, from `models/item`, with `overrides` and tints built into the game. */
  itemDefinitions: 46,
  /** There is a colormap for dry foliage. */
  dryFoliage: 55,
  /** The text of displays and signs is NBT. Before, a string of JSON. */
  nbtText: 55,
  /** Barriers can be waterlogged, and heads powered. */
  poweredHeads: 18,
  /** Trial spawners can be ominous. */
  ominousSpawners: 32,
  /** Note blocks have four trumpets. */
  trumpets: 84,
  /** Recipes, advancements and loot may hold comments, until `strictJson`. */
  lenientData: 42,
  /** So may blockstates. */
  lenientBlockstates: 55,
  /** Blockstates, atlases, item definitions, equipment and data packs are strict JSON. */
  strictJson: 63,
  /** Item sprites have an atlas of their own. */
  itemsAtlas: 75,
  /** A face's render layer follows from its texels, so its UVs must stay inside the image. */
  layerFromTexels: 84,
  /** Smooth lighting fills in a dark cell's sky and block light each by itself. Before, only where both are 0. */
  lightPerChannel: 84,
  /** A block is tinted at one `tintindex`. Before, at any higher one too. */
  exactTintIndex: 84,
  /** Beds are models. Before, the game drew them itself. */
  modelledBeds: 86,
  /** The same for signs. */
  modelledSigns: 87,
  /** The `map_color` tint is gone. */
  untintedMaps: 95,
  /** The game has every block of the block table. An older one has those that its own files describe. */
  everyBlock: 96,
  /** In a multipart condition, `!a|b` is "not a, or b". Before, it was "neither". */
  negatesOneTerm: 55,
  /** An element turns by any angle, not only in steps of 22.5°. */
  smoothAngles: 63,
  /** An element turns past 45° and about several axes, and a blockstate turns about z. */
  freeRotation: 75,
  /** `shade_direction_override` takes the place of `shade`. */
  shadeOverride: 91,
  /** Palettes are read from `textures/palettes`, not from `textures`. */
  paletteFolder: 89,
  /** Armour is described by equipment assets, and its textures are in `entity/equipment`. */
  equipmentAssets: 42,
  /** Equipment assets are in `equipment`, not `models/equipment`. */
  equipmentFolder: 46,
  /** The glint of worn armour is `enchanted_glint_armor`, not `enchanted_glint_entity`. */
  armourGlintName: 55,
  /** Entity textures are named mob first (`pig_temperate`), each in a folder. */
  entityNames: 84,
  /** Item definitions take a `transformation`, which places their special models. */
  itemTransformations: 84,
  /** The sun and the moon's phases are sprites of an atlas. Before, plain textures. */
  celestialsAtlas: 75,
  /** Entities reach their shaders on the world's axes. Before, in view space. */
  worldSpaceEntities: 32,
  /** Blending is the pipeline's alone. Before, a program's JSON file has a say. */
  pipelineBlend: 32,
  /** Core programs share pairs of shaders, with defines, and one of them draws the lightmap. */
  sharedShaderPairs: 42,
  /** The GUI is drawn from sprites. Before, it is cut from sheets. */
  guiSprites: 18,
  /** Bubbles of air that are gone leave an outline. */
  emptyBubbles: 42,
  /** There is a locator bar. */
  locatorBar: 63,
  /** A toast names the music. */
  musicToast: 63,
  /** Effects' icons are in the GUI's atlas. */
  effectSprites: 63,
  /** Each part of the HUD has a z of its own. Before, nearly all lie at 0. */
  hudLayers: 32,
  /** The slot under the pointer has two sprites. Before, it is filled with white. */
  slotHighlights: 42,
  /** The icons of empty slots are sprites of `container/slot`. */
  slotIcons: 46,
  /** There are nautiluses and spears, and an effect's plate beside the inventory is as wide as its text. */
  nautilusScreen: 75,
  /** Each glyph follows its own shadow. Before, a line's whole shadow comes first. */
  shadowPerGlyph: 46,
  /** All of the GUI lies at z 0. */
  guiWithoutZ: 69,
  /** The game fixes its core programs. Before, each is a JSON file. */
  fixedPipelines: 55,
  /** Uniforms come in blocks, fog has two ranges, and the GUI is flat. */
  uniformBlocks: 63,
  /** A shader that fills its target makes its own vertices. */
  screenQuad: 69,
  /** Both sides of an entity's face are lit, each by its own normal. */
  perFaceLighting: 69,
  /** Terrain has the ChunkSection block and samples linear, and the GUI has no depth. */
  chunkSections: 75,
  /** Sprites are padded. Before, they touch, and a face's UVs shrink. */
  paddedAtlases: 75,
  /** A texture chooses how its mips are made, and its clear texels may take a colour. Before, they keep theirs. */
  mipmapStrategies: 75,
  /** Sky, fog and light come from the attributes of dimension types, biomes and timelines. */
  environmentAttributes: 75,
  /** Items have a shader of their own, terrain has no normals, and the lightmap's tints are attributes. */
  itemShader: 84,
  /** One shader draws all text. */
  textShader: 85,
  /** Depth is 1 at the eye and 0 far away. */
  reversedDepth: 85,
  /** The glint is drawn with what it covers. Before, in a second pass. */
  onePassGlint: 93,
  /** A post effect reads the world's depth with the hand's over it. Before, the hand's alone. */
  integratedDepth: 93,
  /** A tooltip's box is two sprites, and a bundle's grid has a bar. Before, the game draws the box. */
  tooltipSprites: 42,
  /** The keys of attributes' names have no `generic.` or `player.`, and a template is named for its pattern. */
  plainItemWords: 42,
  /** A disc is named by its song. Before, by its own `.desc`. */
  jukeboxSongs: 34,
  /** Any item's contents are worded by `item.container.*`. Before, by `container.shulkerBox.*`. */
  containerWords: 55,
  /** Only an item's tooltip has a gap after its first line. Before, any has. */
  itemTooltipGap: 84,
  /** Menus blur what is behind them, and tile their backgrounds over it. Before, they lie on a gradient or on dirt. */
  menuBlur: 32,
  /** The title screen and the pause menu have a row of small buttons. */
  iconRows: 88,
  /** Each decoration of a map is a file. Before, they share a sheet. */
  mapDecorationFiles: 32,
  /** Shaders use `#include`, and link by location. */
  shaderc: 93,
} as const;

export type VersionRules = Readonly<Record<keyof typeof FIRST_FORMAT, boolean>>;

/** Works a table out once for each resource format. */
export function byFormat<Table>(make: (format: number) => Table): (format: number) => Table {
  const tables = new Map<number, Table>();
  return (format) => {
    if (!tables.has(format)) tables.set(format, make(format));
    return tables.get(format) as Table;
  };
}

export const rulesFor = byFormat((format) => {
  const rules = Object.entries(FIRST_FORMAT).map(([rule, first]) => [rule, format >= first]);
  return Object.fromEntries(rules) as VersionRules;
});

/** Today's name of a block or item, the first format with it, and the name before. */
const RENAMES: readonly (readonly [Id, number, Id])[] = [
  ['minecraft:short_grass', 22, 'minecraft:grass'],
  ['minecraft:turtle_scute', 32, 'minecraft:scute'],
  ['minecraft:iron_chain', 69, 'minecraft:chain'],
];

/** Blocks whose properties were others before this format, so that the files of that time do not fit the table. */
const RESHAPED_BLOCKS: ReadonlyMap<Id, number> = new Map([['minecraft:creaking_heart', 55]]);

/** What a version calls a block or item that the world knows by today's name. */
export function nameIn(resourceFormat: number, id: Id): Id {
  return RENAMES.find(([now, first]) => now === id && resourceFormat < first)?.[2] ?? id;
}

/** The inverse of `nameIn`. Undefined for a name that came after this version. */
export function todaysName(resourceFormat: number, id: Id): Id | undefined {
  if (nameIn(resourceFormat, id) !== id) return undefined;
  return RENAMES.find(([, first, before]) => before === id && resourceFormat < first)?.[0] ?? id;
}

/** What blocks gained, which left their older files fitting: the rule, its release, the blocks and their `name=value`. */
const GAINED_STATES: readonly (readonly [keyof VersionRules, string, RegExp, RegExp])[] = [
  ['poweredHeads', '1.20.2', /^barrier$/, /(^|,)waterlogged=/],
  ['poweredHeads', '1.20.2', /(?<!piston)_(head|skull)$/, /(^|,)powered=/],
  ['ominousSpawners', '1.20.5', /^trial_spawner$/, /(^|,)ominous=/],
  ['trumpets', '26.1', /^note_block$/, /(^|,)instrument=([^,]*[|!])?trumpet/],
];

/** The release that first has what `pairs` name of a block, if it is later than the version: 'powered=true,facing=up'. */
export function laterReleaseWith(rules: VersionRules, blockPath: string, pairs: string): string | undefined {
  return GAINED_STATES.find(
    ([rule, , block, gained]) => !rules[rule] && block.test(blockPath) && gained.test(pairs),
  )?.[1];
}

export function isReshapedAfter(resourceFormat: number, block: Id): boolean {
  return resourceFormat < (RESHAPED_BLOCKS.get(block) ?? 0);
}

/** Models, `.mcmeta`, sounds, languages and fonts are read alike by every version. `other` is the rest. */
export function dialectOf(
  kind: 'blockstate' | 'recipe or loot' | 'other',
  rules: VersionRules,
): 'strict' | 'first-value' | 'lenient' {
  if (rules.strictJson) return 'strict';
  const isLenient = { blockstate: rules.lenientBlockstates, 'recipe or loot': rules.lenientData, other: true }[kind];
  return isLenient ? 'lenient' : 'first-value';
}

/** The data packs' folders that had an "s" at their end before `singularFolders`. */
export const ONCE_PLURAL: readonly string[] = [
  ...['function', 'structure', 'recipe', 'loot_table', 'predicate', 'item_modifier', 'advancement'],
  ...['function', 'block', 'item', 'entity_type', 'fluid', 'game_event'].map((registry) => `tags/${registry}`),
];

/** Each with the first format that has it, and the first that no longer does. */
const FEATURE_FLAGS: readonly (readonly [name: string, from: number, until: number])[] = [
  ['vanilla', 0, Infinity],
  ['bundle', 0, 42],
  ['trade_rebalance', 18, Infinity],
  ['update_1_21', 22, 34],
  ['winter_drop', 42, 46],
  ['redstone_experiments', 42, Infinity],
  ['minecart_improvements', 42, Infinity],
];

export function featureFlagsOf(resourceFormat: number): string[] {
  return FEATURE_FLAGS.filter(([, from, until]) => resourceFormat >= from && resourceFormat < until).map(
    ([name]) => name,
  );
}
