import type { Json } from '../../../core/json.ts';
import { numberOf } from '../../displays/fields.ts';
import { asList, dig, withoutNamespace } from '../../items/components.ts';
import type { Painter } from '../painter.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say, textOf } from '../tooltips/words.ts';
import { MAP_DECORATIONS } from './names.ts';
import { doneButton } from './parts.ts';

const SIDE = 128;
const BORDER = 7;
const RENAMED = new Map([
  ['mansion', 'woodland_mansion'],
  ['monument', 'ocean_monument'],
]);

export const NO_TERRAIN = say('restitch.menu.no_terrain', 'Restitch draws no terrain on maps');

/** Marks the square that a map's terrain would cover. */
export function drawPlainLand(painter: Painter): void {
  painter.fill(0xff7fb238, 0, 0, SIDE, SIDE);
}

const SAMPLE: readonly Json[] = MAP_DECORATIONS.map((type, at) => ({
  type,
  x: 30 * (at % 8) - 105,
  y: 44 * (at >> 3) - 96,
  rotation: 8,
  ...(type === 'red_banner' && { name: 'Home' }),
}));

/** A type's sprite has the same words, some in another order. */
function spriteOf(type: string): string {
  const name = withoutNamespace(type);
  return RENAMED.get(name) ?? name.replace(/^(banner|village)_(.*)/, '$2_$1');
}

/** Those that this version has. */
function sampleOf({ painter, assets }: Widgets): Json[] {
  const lastOnSheet = MAP_DECORATIONS.indexOf('red_x');
  return SAMPLE.filter((_, at) =>
    painter.rules.mapDecorationFiles
      ? assets.has(`minecraft:textures/map/decorations/${MAP_DECORATIONS[at]}.png`)
      : at <= lastOnSheet,
  );
}

function drawDecoration(painter: Painter, decoration: Json): void {
  const [x, y] = ['x', 'y'].map((axis) => SIDE / 2 + numberOf(decoration, axis) / 2);
  const sprite = spriteOf(String(dig(decoration, 'type')));
  const at = MAP_DECORATIONS.indexOf(sprite);
  painter.moved({ x, y, degrees: 22.5 * numberOf(decoration, 'rotation') }, () => {
    const [file, u, v, side] = painter.rules.mapDecorationFiles
      ? [`decorations/${sprite}`, 0, 0, 8]
      : ['map_icons', 8 * (at % 16), 8 * (at >> 4), 128];
    painter.sheet(`minecraft:textures/map/${file}.png`, [-4, -4, 8, 8], u, v + 8, {
      nominal: [side, side],
      cut: [8, -8],
    });
  });
  const line = painter.line(textOf(dig(decoration, 'name')));
  if (line.width <= 0) return;
  const scale = Math.min(25 / line.width, 2 / 3);
  painter.moved({ x: x - (line.width * scale) / 2, y: y + 4, scale }, () => {
    painter.fill(0x80000000, -1, -1, line.width + 1, 10);
    painter.text(line, 0, 0, { shadow: false });
  });
}

/** State: `filled`, and `decorations` of `type`, `x` and `y` from -128 to 127, `rotation` in sixteenths, and `name`. */
function draw(widgets: Widgets): void {
  const { painter, screen } = widgets;
  const isFilled = widgets.value('filled', true);
  const decorations = isFilled ? asList(screen.state?.decorations ?? sampleOf(widgets)) : [];
  const top = ((painter.height - SIDE) >> 1) - 20;
  widgets.shade();
  painter.moved({ x: painter.centre - SIDE / 2, y: top }, () => {
    const file = `minecraft:textures/map/map_background${isFilled ? '_checkerboard' : ''}.png`;
    painter.sheet(file, [-BORDER, -BORDER, SIDE + 2 * BORDER, SIDE + 2 * BORDER], 0, 0, { cut: [256, 256] });
    for (const decoration of decorations) drawDecoration(painter, decoration);
  });
  if (isFilled) widgets.label(NO_TERRAIN, painter.centre, top + SIDE + 12, { align: 0.5, color: 0xa0a0a0 });
  doneButton(widgets, top + SIDE + 26);
}

export const MAP: ScreenKind = {
  name: 'map',
  group: 'menus',
  states: { decorations: {}, empty: { state: { filled: false } } },
  draw,
};
