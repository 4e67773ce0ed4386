import type { TextComponent } from '../../../core/text/component.ts';
import { TICK_MS } from '../painter.ts';
import type { Control, ScreenAction } from '../screens/screen.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say } from '../tooltips/words.ts';
import { CLOSE, guiFile, heading, iconButton, menuBackground, panorama } from './parts.ts';

const ROW = 24;
const OPTIONS = say('menu.options', 'Options');
const FRIENDS = say('gui.friends.open', 'Friends');
const panel = (value: string): ScreenAction => ({ request: { action: 'panel', value } });

/** A button without an action is one that Restitch has no use for. */
function control(
  id: string,
  label: TextComponent,
  x: number,
  y: number,
  width: number,
  action?: ScreenAction,
): Control {
  return { id, label, place: [x, y, width, 20], action, disabled: !action };
}

function drawSplash(widgets: Widgets, seconds: number): void {
  const { painter } = widgets;
  const splash = widgets.value('splash', widgets.assets.splash ?? '');
  const scale = ((1.8 - 0.1 * Math.abs(Math.sin(2 * Math.PI * seconds))) * 100) / (painter.line(splash).width + 32);
  if (!(scale > 0 && scale < Infinity)) return;
  painter.moved({ x: painter.centre + 123, y: 69, scale, degrees: -20 }, () =>
    widgets.label(splash, 0, -8, { align: 0.5, color: 0xffff00 }),
  );
}

/** State: `splash`, `logo`, and `seconds`, or `since` on the page's clock to make it move. */
function drawTitle(widgets: Widgets): void {
  const { painter } = widgets;
  const { centre, width, height } = painter;
  const since = widgets.value('since', -1);
  const seconds = since < 0 ? widgets.value('seconds', 0) : ((painter.age(since, Infinity) ?? 0) * TICK_MS) / 1000;
  panorama(widgets, seconds);
  painter.sheet(guiFile(`title/${widgets.value('logo', 'minecraft')}`), [centre - 128, 30, 256, 44], 0, 0, {
    nominal: [256, 64],
  });
  painter.sheet(guiFile('title/edition'), [centre - 64, 67, 128, 14], 0, 0, { nominal: [128, 16] });
  drawSplash(widgets, seconds);
  const top = (height >> 2) + 48;
  widgets.button(
    control('play', say('restitch.title.play', 'Play'), centre - 100, top, 200, {
      ...CLOSE,
      request: { action: 'play' },
    }),
  );
  widgets.button(control('worlds', say('restitch.worlds', 'Worlds'), centre - 100, top + ROW, 200, panel('worlds')));
  widgets.button(control('packs', say('restitch.packs', 'Packs'), centre - 100, top + 2 * ROW, 200, panel('packs')));
  const { iconRows } = painter.rules;
  const bottom = top + (iconRows ? 4 * ROW : 3 * ROW + 12);
  const [iconsY, iconXs] = iconRows
    ? [top + 3 * ROW, [centre - 10, centre + 14]]
    : [bottom, [centre - 124, centre + 104]];
  if (iconRows) iconButton(widgets, 'friends/friends', control('friends', FRIENDS, centre - 34, iconsY, 20));
  const [language, accessibility] = [
    say('options.language', 'Language'),
    say('options.accessibility', 'Accessibility'),
  ];
  iconButton(widgets, 'icon/language', control('language', language, iconXs[0], iconsY, 20, panel('options')));
  iconButton(
    widgets,
    'icon/accessibility',
    control('accessibility', accessibility, iconXs[1], iconsY, 20, panel('options')),
  );
  widgets.button(
    control('options', OPTIONS, centre - 100, bottom, 98, { open: { name: 'options', state: { inWorld: false } } }),
  );
  widgets.button(control('quit', say('menu.quit', 'Quit'), centre + 2, bottom, 98));
  widgets.label(say('restitch.name', 'Restitch'), 2, height - 10);
  widgets.label(say('title.credits', ''), width - 2, height - 10, { align: 1 });
}

function drawPause(widgets: Widgets): void {
  const { centre, height, rules } = widgets.painter;
  const yOf = (row: number): number => Math.trunc((height - 166) / 4) + 50 + ROW * row;
  const [left, right] = [centre - 102, centre + 4];
  const bugs = say('restitch.problems', 'Problems');
  menuBackground(widgets);
  heading(widgets, say('menu.game', 'Menu'), 40);
  widgets.button(control('back', say('menu.returnToGame', 'Back to the world'), left, yOf(0), 204, CLOSE));
  widgets.button(
    control('advancements', say('gui.advancements', 'Advancements'), left, yOf(1), 98, {
      open: { name: 'advancements' },
    }),
  );
  widgets.button(control('statistics', say('gui.stats', 'Statistics'), right, yOf(1), 98));
  if (rules.iconRows) {
    const icons = [
      ['pause_menu/bug', bugs, panel('problems')],
      ['pause_menu/social_interactions', say('menu.sendFeedback', 'Feedback')],
      ['friends/friends', FRIENDS],
      ['pause_menu/player_reporting', say('menu.playerReporting', 'Reporting')],
    ] as const;
    for (const [at, [sprite, label, action]] of icons.entries()) {
      iconButton(widgets, sprite, control(sprite, label, centre - 46 + ROW * at, yOf(2), 20, action));
    }
  } else {
    widgets.button(control('feedback', say('menu.sendFeedback', 'Feedback'), left, yOf(2), 98));
    widgets.button(control('problems', bugs, right, yOf(2), 98, panel('problems')));
  }
  widgets.button(control('options', OPTIONS, left, yOf(3), 98, { open: { name: 'options' } }));
  widgets.button(control('worlds', say('restitch.worlds', 'Worlds'), right, yOf(3), 98, panel('worlds')));
  widgets.button(
    control('title', say('menu.returnToMenu', 'To the title screen'), left, yOf(4), 204, {
      ...CLOSE,
      request: { action: 'title' },
    }),
  );
}

const SIDES = { right: 45, back: 90, left: 135 };

export const TITLE: ScreenKind = {
  name: 'title',
  group: 'menus',
  states: {
    front: {},
    ...Object.fromEntries(Object.entries(SIDES).map(([side, seconds]) => [side, { state: { seconds } }])),
    corner: { state: { seconds: 22.5 } },
    misspelt: { state: { logo: 'minceraft' } },
  },
  draw: drawTitle,
};

export const PAUSE: ScreenKind = {
  name: 'pause',
  group: 'menus',
  states: { usual: {}, pointed: { focus: 'back' } },
  draw: drawPause,
};
