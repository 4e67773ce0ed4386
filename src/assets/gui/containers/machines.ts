import { listOf } from '../../entities/data-fields.ts';
import type { Container } from './container.ts';
import { item } from './slots.ts';
import { drawSprite, shareOf } from './sprites.ts';

const BUBBLES = [0, 6, 11, 16, 20, 24, 29];
const BREWING_TICKS = 400;

/** Its state has `lit` and `progress`, from 0 to 1. */
export function furnace(name: string): Container {
  return {
    title: `container.${name}`,
    titleAt: 'middle',
    book: { kind: 'furnace', buttonAt: [20, 34] },
    states: {
      working: {
        state: { lit: 0.7, progress: 0.6 },
        slots: [item('raw_iron', 12), item('coal', 3), item('iron_ingot', 4)],
      },
    },
    under(widgets) {
      const lit = shareOf(widgets, 'lit');
      if (lit > 0) drawSprite(widgets, `container/${name}/lit_progress`, 56, 36, { top: 13 - Math.ceil(13 * lit) });
      drawSprite(widgets, `container/${name}/burn_progress`, 79, 34, {
        right: Math.ceil(24 * shareOf(widgets, 'progress')),
      });
    },
  };
}

export const BREWING_STAND: Container = {
  title: 'container.brewing',
  titleAt: 'middle',
  states: { working: { state: { fuel: 0.7, progress: 0.625 }, slots: { 0: item('potion'), 3: item('sugar', 2) } } },
  under(widgets) {
    const progress = shareOf(widgets, 'progress');
    drawSprite(widgets, 'container/brewing_stand/fuel_length', 60, 44, {
      right: Math.ceil(18 * shareOf(widgets, 'fuel')),
    });
    if (progress === 0) return;
    const bubbles = BUBBLES[Math.floor((BREWING_TICKS * progress) / 2) % BUBBLES.length];
    drawSprite(widgets, 'container/brewing_stand/brew_progress', 97, 16, { bottom: Math.floor(28 * progress) });
    drawSprite(widgets, 'container/brewing_stand/bubbles', 63, 14, { top: 29 - bubbles });
  },
};

export const CRAFTER: Container = {
  title: 'container.crafter',
  titleAt: 'middle',
  states: {
    powered: {
      state: { powered: true, disabled: [0, 2, 8] },
      slots: { 4: item('oak_log', 8), 45: item('oak_planks', 4) },
    },
  },
  over(widgets) {
    drawSprite(widgets, `container/crafter/${widgets.value('powered', false) ? '' : 'un'}powered_redstone`, 97, 35);
    for (const number of listOf(widgets.screen.state?.disabled).map(Number)) {
      const [x, y] = [25 + 18 * (number % 3), 16 + 18 * Math.floor(number / 3)];
      if (number >= 0 && number < 9) drawSprite(widgets, 'container/crafter/disabled_slot', x, y);
    }
  },
};
