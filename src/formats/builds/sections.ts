import { STATE_COUNT } from '../../core/blocks/registry.ts';
import { SECTION_CELLS } from './block-at.ts';
import type { BuildSection, UnknownState } from './build.ts';

export type DraftSection = { -readonly [Key in keyof BuildSection]: BuildSection[Key] };

/** The number that the cells all hold, or else the cells. */
export function compacted<Cells extends Uint8Array | Uint16Array>(cells: Cells): Cells | number {
  for (let index = 1; index < cells.length; index++) if (cells[index] !== cells[0]) return cells;
  return cells[0];
}

/** Counts the unknown states that the sections hold, and renumbers their cells to stand for those alone. */
export function gatherUnknown(sections: readonly DraftSection[], names: readonly string[]): UnknownState[] {
  const found: { state: string; count: number }[] = [];
  const places = new Map<number, number>();
  function renumbered(state: number, count: number): number {
    const place = places.get(state) ?? found.push({ state: names[state - STATE_COUNT], count: 0 }) - 1;
    places.set(state, place);
    found[place].count += count;
    return STATE_COUNT + place;
  }
  for (const section of names.length > 0 ? sections : []) {
    const { states } = section;
    if (typeof states !== 'number') {
      for (let at = 0; at < states.length; at++) if (states[at] >= STATE_COUNT) states[at] = renumbered(states[at], 1);
    } else if (states >= STATE_COUNT) section.states = renumbered(states, SECTION_CELLS);
  }
  return found;
}
