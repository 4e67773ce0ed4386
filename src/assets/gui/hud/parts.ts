import type { TextComponent } from '../../../core/text/component.ts';
import type { Painter } from '../painter.ts';
import type { Timed } from './state.ts';

export const BAR_WIDTH = 182;

export function icon(painter: Painter, name: string, x: number, y: number): void {
  painter.sprite(`minecraft:hud/${name}`, x, y, 9, 9);
}

/** Only its left `filled` units. */
export function bar(painter: Painter, sprite: string, y: number, filled = BAR_WIDTH): void {
  painter.sprite(`minecraft:${sprite}`, painter.centre - 91, y, BAR_WIDTH, 5, { crop: { right: filled } });
}

/** As boss bars and the jump bar fill. */
export const filledBy = (share: number): number => (share > 0 ? Math.floor(181 * share) + 1 : 0);

export function drawCentred(painter: Painter, text: TextComponent, y: number, scale = 1): void {
  const line = painter.line(text);
  painter.moved({ x: painter.centre, y, scale }, () => painter.text(line, -Math.trunc(line.width / 2), 0));
}

/** In ticks; undefined once it is over. What has no beginning is always `frozen` old. */
export function ageOf(painter: Painter, { since }: Timed, lifetime: number, frozen = 0): number | undefined {
  return since === undefined ? frozen : painter.age(since, lifetime);
}
