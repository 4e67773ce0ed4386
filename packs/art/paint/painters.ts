import { Canvas, ink, wrap } from './canvas.ts';
import type { Color } from './color.ts';
import { grid, gridRows } from './grid.ts';

export function solid(color: Color, tone = 0): Canvas {
  return new Canvas().fill(ink(color, tone));
}

/** Stands a sprite on the bottom edge of a clear tile, in the middle. */
export function planted(sprite: Canvas, height = 16): Canvas {
  return new Canvas(16, height).stamp(sprite, (16 - sprite.width) >> 1, height - sprite.height);
}

/** Repeats a small grid over a whole tile. */
export function tiled(text: string, ...colors: Color[]): Canvas {
  return grid(text, ...colors).crop([0, 0, 16, 16]);
}

/**
 * Stones in relief. In `layout` each letter is one stone and `.` is the joint between them.
 * Stones take turns through `colors`, and are lit from the top left.
 */
export function stones(layout: string, colors: readonly Color[], joint: Color, jointTone: number): Canvas {
  const rows = gridRows(layout);
  const at = (x: number, y: number): string => rows[wrap(y, rows.length)][wrap(x, rows[0].length)];
  return new Canvas().paint((x, y) => {
    const stone = at(x, y);
    if (stone === '.') return ink(joint, jointTone + (at(x, y - 1) === '.' && at(x - 1, y) === '.' ? -0.6 : 0));
    const edge = (dx: number, dy: number): number => Number(at(x + dx, y + dy) !== stone);
    const light = edge(0, -1) + 0.5 * edge(-1, 0) - 0.8 * edge(0, 1) - 0.5 * edge(1, 0);
    const id = stone.charCodeAt(0);
    return ink(colors[id % colors.length], light + (((id * 2) % 3) - 1) * 0.4);
  });
}

/** A layout for `stones`: courses of equal bricks, joints included, each moved along by `stagger`. */
export function bond(width: number, height: number, stagger: number): string {
  const cell = (x: number, y: number): string => {
    const course = Math.floor(y / height);
    const along = wrap(x + course * stagger, 16);
    if (y % height === height - 1 || along % width === width - 1) return '.';
    return String.fromCharCode(97 + course * 5 + Math.floor(along / width) * 2);
  };
  return Array.from({ length: 16 }, (_, y) => Array.from({ length: 16 }, (_, x) => cell(x, y)).join('')).join('\n');
}

/** Adds the tones of `grain` to those of `canvas`. */
export function weathered(canvas: Canvas, grain: Canvas, strength: number): Canvas {
  return canvas.retouch((old, x, y) => ({ ...old, tone: old.tone + (grain.get(x, y)?.tone ?? 0) * strength }));
}

/** Square rings round the middle of a tile, given from the outside in. */
export function rings(text: string, ...colors: Color[]): Canvas {
  const section = grid(text, ...colors);
  return new Canvas().paint((x, y) => {
    const [across, down] = [Math.min(x, 15 - x), Math.min(y, 15 - y)];
    const roundedCorner = across === down && across > 1;
    return section.get(Math.min(across, down) - Number(roundedCorner), 0);
  });
}
