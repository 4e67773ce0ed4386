import { MINERALS, STEEL, WOODS, WROUGHT_IRON } from '../materials.ts';
import { Canvas, ink, type Rect } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid, points } from '../paint/grid.ts';
import { solid, tiled, weathered } from '../paint/painters.ts';
import { forEachOf, type Textures } from '../paint/texture.ts';
import { grain } from './wood.ts';

/** Ten pixels square. `.` is open, and the rest is the frame. */
const WINDOWS = {
  quartered: `1111331111 1...43...4 1...43...4 1...43...4 3444444443
              3111331113 1...43...4 1...43...4 1...43...4 3444334443`,
  arched: `3331111333 311.43.113 31..43..43 1...43...4 1...43...4
           1444444444 1...43...4 1...43...4 1...43...4 3444444443`,
  round: `3331111333 331....433 31......43 1........4 1........4
          1........4 1........4 31......43 334....433 3334444333`,
  slatted: `1111111113 1..4..4..4 1..4..4..4 1..4..4..4 1..4..4..4
            1..4..4..4 1..4..4..4 1..4..4..4 1..4..4..4 3444444444`,
};

/** A material that is not listed makes a door of solid boards. */
const WINDOW_OF: Readonly<Record<string, string>> = {
  oak: WINDOWS.quartered,
  birch: WINDOWS.arched,
  jungle: WINDOWS.round,
  acacia: WINDOWS.slatted,
  cherry: WINDOWS.arched,
  mangrove: WINDOWS.round,
  iron: WINDOWS.quartered,
};

function sinkPanel(leaf: Canvas, area: Rect): void {
  leaf.shade(-0.4, area).bevel(-1.4, area);
}

function strap(leaf: Canvas, top: number): void {
  leaf.emboss(grid('444544454445. 3333333333332', WROUGHT_IRON), 0, top);
}

function joinery(name: string, color: Color): Textures {
  const window = WINDOW_OF[name];
  const boards = weathered(tiled('4331', color).contrast(0.8), grain(color), 0.6);
  const surface = name === 'iron' ? solid(color) : window ? grain(color) : boards;
  const [door, hatch] = [32, 16].map((height) => surface.crop([0, 0, 16, height]).bevel(1.2));
  if (window) {
    const opening = grid(window, color);
    for (const leaf of [door, hatch]) leaf.fill(undefined, [3, 3, 10, 10]).stamp(opening, 3, 3);
    for (const left of [3, 9]) sinkPanel(door, [left, 19, 4, 10]);
    door.scatter(grid('54 32', WROUGHT_IRON), points('0,4 0,15 0,26'));
  } else {
    for (const top of [4, 25]) strap(door, top);
    for (const top of [3, 11]) strap(hatch, top);
  }
  door.emboss(grid('53 31', name === 'iron' ? WROUGHT_IRON : MINERALS.gold), 12, 15, 2);
  return {
    [`${name}_door_top`]: door.crop([0, 0, 16, 16]),
    [`${name}_door_bottom`]: door.crop([0, 16, 16, 16]),
    [`${name}_trapdoor`]: hatch,
  };
}

function ladder(): Canvas {
  const { planks } = WOODS.oak;
  const canvas = new Canvas();
  for (const left of [2, 12])
    canvas.fill(ink(planks, -0.8), [left, 0, 1, 16]).fill(ink(planks, -2.4), [left + 1, 0, 1, 16]);
  return canvas.scatter(grid('45444434444454 21222222122212', planks), points('1,1 1,5 1,9 1,13'));
}

export const DOOR_TEXTURES: Textures = {
  ...forEachOf(WOODS, (name, wood) => joinery(name, wood.planks)),
  ...joinery('iron', STEEL),
  ladder: ladder(),
};
