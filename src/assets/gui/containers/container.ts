import { MENUS, type Menu, type MenuName, type MenuSlot, menuNamed } from '../../../core/menus/menus.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { drawEffects } from './effects.ts';
import { type Book, bookStates, drawBook, drawBookButton, isBookOpen, NARROW } from './recipe-book.ts';
import { drawCarried, drawSlots, item, shownSlots } from './slots.ts';
import { guiSheet } from './sprites.ts';

/** What a container's screen adds to its menu. Positions are from the panel's corner. */
export interface Container {
  /** The translation key of its own title. Without one it shows no title and no label. */
  readonly title?: string;
  /** With the share of the title's width that lies left of x. */
  readonly titleAt?: readonly [x: number, y: number, align?: number] | 'middle';
  readonly labelAt?: readonly [x: number, y: number] | 'none';
  readonly book?: Book;
  readonly showsEffects?: boolean;
  readonly states?: ScreenKind['states'];
  /** On the panel, under the title and the slots. */
  under?(widgets: Widgets): void;
  /** With the title. */
  over?(widgets: Widgets): void;
  /** Undefined hides the slot. */
  slot?(widgets: Widgets, slot: MenuSlot, number: number): MenuSlot | undefined;
}

export const DARK = { color: 0x404040, shadow: false };
const CHEST_FOOT = 96;

function drawPanel(widgets: Widgets, { sheet, width, height }: Menu): void {
  const { painter, assets } = widgets;
  const file = guiSheet(`container/${sheet === 'villager' && !painter.rules.guiSprites ? 'villager2' : sheet}`);
  if (sheet === 'generic_54') {
    const top = height - CHEST_FOOT - 1;
    painter.sheet(file, [0, 0, width, top]);
    painter.sheet(file, [0, top, width, CHEST_FOOT], 0, 126);
  } else painter.sheet(file, [0, 0, width, height], 0, 0, { nominal: [width > 256 ? 512 : 256, 256] });
  if (!assets.has(file)) widgets.label({ translate: 'restitch.screen.absent' }, width / 2, -11, { align: 0.5 });
}

function drawLabels(widgets: Widgets, container: Container, { width, height }: Menu): void {
  const { title: key, titleAt = [8, 6], labelAt = [8, height - 94] } = container;
  if (key) {
    const title: TextComponent = widgets.screen.title ?? { translate: key };
    const middle = (): number => Math.trunc((width - Math.ceil(widgets.painter.line(title).width)) / 2);
    const [x, y, align] = titleAt === 'middle' ? [middle(), 6] : titleAt;
    widgets.label(title, x, y, { ...DARK, align });
    if (labelAt !== 'none') widgets.label({ translate: 'container.inventory' }, ...labelAt, DARK);
  }
  container.over?.(widgets);
}

function drawContainer(widgets: Widgets, container: Container, menu: Menu): void {
  const { width, height } = widgets.painter;
  const { book } = container;
  const isOpen = book !== undefined && isBookOpen(widgets);
  const x = isOpen && width >= NARROW ? 177 + Math.trunc((width - 376) / 2) : Math.trunc((width - menu.width) / 2);
  const y = Math.trunc((height - menu.height) / 2);
  widgets.corner = [x, y];
  widgets.shade();
  widgets.at(x, y, () => {
    drawPanel(widgets, menu);
    container.under?.(widgets);
    // On a narrow screen the book lies over the panel, whose slots are then out of use.
    if (book) drawBookButton(widgets, book, isOpen && width < NARROW);
    if (isOpen && width < NARROW) return;
    const slots = shownSlots(widgets, menu.slots).flatMap((slot, number) => {
      const shown = container.slot ? container.slot(widgets, slot, number) : slot;
      return shown ? { ...slot, ...shown } : [];
    });
    drawSlots(widgets, slots, () => drawLabels(widgets, container, menu));
  });
  if (isOpen) drawBook(widgets, book, y);
  if (container.showsEffects) drawEffects(widgets, x + menu.width + 2, y);
  drawCarried(widgets);
}

export function containerKind(name: MenuName, container: Container): ScreenKind {
  const hotbar = MENUS[name].slots.findIndex(({ player }) => player === 0);
  const slots = { [hotbar]: item('stone', 64), [hotbar + 1]: item('iron_pickaxe'), [hotbar + 2]: item('apple', 5) };
  return {
    name,
    group: 'containers',
    slotCount: menuNamed(name, Infinity)?.slots.length,
    states: {
      empty: {},
      ...container.states,
      ...(container.book && bookStates(container.book)),
      hovered: { slots, focus: `slot ${hotbar + 2}` },
    },
    draw: (widgets) => drawContainer(widgets, container, menuNamed(name, widgets.screen.state?.columns) as Menu),
  };
}
