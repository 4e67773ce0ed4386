import { AIR, type StateId } from '../core/blocks/registry.ts';
import { parseState, stateName } from '../core/blocks/state-names.ts';

const statesByName = new Map<string, StateId>();

/** Air for a name that this release does not know. */
export function stateNamed(name: string): StateId {
  let state = statesByName.get(name);
  if (state === undefined) {
    const parsed = parseState(name);
    state = 'error' in parsed ? AIR : parsed.state;
    statesByName.set(name, state);
  }
  return state;
}

/** Numbers states in the order in which they are first met. */
export class Palette {
  readonly names: string[] = [];
  readonly #indices = new Map<StateId, number>();

  indexOf(state: StateId): number {
    let index = this.#indices.get(state);
    if (index === undefined) {
      index = this.names.push(stateName(state)) - 1;
      this.#indices.set(state, index);
    }
    return index;
  }
}
