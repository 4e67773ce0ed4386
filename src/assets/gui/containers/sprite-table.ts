/** A sprite's size, and where it lay on a sheet before 1.20.2. */
export interface SpriteFacts {
  readonly width: number;
  readonly height: number;
  readonly sheet: string;
  readonly at?: readonly [u: number, v: number];
}

const FURNACE = '14x14 lit_progress 176,0; 24x16 burn_progress 176,14';
const TABS = ['top_unselected', 'top_selected', 'bottom_unselected', 'bottom_selected'].flatMap((kind, row) =>
  Array.from({ length: 7 }, (_, column) => `tab_${kind}_${column + 1} ${26 * column},${32 * row}`),
);

/** A name that begins with `_` is added to the last one that does not. */
const BY_FOLDER: Readonly<Record<string, string>> = {
  container: '18x18 slot; 24x24 slot_highlight_back slot_highlight_front',
  'container/anvil': '28x21 error 176,0; 110x16 text_field 0,166 _disabled 0,182',
  'container/beacon':
    '22x22 button 0,219 _selected 22,219 _disabled 44,219 _highlighted 66,219; 18x18 confirm 90,220 cancel 112,220',
  'container/furnace': FURNACE,
  'container/blast_furnace': FURNACE,
  'container/smoker': FURNACE,
  'container/brewing_stand': '9x28 brew_progress 176,0; 12x29 bubbles 185,0; 18x4 fuel_length 176,29',
  'container/cartography_table':
    '66x66 map 176,0 scaled_map 176,66; 50x66 duplicated_map 176,132; 28x21 error 226,132; 10x14 locked 52,214',
  'container/crafter': '18x18 disabled_slot; 16x16 powered_redstone unpowered_redstone',
  'container/creative_inventory': `12x15 scroller 232,0 _disabled 244,0; 26x32 ${TABS.join(' ')}`,
  'container/enchanting_table': `108x19 enchantment_slot 0,166 _disabled 0,185 _highlighted 0,204;
    16x16 level_1 0,223 _disabled 0,239 level_2 16,223 _disabled 16,239 level_3 32,223 _disabled 32,239`,
  'container/grindstone': '28x21 error 176,0',
  'container/horse': '90x54 chest_slots 0,166; 18x18 armor_slot 0,220 saddle_slot 18,220 llama_armor_slot 36,220',
  'container/inventory': '32x32 effect_background _ambient _small 0,198; 120x32 effect_background_large 0,166',
  'container/loom': `14x14 pattern 0,166 _selected 0,180 _highlighted 0,194; 12x15 scroller 232,0 _disabled 244,0;
    26x26 error; 16x16 banner_slot 176,0 dye_slot 192,0 pattern_slot 208,0`,
  'container/smithing': '28x21 error 176,0',
  'container/stonecutter':
    '16x18 recipe 0,166 _selected 0,184 _highlighted 0,202; 12x15 scroller 176,0 _disabled 188,0',
  'container/villager': `9x2 discount_strikethrough 0,176; 28x21 out_of_stock 311,0; 6x27 scroller 0,199 _disabled 6,199;
    102x5 experience_bar_background 0,186 experience_bar_current 0,191 experience_bar_result 0,181;
    10x9 trade_arrow 15,171 _out_of_stock 25,171`,
  recipe_book: `20x18 button 0,0 _highlighted 0,19; 35x27 tab 153,2 _selected 188,2; 32x32 overlay_recipe 82,208;
    26x16 filter_disabled 152,41 _highlighted 152,59 filter_enabled 180,41 _highlighted 180,59
    furnace_filter_disabled 152,182 _highlighted 152,200 furnace_filter_enabled 180,182 _highlighted 180,200;
    24x24 crafting_overlay 152,78 _highlighted 152,104 _disabled 178,78 _disabled_highlighted 178,104
    furnace_overlay 152,130 _highlighted 152,156 _disabled 178,130 _disabled_highlighted 178,156;
    12x17 page_forward 1,208 _highlighted 1,226 page_backward 14,208 _highlighted 14,226;
    25x25 slot_craftable 29,206 slot_many_craftable 29,231 slot_uncraftable 54,206 slot_many_uncraftable 54,231`,
};

function sheetOf(folder: string, name: string): string {
  if (folder === 'recipe_book' && name.startsWith('button')) return 'recipe_button';
  return folder.replace('villager', 'villager2').replace('creative_inventory', 'creative_inventory/tabs');
}

function* factsIn(folder: string, text: string): Generator<[string, SpriteFacts]> {
  for (const group of text.split(';')) {
    const [width, height] = (group.match(/\d+/g) ?? []).map(Number);
    let stem = '';
    for (const [, word, u, v] of group.matchAll(/\s([a-z_]\w*)(?: (\d+),(\d+))?/g)) {
      const name = word.startsWith('_') ? stem + word : word;
      if (!word.startsWith('_')) stem = word;
      const at = u === undefined ? undefined : ([Number(u), Number(v)] as const);
      yield [`${folder}/${name}`, { width, height, sheet: sheetOf(folder, name), at }];
    }
  }
}

/** The containers' sprites by their paths, but for the icons of empty slots. */
export const CONTAINER_SPRITES: ReadonlyMap<string, SpriteFacts> = new Map(
  Object.entries(BY_FOLDER).flatMap(([folder, text]) => [...factsIn(folder, text)]),
);
