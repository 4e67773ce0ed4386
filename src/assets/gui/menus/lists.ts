import type { Id } from '../../../core/identifier.ts';
import { stackOf } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say } from '../tooltips/words.ts';
import { drawListBackground } from './options.ts';
import { BAR_HEIGHT, doneButton, heading, menuBackground } from './parts.ts';

// Lists with sample rows, for their sprites alone. Every row is drawn as if it were pointed at.

interface Row {
  readonly name: string;
  /** Over its icon. */
  readonly sprites: readonly string[];
  /** At its right end. */
  readonly status?: string;
}

const ROW_HEIGHT = 36;
const ICON = 32;
const TOP = BAR_HEIGHT + 4;
const STATISTICS = ['block_mined', 'item_broken', 'item_crafted', 'item_used', 'item_picked_up', 'item_dropped'];
const MOVES = ['move_up', 'move_down'];

function drawFrame(widgets: Widgets, title: TextComponent): void {
  const { centre, height } = widgets.painter;
  menuBackground(widgets);
  drawListBackground(widgets, BAR_HEIGHT, height - BAR_HEIGHT);
  heading(widgets, title, 6);
  const note = say('restitch.menu.sample_list', 'Sample rows, in about their places');
  widgets.label(note, centre, 18, { align: 0.5, color: 0x808080 });
  doneButton(widgets, height - BAR_HEIGHT + 7);
}

function drawRows(widgets: Widgets, folder: string, icon: Id, rows: readonly Row[], x: number, width: number): void {
  const suffix = widgets.value('highlighted', false) ? '_highlighted' : '';
  for (const [at, { name, sprites, status }] of rows.entries()) {
    const place = [x, TOP + at * ROW_HEIGHT, ICON, ICON] as const;
    widgets.painter.sheet(icon, place, 0, 0, { nominal: [ICON, ICON] });
    if (sprites.length > 0) widgets.painter.fill(0xa0909090, ...place);
    for (const sprite of sprites) widgets.sprite(`${folder}/${sprite}${suffix}`, place);
    widgets.label(name, x + ICON + 3, place[1] + 1);
    if (status) widgets.sprite(`${folder}/${status}`, [x + width - 15, place[1], 10, 8]);
  }
}

const [PACK_ICON, SERVER_ICON] = ['pack', 'server'].map((name) => `minecraft:textures/misc/unknown_${name}.png`);
const POINTED = { usual: {}, highlighted: { state: { highlighted: true } } };
const STATUSES = {
  pings: [1, 2, 3, 4, 5].map((bars) => `ping_${bars}`),
  pinging: [1, 2, 3, 4, 5].map((frame) => `pinging_${frame}`),
  failed: ['incompatible', 'unreachable'],
};

export const LISTS: readonly ScreenKind[] = [
  {
    name: 'resource_packs',
    group: 'menus',
    states: POINTED,
    draw(widgets) {
      const { centre } = widgets.painter;
      drawFrame(widgets, say('resourcePack.title', 'Resource packs'));
      const [available, selected] = [['select'], ['unselect', ...MOVES]].map((sprites) => [
        { name: 'A pack', sprites },
        { name: 'Another', sprites: [] },
      ]);
      drawRows(widgets, 'transferable_list', PACK_ICON, available, Math.max(2, centre - 204), 200);
      drawRows(widgets, 'transferable_list', PACK_ICON, selected, centre + 4, 200);
    },
  },
  {
    name: 'world_list',
    group: 'menus',
    states: POINTED,
    draw(widgets) {
      drawFrame(widgets, say('selectWorld.title', 'Worlds'));
      const rows = [
        { name: 'A world', sprites: ['join'] },
        { name: 'From a snapshot', sprites: ['marked_join', 'warning'] },
        { name: 'From a later version', sprites: ['marked_join', 'error'] },
      ];
      drawRows(widgets, 'world_list', SERVER_ICON, rows, widgets.painter.centre - 135, 270);
    },
  },
  {
    name: 'server_list',
    group: 'menus',
    states: { ...POINTED, pinging: { state: { status: 'pinging' } }, failed: { state: { status: 'failed' } } },
    draw(widgets) {
      drawFrame(widgets, say('multiplayer.title', 'Servers'));
      const [, statuses = STATUSES.pings] =
        Object.entries(STATUSES).find(([name]) => name === widgets.value('status', '')) ?? [];
      const rows = statuses.map((status, at) => ({
        name: `Server ${at + 1}`,
        status,
        sprites: at === 1 ? ['join', ...MOVES] : [],
      }));
      drawRows(widgets, 'server_list', SERVER_ICON, rows, widgets.painter.centre - 152, 305);
    },
  },
  {
    name: 'statistics',
    group: 'menus',
    states: { usual: {}, rising: { state: { rising: true } } },
    draw(widgets) {
      const left = widgets.painter.centre - 140;
      drawFrame(widgets, say('gui.stats', 'Statistics'));
      widgets.sprite(`statistics/sort_${widgets.value('rising', false) ? 'up' : 'down'}`, [left + 39, TOP, 18, 18]);
      widgets.painter.item(stackOf('minecraft:stone'), left + 1, TOP + 23);
      for (const [at, name] of STATISTICS.entries()) {
        const x = left + 57 + 40 * at;
        for (const sprite of ['header', name]) widgets.sprite(`statistics/${sprite}`, [x, TOP, 18, 18]);
        widgets.label(String(64 >> at), x + 18, TOP + 27, { align: 1 });
      }
    },
  },
];
