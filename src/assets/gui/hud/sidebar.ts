import type { Sidebar } from '../../../core/hud.ts';
import type { Painter } from '../painter.ts';

const MOST_ROWS = 15;
const FLAT = { shadow: false };

export function drawSidebar(painter: Painter, sidebar: Sidebar): void {
  const title = painter.line(sidebar.title);
  const colon = painter.line(': ').width;
  const rows = sidebar.rows
    .slice(0, MOST_ROWS)
    .map(({ name, score = '' }) => [painter.line(name), painter.line(score)]);
  const widths = rows.map(([name, score]) => name.width + (score.width > 0 ? colon + score.width : 0));
  const width = Math.max(title.width, ...widths);
  const top = Math.floor(painter.height / 2) - 6 * rows.length;
  const left = painter.width - width - 3;
  painter.fill(0x66000000, left - 2, top - 10, width + 4, 9);
  painter.fill(0x4c000000, left - 2, top - 1, width + 4, 9 * rows.length + 1);
  painter.text(title, left + Math.trunc(width / 2) - Math.trunc(title.width / 2), top - 9, FLAT);
  for (const [at, [name, score]] of rows.entries()) {
    painter.text(name, left, top + 9 * at, FLAT);
    painter.text(score, painter.width - 1 - score.width, top + 9 * at, FLAT);
  }
}
