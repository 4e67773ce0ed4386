import { BANNER, SHIELD } from '../../../src/assets/block-entities/shapes.ts';
import { partsOf } from '../../../src/assets/entities/boxes.ts';
import { STEEL, WOODS } from '../materials.ts';
import { type Canvas, ink } from '../paint/canvas.ts';
import { BANNER_EMBLEMS, isInEmblem } from './emblems.ts';
import { paintSheet, plain } from './sheet.ts';

/** How much dye a point of the cloth takes. Seen from the front, x runs right and y down, both from -1 to 1. */
type Pattern = (x: number, y: number) => boolean | number;

const { abs, floor, hypot } = Math;
const THIRD = 0.35;
const CLOTH = 0xf4f4f4;

const teeth = (x: number): number => 0.78 + 0.22 * abs((((x + 1) * 3) % 2) - 1);
const fromEdge = (x: number, y: number): number => Math.min(1 - abs(x), 2 * (1 - abs(y)));

const PATTERNS: Readonly<Record<string, Pattern>> = {
  base: () => true,
  border: (x, y) => fromEdge(x, y) < 0.2,
  bricks: (x, y) => floor((y + 1) * 20) % 4 < 3 && (floor((x + 1) * 10) + (floor((y + 1) * 5) % 2) * 3) % 6 < 5,
  circle: (x, y) => hypot(x, 2 * y) < 0.52,
  cross: (x, y) => abs(abs(x) - abs(y)) < 0.2,
  curly_border: (x, y) => fromEdge(x, y) < 0.25 + 0.14 * Math.cos(x * 9) * Math.cos(y * 18),
  diagonal_left: (x, y) => x + y < 0,
  diagonal_right: (x, y) => x > y,
  diagonal_up_left: (x, y) => x < y,
  diagonal_up_right: (x, y) => x + y > 0,
  gradient: (_, y) => (1 - y) / 2,
  gradient_up: (_, y) => (1 + y) / 2,
  half_horizontal: (_, y) => y < 0,
  half_horizontal_bottom: (_, y) => y > 0,
  half_vertical: (x) => x < 0,
  half_vertical_right: (x) => x > 0,
  rhombus: (x, y) => abs(x) + 1.4 * abs(y) < 0.75,
  small_stripes: (x) => floor((x + 1) * 10 + 3) % 4 < 2,
  square_bottom_left: (x, y) => x < 0 && y > THIRD,
  square_bottom_right: (x, y) => x > 0 && y > THIRD,
  square_top_left: (x, y) => x < 0 && y < -THIRD,
  square_top_right: (x, y) => x > 0 && y < -THIRD,
  straight_cross: (x, y) => abs(x) < 0.2 || abs(y) < 0.1,
  stripe_bottom: (_, y) => y > THIRD,
  stripe_center: (x) => abs(x) < 0.3,
  stripe_downleft: (x, y) => abs(x + y) < 0.3,
  stripe_downright: (x, y) => abs(x - y) < 0.3,
  stripe_left: (x) => x < -0.4,
  stripe_middle: (_, y) => abs(y) < 0.15,
  stripe_right: (x) => x > 0.4,
  stripe_top: (_, y) => y < -THIRD,
  triangle_bottom: (x, y) => y > 0.2 + 0.8 * abs(x),
  triangle_top: (x, y) => -y > 0.2 + 0.8 * abs(x),
  triangles_bottom: (x, y) => y > teeth(x),
  triangles_top: (x, y) => -y > teeth(x),
  ...Object.fromEntries(
    BANNER_EMBLEMS.map((name): [string, Pattern] => [
      name,
      (x, y) => isInEmblem(name, floor(x * 5 + 3.5), floor(y * 10 + 4)),
    ]),
  ),
};

function paintPattern(pattern: Pattern): Canvas {
  return paintSheet(
    partsOf(BANNER, (part) => part === 'cloth'),
    ({ x, y }) => {
      const share = Number(pattern((x + 0.5) / 10 - 1, 1 - (y + 0.5) / 20));
      const fold = 0.35 * Math.sin(x * 0.9) - 0.3;
      return share > 0 ? ink(CLOTH, fold, Math.round(share * 255)) : undefined;
    },
  );
}

export function bannerSheets(): [string, Canvas][] {
  const bare = paintSheet(BANNER, (texel) => plain(texel.part === 'cloth' ? CLOTH : WOODS.oak.planks, texel));
  const patterns = Object.entries(PATTERNS).map(([name, pattern]): [string, Canvas] => [name, paintPattern(pattern)]);
  return [['banner_base', bare], ...patterns];
}

export function shieldSheets(): [string, Canvas][] {
  const bare = paintSheet(SHIELD, (texel) => plain(texel.inset === 0 ? STEEL : WOODS.oak.planks, texel));
  const patterns = Object.entries(PATTERNS).map(([name, pattern]): [string, Canvas] => [
    name,
    paintSheet(
      partsOf(SHIELD, (part) => part === 'plate'),
      ({ side, inset, x, y }) => {
        const share = side === 'front' && inset > 0 ? Number(pattern((x - 0.5) / 5 - 1, 1 - (y - 0.5) / 10)) : 0;
        return share > 0 ? ink(CLOTH, -0.3, Math.round(share * 255)) : undefined;
      },
    ),
  ]);
  return [['shield_base', bare], ['shield_base_nopattern', bare], ...patterns];
}
