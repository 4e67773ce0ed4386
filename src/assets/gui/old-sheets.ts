import type { Id } from '../../core/identifier.ts';
import type { GuiScaling } from '../atlases/atlas.ts';
import type { Corners } from '../fonts/text-quads.ts';

type Pair = readonly [number, number];

/** Where a sprite lay before 1.20.2, in the sheet's nominal units. */
export interface SheetPlace {
  readonly file: Id;
  readonly nominal: Pair;
  readonly origin: Pair;
  readonly size: Pair;
  readonly scaling?: GuiScaling;
}

/**
 * By sheet and size. `a|b@4,8` are sprites side by side from u 4, v 8, and `a|b@4,8v` are one below the other; a
 * number after either is their step, if that is not their size. `{}` in the key's name stands for each of them.
 */
const SHEETS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  widgets: {
    'hud/hotbar{} 182x22': '@0,0',
    'hud/hotbar_selection{} 24x23': '@0,22',
    'hud/hotbar_offhand_{} 29x24': 'left|right@24,22',
    'widget/button{} 200x20': '_disabled||_highlighted@0,46v',
    'widget/locked_button{} 20x20': '|_highlighted|_disabled@0,146v',
    'widget/unlocked_button{} 20x20': '|_highlighted|_disabled@20,146v',
  },
  icons: {
    'hud/crosshair{} 15x15': '@0,0',
    'hud/heart/container{} 9x9': '|_blinking@16,0 _hardcore|_hardcore_blinking@16,45',
    'hud/heart/{} 9x9': `${hearts('', 0)} ${hearts('hardcore_', 45)} vehicle_container@52,9 vehicle_full|vehicle_half@88,9`,
    'hud/armor_{} 9x9': 'empty|half|full@16,9',
    'hud/air{} 9x9': '|_bursting@16,18',
    'hud/food_{} 9x9': 'empty@16,27 full|half@52,27 full_hunger|half_hunger@88,27 empty_hunger@133,27',
    'hud/experience_bar_{} 182x5': 'background|progress@0,64v',
    'hud/jump_bar_{} 182x5': 'cooldown@0,74 background|progress@0,84v',
    'hud/hotbar_attack_indicator_{} 18x18': 'background|progress@0,94',
    'hud/crosshair_attack_indicator_{} 16x4': 'background|progress@36,94',
    'hud/crosshair_attack_indicator_{} 16x16': 'full@68,94',
    'icon/ping_{} 10x8': '5|4|3|2|1|unknown@0,176v',
    'server_list/ping_{} 10x8': '5|4|3|2|1@0,176v',
    'server_list/pinging_{} 10x8': '1|2|3|4|5@10,176v',
    'server_list/{} 10x8': 'incompatible@0,216 unreachable@0,216',
  },
  bars: {
    'boss_bar/{}_background 182x5': bars(0),
    'boss_bar/{}_progress 182x5': bars(5),
  },
  toasts: {
    'toast/{} 160x32': 'advancement|recipe|system|tutorial@0,0v',
    'toast/{} 20x20': 'movement_keys|mouse|tree@176,0 recipe_book|wooden_planks|social_interactions|right_click@176,20',
  },
  resource_packs: arrows('transferable_list', 'select|unselect|move_down|move_up@0'),
  world_selection: arrows('world_list', 'join|marked_join|warning|error@0'),
  server_selection: arrows('server_list', 'join@0', 'move_down|move_up@64'),
  'container/stats_icons': {
    'statistics/{} 18x18':
      'sort_down|sort_up@18,0 header|item_crafted|item_used|block_mined|item_broken|item_picked_up|item_dropped@0,18',
  },
  slider: {
    'widget/slider{} 200x20': '|_highlighted|_handle|_handle_highlighted@0,0v',
  },
  checkbox: { 'widget/checkbox{} 20x20': '|_highlighted@0,0 _selected|_selected_highlighted@0,20' },
  book: { 'widget/page_{} 23x13': 'forward|forward_highlighted@0,192 backward|backward_highlighted@0,205' },
  recipe_button: { 'recipe_book/button{} 20x18': '|_highlighted@0,0v19' },
  recipe_book: {
    'recipe_book/{}abled 26x16': 'filter_dis|filter_en@152,41h28 furnace_filter_dis|furnace_filter_en@152,182h28',
    'recipe_book/{}abled_highlighted 26x16':
      'filter_dis|filter_en@152,59h28 furnace_filter_dis|furnace_filter_en@152,200h28',
    'recipe_book/crafting_overlay{} 24x24': '|_highlighted@152,78v26 _disabled|_disabled_highlighted@178,78v26',
    'recipe_book/furnace_overlay{} 24x24': '|_highlighted@152,130v26 _disabled|_disabled_highlighted@178,130v26',
    'recipe_book/overlay_recipe{} 32x32': '@82,208',
    'recipe_book/page_{} 12x17': 'forward|backward@1,208h13 forward_highlighted|backward_highlighted@1,226h13',
    'recipe_book/slot_{}craftable 25x25': '|un@29,206 many_|many_un@29,231',
    'recipe_book/tab{} 35x27': '|_selected@153,2',
  },
  'advancements/widgets': {
    'advancements/{} 200x26': 'box_obtained|box_unobtained|title_box@0,0v',
    'advancements/{}_frame_obtained 26x26': 'task|challenge|goal@0,128',
    'advancements/{}_frame_unobtained 26x26': 'task|challenge|goal@0,154',
  },
  'advancements/tabs': Object.fromEntries(
    ['', '_selected'].flatMap((end, row) => [
      [`advancements/tab_above_{}${end} 28x32`, `left|middle|right@0,${32 * row}`],
      [`advancements/tab_below_{}${end} 28x32`, `left|middle|right@84,${32 * row}`],
      [`advancements/tab_left_{}${end} 32x28`, `top|middle|bottom@0,${64 + 28 * row}`],
      [`advancements/tab_right_{}${end} 32x28`, `top|middle|bottom@96,${64 + 28 * row}`],
    ]),
  ),
  'container/inventory': {
    'hud/effect_background{} 24x24': '|_ambient@141,166',
    'container/inventory/effect_background_large{} 120x32': '@0,166',
    'container/inventory/effect_background_small{} 32x32': '@0,198',
  },
  'container/anvil': { '~error{} 28x21': '@176,0', '~text_field{} 110x16': '|_disabled@0,166v' },
  'container/grindstone': { '~error{} 28x21': '@176,0' },
  'container/smithing': { '~error{} 28x21': '@176,0' },
  'container/beacon': {
    '~button{} 22x22': '|_selected|_disabled|_highlighted@0,219',
    '~{} 18x18': 'confirm|cancel@90,220h22',
  },
  ...Object.fromEntries(
    ['furnace', 'blast_furnace', 'smoker'].map((name) => [
      `container/${name}`,
      { '~lit_progress{} 14x14': '@176,0', '~burn_progress{} 24x16': '@176,14' },
    ]),
  ),
  'container/brewing_stand': {
    '~brew_progress{} 9x28': '@176,0',
    '~bubbles{} 12x29': '@185,0',
    '~fuel_length{} 18x4': '@176,29',
  },
  'container/cartography_table': {
    '~{}map 66x66': '|scaled_@176,0v',
    '~duplicated_map{} 50x66': '@176,132',
    '~error{} 28x21': '@226,132',
    '~locked{} 10x14': '@52,214',
  },
  'container/creative_inventory/tabs': {
    'container/creative_inventory/scroller{} 12x15': '|_disabled@232,0',
    ...Object.fromEntries(
      ['top_unselected', 'top_selected', 'bottom_unselected', 'bottom_selected'].map((kind, row) => [
        `container/creative_inventory/tab_${kind}_{} 26x32`,
        `1|2|3|4|5|6|7@0,${32 * row}`,
      ]),
    ),
  },
  'container/enchanting_table': {
    '~enchantment_slot{} 108x19': '|_disabled|_highlighted@0,166v',
    '~level_{} 16x16': '1|2|3@0,223 1_disabled|2_disabled|3_disabled@0,239',
  },
  'container/horse': { '~{}_slot 18x18': 'armor|saddle|llama_armor@0,220', '~chest_slots{} 90x54': '@0,166' },
  'container/loom': {
    '~{}_slot 16x16': 'banner|dye|pattern@176,0',
    '~pattern{} 14x14': '|_selected|_highlighted@0,166v',
    '~scroller{} 12x15': '|_disabled@232,0',
    '~error{} 26x26': '@176,17',
  },
  'container/stonecutter': {
    '~recipe{} 16x18': '|_selected|_highlighted@0,166v',
    '~scroller{} 12x15': '|_disabled@176,0',
  },
  'container/villager2': {
    '~discount_strikethrough{} 9x2': '@0,176',
    '~experience_bar_{} 102x5': 'result|background|current@0,181v',
    '~out_of_stock{} 28x21': '@311,0',
    '~scroller{} 6x27': '|_disabled@0,199',
    '~trade_arrow{} 10x9': '|_out_of_stock@15,171',
  },
};

