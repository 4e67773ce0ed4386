import { FLAGS, OPAQUE } from '../../core/blocks/traits.ts';
import { SECTION_VOLUME } from '../../world/coordinates.ts';
import { PADDED_VOLUME, paddedIndex } from '../../world/neighbourhood.ts';
import { STEP } from './faces.ts';

/** For each side of a section, the sides that can be seen from it through the section, as bits by direction. */
export type Passages = readonly number[];

export const ALL_SIDES = 0b111111;
export const OPEN: Passages = new Array(6).fill(ALL_SIDES);
export const CLOSED: Passages = new Array(6).fill(0);

/** The section's own cells in a neighbourhood, in the order of `cellIndex`. */
export const INNER_CELLS = Uint16Array.from({ length: SECTION_VOLUME }, (_, at) =>
  paddedIndex(at & 15, at >> 8, (at >> 4) & 15),
);
const IS_INNER = new Uint8Array(PADDED_VOLUME);
for (const cell of INNER_CELLS) IS_INNER[cell] = 1;

/** Floods each hollow of the section, and notes which sides it touches. */
export function findPassages(states: Uint16Array): Passages {
  const passages = [...CLOSED];
  const seen = new Uint8Array(PADDED_VOLUME);
  const waiting: number[] = [];
  const enter = (cell: number): void => {
    if (seen[cell] || FLAGS[states[cell]] & OPAQUE) return;
    seen[cell] = 1;
    waiting.push(cell);
  };
  for (const start of INNER_CELLS) {
    enter(start);
    let touched = 0;
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      for (let side = 0; side < 6; side++) {
        if (IS_INNER[cell + STEP[side]]) enter(cell + STEP[side]);
        else touched |= 1 << side;
      }
    }
    for (let side = 0; touched >> side; side++) if (touched & (1 << side)) passages[side] |= touched;
  }
  return passages;
}
