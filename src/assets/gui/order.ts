import type { VersionRules } from '../../core/version-rules.ts';

/** The parts of the GUI in the order of drawing, each with its z from 1.20.5 to 1.21.5, and before. */
const PARTS = {
  overlays: [0, 0],
  crosshair: [200, 0],
  hotbar: [400, 0],
  bar: [400, 0],
  level: [600, 0],
  itemName: [400, 0],
  effects: [800, 0],
  bossBars: [1000, 0],
  debug: [1800, 0],
  sidebar: [2000, 0],
  actionBar: [2200, 0],
  title: [2400, 0],
  chat: [2600, 50],
  playerList: [2800, 0],
  subtitles: [3000, 0],
  screen: [0, 0],
  tooltip: [400, 400],
  toasts: [800, 800],
} as const;
export type GuiPart = keyof typeof PARTS;

const ORDER = Object.keys(PARTS) as GuiPart[];

/** Depth is cleared between the HUD and these. */
export const isOverHud = (part: GuiPart): boolean => ORDER.indexOf(part) >= ORDER.indexOf('screen');

interface Ordered {
  readonly kind: string;
  readonly part: GuiPart;
  readonly z: number;
  readonly bounds: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
}

function overlap({ bounds: a }: Ordered, { bounds: b }: Ordered): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

const CELL = 32;
const [FIRST_CELL, LAST_CELL] = [-8, 40];

/** The cells of a grid that an element touches, so that it is compared with its neighbours alone. The outermost have no end. */
function cellsOf({ bounds }: Ordered): number[] {
  const [left, top, right, bottom] = [bounds.left, bounds.top, bounds.right, bounds.bottom].map(
    (units) => Math.max(FIRST_CELL, Math.min(LAST_CELL, Math.floor(units / CELL))) - FIRST_CELL,
  );
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push(row * (LAST_CELL - FIRST_CELL + 1) + column);
  }
  return cells;
}

/**
 * Elements as they were painted, with z from their part's, in the order and at the z that an era gives them. From
 * 1.21.6 each lies one layer above the highest that it overlaps, and a layer's text comes last.
 */
export function arranged<Element extends Ordered>(painted: readonly Element[], rules: VersionRules): Element[] {
  const parts = ORDER.map((part) => painted.filter((element) => element.part === part));
  if (!rules.uniformBlocks) {
    return parts.flat().map((each) => ({ ...each, z: each.z + PARTS[each.part][rules.hudLayers ? 0 : 1] }));
  }
  let highest = 0;
  const layered = parts.flatMap((elements) => {
    const floor = highest;
    const grid = new Map<number, Element[]>();
    return elements.map((element) => {
      const cells = cellsOf(element).map((cell) => grid.get(cell) ?? (grid.set(cell, []).get(cell) as Element[]));
      let top = floor;
      for (const cell of cells) {
        for (const under of cell) if (under.z > top && overlap(element, under)) top = under.z;
      }
      const placed = { ...element, z: top + 1 };
      for (const cell of cells) cell.push(placed);
      highest = Math.max(highest, placed.z);
      return placed;
    });
  });
  layered.sort((a, b) => a.z - b.z || Number(a.kind === 'text') - Number(b.kind === 'text'));
  return rules.guiWithoutZ ? layered.map((each) => ({ ...each, z: 0 })) : layered;
}