function hearts(mode: string, v: number): string {
  const four = (kind: string): string[] =>
    ['full', 'half', 'full_blinking', 'half_blinking'].map((fill) => kind + mode + fill);
  // The last two kinds do not blink, and have one pair for both.
  const pairs = ['absorbing_', 'frozen_'].map(four);
  const plain = [...['', 'poisoned_', 'withered_'].flatMap(four), ...pairs.flatMap((names) => names.slice(0, 2))];
  return `${plain.join('|')}@52,${v} ${pairs.flatMap((names) => names.slice(2)).join('|')}@160,${v}`;
}

/** A list's buttons, each over its highlighted twin. */
function arrows(folder: string, ...runs: string[]): Record<string, string> {
  const rowAt = (v: number): string => runs.map((run) => `${run},${v}`).join(' ');
  return { [`${folder}/{} 32x32`]: rowAt(0), [`${folder}/{}_highlighted 32x32`]: rowAt(32) };
}

function bars(v: number): string {
  return `pink|blue|red|green|yellow|purple|white@0,${v}v10 notched_6|notched_10|notched_12|notched_20@0,${80 + v}v10`;
}

const NOMINAL: Readonly<Record<string, Pair>> = {
  checkbox: [64, 64],
  'container/stats_icons': [128, 128],
  'container/villager2': [512, 256],
};

