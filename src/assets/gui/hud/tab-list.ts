import type { ListedPlayer, TabList } from '../../../core/hud.ts';
import { type TextLine, widestOf } from '../../fonts/layout.ts';
import type { Painter } from '../painter.ts';
import { icon } from './parts.ts';

const MOST_PLAYERS = 80;
const MOST_ROWS = 20;
const HEARTS_WIDTH = 90;
/** In milliseconds: where each bar of five is lost. */
const PING_STEPS = [150, 300, 600, 1000];
const half = (units: number): number => Math.trunc(units / 2);

function drawHealth(painter: Painter, health: number, left: number, y: number): void {
  const [filled, count] = [Math.ceil(health / 2), half(Math.max(health, 20))];
  const step = Math.floor(Math.min((HEARTS_WIDTH - 4) / count, 9));
  if (filled <= 0) return;
  if (step <= 3) {
    const line = painter.line({ translate: 'multiplayer.player.list.hp', fallback: '%shp', with: [health / 2] });
    painter.text(line, left + half(HEARTS_WIDTH - line.width), y, { color: 0x00ff00 });
    return;
  }
  for (let at = filled; at < count; at++) icon(painter, 'heart/container', left + at * step, y);
  for (let at = 0; at < filled; at++) {
    const fill = 2 * at + 1 < health ? 'full' : 'half';
    icon(painter, 'heart/container', left + at * step, y);
    icon(painter, at < 10 ? `heart/${fill}` : `heart/absorbing_${fill}_blinking`, left + at * step, y);
  }
}

const nameOf = (painter: Painter, { name, spectator }: ListedPlayer): TextLine =>
  painter.line(spectator ? [{ text: '', italic: true }, name] : name);

export function drawTabList(painter: Painter, list: TabList): void {
  const { centre, width } = painter;
  const players = list.players.slice(0, MOST_PLAYERS);
  const names = players.map((player) => nameOf(painter, player));
  const scores = players.map(({ score = '' }) => painter.line(score));
  const face = players.some(({ skin }) => skin) ? 9 : 0;
  const digits = widestOf(scores) > 0 ? widestOf(scores) + painter.line(' ').width : 0;
  const [nameWidth, scoreWidth] = [widestOf(names), list.scores === 'hearts' ? HEARTS_WIDTH : list.scores ? digits : 0];
  const columns = Math.max(1, Math.ceil(players.length / MOST_ROWS));
  const rows = Math.ceil(players.length / columns);
  const cell = Math.trunc(Math.min(columns * (face + nameWidth + scoreWidth + 13), width - 50) / columns);
  const gridWidth = cell * columns + 5 * (columns - 1);
  const [header, footer] = [list.header, list.footer].map((text) => (text ? painter.layout(text, width - 50) : []));
  const reach = half(Math.max(gridWidth, widestOf([...header, ...footer]))) + 1;

  let top = 10;
  function block(lineCount: number, draw: (y: number) => void): void {
    if (lineCount === 0) return;
    painter.fill(0x80000000, centre - reach, top - 1, 2 * reach, 9 * lineCount + 1);
    draw(top);
    top += 9 * lineCount + 1;
  }
  function caption(lines: readonly TextLine[]): void {
    block(lines.length, (y) => {
      for (const [at, line] of lines.entries()) painter.text(line, centre - half(line.width), y + 9 * at);
    });
  }
  function drawCell(at: number, x: number, y: number): void {
    painter.fill(0x20ffffff, x, y, cell, 8);
    const { skin, spectator, health, ping } = players[at];
    if (skin) for (const u of [8, 40]) painter.sheet(skin, [x, y, 8, 8], u, 8, { nominal: [64, 64] });
    painter.faded(spectator ? 0x90 / 255 : 1, () => painter.text(names[at], x + face, y));
    const left = x + face + nameWidth + 1;
    if (!spectator && list.scores === 'hearts') drawHealth(painter, health ?? 0, left, y);
    else if (!spectator && list.scores) {
      painter.text(scores[at], left + scoreWidth - scores[at].width, y, { color: 0xffff55 });
    }
    const bars = ping < 0 ? 'unknown' : 5 - PING_STEPS.filter((step) => ping >= step).length;
    painter.lifted(100, () => painter.sprite(`minecraft:icon/ping_${bars}`, x + cell - 11, y, 10, 8));
  }

  caption(header);
  block(rows, (y) => {
    for (let at = 0; at < players.length; at++) {
      drawCell(at, centre - half(gridWidth) + (cell + 5) * Math.floor(at / rows), y + 9 * (at % rows));
    }
  });
  caption(footer);
}
