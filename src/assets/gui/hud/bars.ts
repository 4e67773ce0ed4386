import type { BossBar } from '../../../core/hud.ts';
import type { Painter } from '../painter.ts';
import { BAR_WIDTH, bar, drawCentred, filledBy } from './parts.ts';
import type { HudState, LocatorMark } from './state.ts';

const LEVEL_COLOR = 0x80ff20;
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function drawLocator(painter: Painter, marks: readonly LocatorMark[]): void {
  const { width, height, centre } = painter;
  const left = Math.floor((width - BAR_WIDTH) / 2);
  painter.builtInSprite('minecraft:hud/locator_bar_background', left, height - 29, BAR_WIDTH, 5);
  for (const { offset, sprite, color, arrow } of marks) {
    const x = centre - 4 + offset;
    painter.sprite(sprite, x, height - 31, 9, 9, { tint: color });
    const top = height - (arrow === 'up' ? 35 : 23);
    if (arrow) painter.builtInSprite(`minecraft:hud/locator_bar_arrow_${arrow}`, x + 1, top, 7, 5);
  }
}

/** The one bar above the hotbar. `experience` is unset in the modes that have none. */
export function drawBar(painter: Painter, { jump, locator }: HudState, experience: number | undefined): void {
  const y = painter.height - 29;
  if (jump) {
    bar(painter, 'hud/jump_bar_background', y);
    if (jump.cooldown) bar(painter, 'hud/jump_bar_cooldown', y);
    else bar(painter, 'hud/jump_bar_progress', y, filledBy(jump.charge));
  } else if (locator && painter.rules.locatorBar) drawLocator(painter, locator);
  else if (experience !== undefined) {
    bar(painter, 'hud/experience_bar_background', y);
    bar(painter, 'hud/experience_bar_progress', y, Math.floor(183 * experience));
  }
}

export function drawLevel(painter: Painter, level: number): void {
  const line = painter.line(String(level));
  const [x, y] = [Math.trunc((painter.width - line.width) / 2), painter.height - 35];
  for (const [dx, dy] of AROUND) painter.text(line, x + dx, y + dy, { color: 0, shadow: false });
  painter.text(line, x, y, { color: LEVEL_COLOR, shadow: false });
}

export function drawBossBars(painter: Painter, bars: readonly BossBar[]): void {
  for (const [at, { name, color, style, progress }] of bars.entries()) {
    const y = 12 + 19 * at;
    if (at > 0 && y >= Math.floor(painter.height / 3)) return;
    const layers = style === 'progress' ? [color] : [color, style];
    for (const layer of layers) bar(painter, `boss_bar/${layer}_background`, y);
    for (const layer of layers) bar(painter, `boss_bar/${layer}_progress`, y, filledBy(progress));
    drawCentred(painter, name, y - 9);
  }
}
