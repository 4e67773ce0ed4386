import { type Block, blockByName, blockOf, propertyOf, type StateId, valueIndex, withValue } from './registry.ts';

/** A block as a command names it, with the properties that were spelled out. */
export interface StatePattern {
  readonly block: Block;
  /** The default state with `given` applied. */
  readonly state: StateId;
  readonly given: ReadonlyMap<string, string>;
}

/** 'minecraft:oak_slab[type=top,waterlogged=false]' */
export function stateName(state: StateId): string {
  const { name, properties } = blockOf(state);
  const pairs = properties.map((property) => `${property.name}=${property.values[valueIndex(state, property)]}`);
  return pairs.length > 0 ? `${name}[${pairs.join(',')}]` : name;
}

/** Reads 'oak_stairs[facing=east]', or says what is wrong with it. */
export function parseState(text: string): StatePattern | { readonly error: string } {
  const parts = /^([^[\]]*)(?:\[([^[\]]*)\])?$/.exec(text);
  if (!parts) return { error: `'${text}' is not a block: write it like oak_stairs[facing=east]` };
  const block = blockByName(parts[1]);
  if (!block) return { error: `Unknown block '${parts[1]}'` };
  const given = new Map<string, string>();
  let state = block.defaultState;
  for (const pair of (parts[2] ?? '').split(',')) {
    if (pair.trim() === '') continue;
    const [name, ...rest] = pair.split('=').map((part) => part.trim().replace(/^(["'])(.*)\1$/, '$2'));
    const value = rest.join('=');
    const property = propertyOf(block, name);
    if (!property) {
      const known = block.properties.map((each) => each.name).join(', ') || 'none';
      return { error: `${block.name} has no property '${name}': it has ${known}` };
    }
    if (given.has(name)) return { error: `The property '${name}' of ${block.name} is given twice` };
    if (!property.values.includes(value)) {
      return { error: `'${value}' is no value for '${name}' of ${block.name}: use ${property.values.join(', ')}` };
    }
    given.set(name, value);
    state = withValue(state, name, value);
  }
  return { block, state, given };
}

/** For names that are known to be good: throws on any other. */
export function stateOf(text: string): StateId {
  const parsed = parseState(text);
  if ('error' in parsed) throw new Error(parsed.error);
  return parsed.state;
}
