import type { ItemStack } from '../../../core/item-stack.ts';
import { fieldOf, listOf } from '../../entities/data-fields.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { groupOf } from './item-groups.ts';
import { found } from './search.ts';
import { item, labelOf, stackIn } from './slots.ts';
import { drawButton, drawTyped, guiSheet, shareOf } from './sprites.ts';

export interface Book {
  readonly kind: 'crafting' | 'furnace';
  readonly buttonAt: readonly [x: number, y: number];
}

/** Below this width the open book lies over the panel. */
export const NARROW = 379;
const [COLUMNS, PAGE] = [5, 20];
const BOOK_Z = 100;

/** Each tab's icon, and the creative tabs whose items it has. The first has all, and the last the rest. */
const TABS = {
  crafting: {
    compass: '',
    iron_axe: 'tools combat',
    bricks: 'buildingBlocks coloredBlocks',
    redstone: 'redstone',
    apple: '',
  },
  furnace: { compass: '', porkchop: 'foodAndDrink', stone: 'buildingBlocks coloredBlocks natural', emerald: '' },
};

interface Entry {
  readonly id: string;
  readonly result: ItemStack;
  readonly craftable: boolean;
  readonly many: boolean;
}

export const isBookOpen = (widgets: Widgets): boolean => widgets.value('book', false);

/** Under the book it can only be reached by the keys. */
export function drawBookButton(widgets: Widgets, { buttonAt }: Book, isCovered: boolean): void {
  const selected = isBookOpen(widgets);
  const control = {
    id: 'book',
    label: { translate: 'restitch.screen.book' },
    selected,
    action: { state: { book: !selected } },
  };
  if (isCovered) widgets.control({ ...control, place: [0, 0, 14, 166] });
  else drawButton(widgets, 'recipe_book/button', ...buttonAt, control);
}

function entriesOf(widgets: Widgets, groups: readonly string[], tab: number): readonly Entry[] {
  const tabOf = ({ id }: ItemStack): number => {
    const group = groupOf(id);
    return groups.findIndex((names, at) => names.includes(group) || at === groups.length - 1);
  };
  const entries = listOf(widgets.screen.state?.recipes).flatMap((recipe) => {
    const result = stackIn(fieldOf(recipe, 'result'));
    const [craftable, many] = ['craftable', 'many'].map((key) => fieldOf(recipe, key) === true);
    const isShown = result && (craftable || !widgets.value('filter', false)) && (tab === 0 || tabOf(result) === tab);
    return isShown ? { id: String(fieldOf(recipe, 'id')), result, craftable, many } : [];
  });
  return found(widgets, entries, ({ result }) => result);
}

function drawPage(widgets: Widgets, entries: readonly Entry[]): void {
  const last = Math.max(0, Math.ceil(entries.length / PAGE) - 1);
  const page = Math.floor(shareOf(widgets, 'page', last));
  for (const [at, { id, result, craftable, many }] of entries.slice(PAGE * page, PAGE * (page + 1)).entries()) {
    const [x, y] = [11 + 25 * (at % COLUMNS), 31 + 25 * Math.floor(at / COLUMNS)];
    const control = { id: `recipe ${at}`, label: labelOf(widgets, result), action: { recipe: id } };
    const sprite = `recipe_book/slot_${many ? 'many_' : ''}${craftable ? '' : 'un'}craftable`;
    if (drawButton(widgets, sprite, x, y, control)) widgets.hint({ stack: result });
    widgets.painter.item(result, x + 4, y + 4);
  }
  if (last > 0) widgets.label(`${page + 1}/${last + 1}`, 73, 141, { align: 0.5 });
  for (const [way, x, to] of [
    ['backward', 38, page - 1],
    ['forward', 93, page + 1],
  ] as const) {
    const control = { id: way, label: { translate: `restitch.screen.${way}` }, action: { state: { page: to } } };
    if (to >= 0 && to <= last) drawButton(widgets, `recipe_book/page_${way}`, x, 137, control);
  }
}

/** The box that offers a result's several recipes: one that can be made, and one that cannot. */
function drawChoices(widgets: Widgets, { kind }: Book): void {
  widgets.sprite('recipe_book/overlay_recipe', [36, 56, 58, 33]);
  for (const [at, ending] of ['', '_disabled'].entries()) {
    const control = { id: `choice ${at}`, label: `${at + 1}`, action: { state: { choices: false } } };
    drawButton(widgets, `recipe_book/${kind}_overlay${ending}`, 40 + 25 * at, 61, control);
  }
}

export function drawBook(widgets: Widgets, book: Book, y: number): void {
  const { painter } = widgets;
  const tabs = Object.entries(TABS[book.kind]);
  const tab = Math.floor(shareOf(widgets, 'book_tab', tabs.length - 1));
  const isFiltered = widgets.value('filter', false);
  const draw = (): void => {
    painter.sheet(guiSheet('recipe_book'), [0, 0, 147, 166], 1, 1);
    widgets.fieldFrame([25, 13, 81, 14], widgets.screen.focus === 'recipe search');
    const label = { translate: 'restitch.screen.search' };
    drawTyped(widgets, { id: 'recipe search', label, place: [25, 13, 81, 14], field: 'search' }, 29, 16);
    for (const [at, [icon]] of tabs.entries()) {
      const [selected, x] = [at === tab, at === tab ? -32 : -30];
      const control = { id: `book tab ${at}`, label: widgets.assets.nameOf(item(icon)), selected };
      drawButton(widgets, 'recipe_book/tab', x, 3 + 27 * at, {
        ...control,
        action: { state: { book_tab: at, page: 0 } },
      });
      painter.item(item(icon), x + 9, 8 + 27 * at);
    }
    const filter = `recipe_book/${book.kind === 'furnace' ? 'furnace_' : ''}filter_${isFiltered ? 'en' : 'dis'}abled`;
    const control = { id: 'filter', label: { translate: 'restitch.screen.filter' }, selected: isFiltered };
    drawButton(widgets, filter, 110, 12, { ...control, action: { state: { filter: !isFiltered, page: 0 } } });
    drawPage(
      widgets,
      entriesOf(
        widgets,
        tabs.map(([, groups]) => groups),
        tab,
      ),
    );
    if (widgets.value('choices', false)) painter.lifted(2 * BOOK_Z, () => drawChoices(widgets, book));
  };
  const x = Math.trunc((painter.width - 147) / 2) - (painter.width < NARROW ? 0 : 86);
  painter.lifted(BOOK_Z, () => widgets.at(x, y, draw));
}

export function bookStates({ kind }: Book): ScreenKind['states'] {
  const results = (
    kind === 'furnace' ? 'glass stone iron_ingot charcoal' : 'stick torch bricks chest iron_axe bread'
  ).split(' ');
  const recipes = Array.from({ length: 3 * PAGE }, (_, at) => ({
    result: { id: `minecraft:${results[at % results.length]}` },
    craftable: at % 3 > 0,
    many: at % 4 === 0,
  }));
  const open = { book: true, recipes, page: 1 };
  return {
    'recipe button': { focus: 'book' },
    'recipe book': { state: open },
    'recipe filter': { state: open, focus: 'filter' },
    'craftable recipes': { state: { ...open, filter: true }, focus: 'backward' },
    'craftable filter': { state: { ...open, filter: true }, focus: 'filter' },
    'next recipes': { state: open, focus: 'forward' },
    'recipe choices': { state: { ...open, choices: true }, focus: 'choice 0' },
    'lacking choice': { state: { ...open, choices: true }, focus: 'choice 1' },
  };
}