/** Those that are drawn at other sizes than their own: their left, top, right and bottom borders. */
const BORDERS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^widget\/(button|slider)/, [20, 4, 20, 4]],
  [/^toast\/system/, [28, 27, 4, 4]],
  [/^advancements\/.*box/, [10, 10, 10, 10]],
  [/^recipe_book\/overlay_recipe/, [4, 4, 4, 4]],
];

function scalingOf(name: string, [width, height]: Pair): GuiScaling | undefined {
  const [left, top, right, bottom] = BORDERS.find(([names]) => names.test(name))?.[1] ?? [];
  if (left === undefined) return undefined;
  return { type: 'nine_slice', width, height, border: { left, top, right, bottom }, stretchInner: false };
}

/** `~` at the start of a name is the folder that is named as its sheet. */
function placesOn(sheet: string, key: string, runs: string): [Id, SheetPlace][] {
  const [pattern, measures] = key.replace('~', `${sheet.replace(/2$/, '')}/`).split(' ');
  const size = measures.split('x').map(Number) as unknown as Pair;
  const file: Id = `minecraft:textures/gui/${sheet}.png`;
  return [...runs.matchAll(/(\S*)@(\d+),(\d+)([hv]?)(\d*)/g)].flatMap(([, names, u, v, way, step]) =>
    names.split('|').map((part, at): [Id, SheetPlace] => {
      const name = pattern.replace('{}', part);
      const along = at * Number(step || size[Number(way === 'v')]);
      const origin: Pair = way === 'v' ? [Number(u), Number(v) + along] : [Number(u) + along, Number(v)];
      const nominal = NOMINAL[sheet] ?? [256, 256];
      return [`minecraft:${name}`, { file, nominal, origin, size, scaling: scalingOf(name, size) }];
    }),
  );
}

export const SHEET_PLACES: ReadonlyMap<Id, SheetPlace> = new Map(
  Object.entries(SHEETS).flatMap(([sheet, rows]) =>
    Object.entries(rows).flatMap(([key, runs]) => placesOn(sheet, key, runs)),
  ),
);

/** From shares of a sprite to shares of its sheet, if it lies on one. */
export function onSheet(uvs: Corners, place: SheetPlace | undefined): Corners {
  if (!place) return uvs;
  const { origin, size, nominal } = place;
  return uvs.map((share, at) => (origin[at % 2] + share * size[at % 2]) / nominal[at % 2]);
}
