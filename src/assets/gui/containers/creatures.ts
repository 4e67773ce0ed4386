import { parseId } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import { MOST_COLUMNS } from '../../../core/menus/menus.ts';
import { fieldOf, listOf } from '../../entities/data-fields.ts';
import type { Widgets } from '../screens/widgets.ts';
import { drawStack } from '../stacks.ts';
import { type Container, DARK } from './container.ts';
import { drawMob, wornIn } from './figures.ts';
import { item, labelOf, stackIn } from './slots.ts';
import { drawScroller, drawSprite, shareOf } from './sprites.ts';

const ROWS = 7;
const BAR = 'container/villager/experience_bar';

const isSpent = (trade: Json | undefined): boolean =>
  Number(fieldOf(trade, 'uses')) >= Number(fieldOf(trade, 'maxUses'));

/** A trade is as a villager's NBT has it: `buy`, `buyB`, `sell`, `uses`, `maxUses` and `specialPrice`. */
function drawTrade(widgets: Widgets, trade: Json, row: number, chosen: number): void {
  const { painter } = widgets;
  const [buy, extra, sell] = ['buy', 'buyB', 'sell'].map((key) => stackIn(fieldOf(trade, key)));
  const y = 18 + 20 * row;
  const label = [
    '',
    ...[buy, extra, sell].flatMap((stack) => (stack ? [stack === sell ? '→ ' : '', labelOf(widgets, stack), ' '] : [])),
  ];
  const isPointedAt = widgets.button(
    { id: `trade ${row}`, label, place: [5, y, 88, 20], action: { state: { chosen } } },
    '',
  );
  const price = buy ? Math.max(1, buy.count + (Number(fieldOf(trade, 'specialPrice')) || 0)) : 0;
  for (const [stack, x] of [
    [buy, 10],
    [extra, 40],
    [sell, 73],
  ] as const) {
    if (!stack) continue;
    drawStack(painter, stack, x, y + 1);
    const along = (widgets.pointerHere?.[0] ?? -1) - x;
    if (isPointedAt && along >= 0 && along < 16) widgets.hint({ stack });
  }
  drawSprite(widgets, `container/villager/trade_arrow${isSpent(trade) ? '_out_of_stock' : ''}`, 60, y + 4);
  if (!buy || price === buy.count) return;
  painter.lifted(300, () => {
    widgets.label(String(price), 41, y + 10, { align: 1 });
    drawSprite(widgets, 'container/villager/discount_strikethrough', 17, y + 13);
  });
}

const TRADES = Array.from({ length: 9 }, (_, at) => ({
  buy: { id: `minecraft:${at % 2 ? 'emerald' : 'wheat'}`, count: 20 - at },
  ...(at === 3 && { buyB: { id: 'minecraft:book' } }),
  sell: { id: `minecraft:${at % 2 ? 'bread' : 'emerald'}` },
  uses: at === 2 ? 1 : 0,
  maxUses: 1,
  specialPrice: at === 1 ? -7 : 0,
}));

export const MERCHANT: Container = {
  title: 'entity.minecraft.villager',
  titleAt: [187, 6, 0.5],
  labelAt: [107, 72],
  states: { trades: { state: { trades: TRADES, chosen: 2, experience: 0.5, gain: 0.2 } } },
  under(widgets) {
    const trades = listOf(widgets.screen.state?.trades);
    const first = drawScroller(widgets, 'villager', [94, 18, 113], trades.length - ROWS);
    for (const [row, trade] of trades.slice(first, first + ROWS).entries()) drawTrade(widgets, trade, row, first + row);
    if (isSpent(trades[widgets.value('chosen', 0)])) drawSprite(widgets, 'container/villager/out_of_stock', 182, 35);
    if (widgets.screen.state?.experience === undefined) return;
    const [earned, gain] = ['experience', 'gain'].map((key) => Math.floor(102 * shareOf(widgets, key)));
    drawSprite(widgets, `${BAR}_background`, 136, 16);
    drawSprite(widgets, `${BAR}_current`, 136, 16, { right: earned });
    drawSprite(widgets, `${BAR}_result`, 136, 16, { left: earned, right: Math.min(102, earned + gain) });
  },
  over: (widgets) => widgets.label({ translate: 'merchant.trades' }, 53, 6, { ...DARK, align: 0.5 }),
};

/** Its state has the `mount`'s type and `data`, and the `columns` of its chest. */
export function mount(usual: string, states: Container['states']): Container {
  const typeOf = (widgets: Widgets): string => parseId(widgets.value('mount', usual)) ?? `minecraft:${usual}`;
  const isLlama = (widgets: Widgets): boolean => typeOf(widgets).endsWith('llama');
  const uses = (widgets: Widgets, slot: number): boolean =>
    slot === 0
      ? !isLlama(widgets)
      : slot > 1 || !/(donkey|mule|camel|camel_husk|skeleton_horse)$/.test(typeOf(widgets));
  return {
    title: `entity.minecraft.${usual}`,
    states,
    slot(widgets, slot, number) {
      if (!uses(widgets, number)) return undefined;
      return number === 1 && isLlama(widgets) ? { ...slot, icons: ['llama_armor'] } : slot;
    },
    under(widgets) {
      const columns = Math.floor(shareOf(widgets, 'columns', MOST_COLUMNS));
      drawSprite(widgets, 'container/horse/chest_slots', 79, 17, { right: 18 * columns });
      for (const [slot, old] of ['saddle', isLlama(widgets) ? 'llama_armor' : 'armor'].entries()) {
        const sprite = widgets.painter.rules.slotIcons ? 'container/slot' : `container/horse/${old}_slot`;
        if (uses(widgets, slot)) drawSprite(widgets, sprite, 7, 17 + 18 * slot);
      }
      const equipment = wornIn(widgets, { saddle: 0, body: 1 });
      const data = widgets.screen.state?.data ?? { ChestedHorse: Number(columns > 0) };
      drawMob(widgets, { type: typeOf(widgets), data, equipment }, [26, 18, 52, 52], 17);
    },
  };
}

export const HORSE = mount('horse', {
  saddled: { slots: [item('saddle'), item('iron_horse_armor')] },
  llama: { title: { translate: 'entity.minecraft.llama' }, state: { mount: 'llama', columns: 3 } },
  donkey: { title: { translate: 'entity.minecraft.donkey' }, state: { mount: 'donkey', columns: 5 } },
});
