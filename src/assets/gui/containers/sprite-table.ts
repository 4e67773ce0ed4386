export type Size = Readonly<Record<'width' | 'height', number>>;

const FURNACE = '14x14 lit_progress; 24x16 burn_progress';
const TABS = ['top_unselected', 'top_selected', 'bottom_unselected', 'bottom_selected'].flatMap((kind) =>
  Array.from({ length: 7 }, (_, column) => `tab_${kind}_${column + 1}`),
);

/** A name that begins with `_` is added to the last one that does not. */
const BY_FOLDER: Readonly<Record<string, string>> = {
  container: '18x18 slot; 24x24 slot_highlight_back slot_highlight_front',
  'container/anvil': '28x21 error; 110x16 text_field _disabled',
  'container/beacon': '22x22 button _selected _disabled _highlighted; 18x18 confirm cancel',
  'container/furnace': FURNACE,
  'container/blast_furnace': FURNACE,
  'container/smoker': FURNACE,
  'container/brewing_stand': '9x28 brew_progress; 12x29 bubbles; 18x4 fuel_length',
  'container/cartography_table': '66x66 map scaled_map; 50x66 duplicated_map; 28x21 error; 10x14 locked',
  'container/crafter': '18x18 disabled_slot; 16x16 powered_redstone unpowered_redstone',
  'container/creative_inventory': `12x15 scroller _disabled; 26x32 ${TABS.join(' ')}`,
  'container/enchanting_table': `108x19 enchantment_slot _disabled _highlighted;
    16x16 level_1 _disabled level_2 _disabled level_3 _disabled`,
  'container/grindstone': '28x21 error',
  'container/horse': '90x54 chest_slots; 18x18 armor_slot saddle_slot llama_armor_slot',
  'container/inventory': '32x32 effect_background _ambient _small; 120x32 effect_background_large',
  'container/loom': `14x14 pattern _selected _highlighted; 12x15 scroller _disabled;
    26x26 error; 16x16 banner_slot dye_slot pattern_slot`,
  'container/smithing': '28x21 error',
  'container/stonecutter': '16x18 recipe _selected _highlighted; 12x15 scroller _disabled',
  'container/villager': `9x2 discount_strikethrough; 28x21 out_of_stock; 6x27 scroller _disabled;
    102x5 experience_bar_background experience_bar_current experience_bar_result;
    10x9 trade_arrow _out_of_stock`,
  recipe_book: `20x18 button _highlighted; 35x27 tab _selected; 32x32 overlay_recipe;
    26x16 filter_disabled _highlighted filter_enabled _highlighted
    furnace_filter_disabled _highlighted furnace_filter_enabled _highlighted;
    24x24 crafting_overlay _highlighted _disabled _disabled_highlighted
    furnace_overlay _highlighted _disabled _disabled_highlighted;
    12x17 page_forward _highlighted page_backward _highlighted;
    25x25 slot_craftable slot_many_craftable slot_uncraftable slot_many_uncraftable`,
};

function* sizesIn(folder: string, text: string): Generator<[string, Size]> {
  for (const group of text.split(';')) {
    const [size, ...words] = group.trim().split(/\s+/);
    const [width, height] = size.split('x').map(Number);
    let stem = '';
    for (const word of words) {
      if (!word.startsWith('_')) stem = word;
      yield [`${folder}/${word === stem ? word : stem + word}`, { width, height }];
    }
  }
}

/** The sizes of the containers' sprites by their paths, but for the icons of empty slots. */
export const CONTAINER_SPRITES: ReadonlyMap<string, Size> = new Map(
  Object.entries(BY_FOLDER).flatMap(([folder, text]) => [...sizesIn(folder, text)]),
);
