import { compact, type Section } from '../world/chunk.ts';
import { Palette, stateNamed } from './palette.ts';

/** Sections whose states are indices into `palette`. They share no memory with a world, so they may be transferred. */
export interface PackedSections {
  readonly palette: readonly string[];
  readonly sections: readonly Section[];
}

function translated(states: Section['states'], translate: (state: number) => number): Section['states'] {
  if (typeof states === 'number') return translate(states);
  const result = new Uint16Array(states.length);
  // Blocks come in long runs.
  for (let index = 0, from = -1, to = 0; index < states.length; index++) {
    if (states[index] !== from) {
      from = states[index];
      to = translate(from);
    }
    result[index] = to;
  }
  return result;
}

export function packSections(sections: readonly Section[]): PackedSections {
  const palette = new Palette();
  const packed = sections.map(({ states, light }) => ({
    states: translated(compact(states), (state) => palette.indexOf(state)),
    light: typeof light === 'number' ? light : compact(light.slice()),
  }));
  return { palette: palette.names, sections: packed };
}

export function unpackSections({ palette, sections }: PackedSections): Section[] {
  const known = palette.map(stateNamed);
  return sections.map(({ states, light }) => ({ states: translated(states, (index) => known[index]), light }));
}

export function buffersOf({ sections }: PackedSections): ArrayBufferLike[] {
  return sections.flatMap(({ states, light }) =>
    [states, light].flatMap((cells) => (typeof cells === 'number' ? [] : cells.buffer)),
  );
}
