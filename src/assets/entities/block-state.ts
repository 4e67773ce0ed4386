import type { StateId } from '../../core/blocks/registry.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf } from './data-fields.ts';

function parsed(text: string): StateId | undefined {
  const pattern = parseState(text);
  return 'error' in pattern ? undefined : pattern.state;
}

/** From `{Name, Properties}`, `{id, properties}` or a state's text. As in the game, a wrong property is passed over. */
export function stateIn(value: Json | undefined): StateId | undefined {
  const name = fieldOf(value, 'Name') ?? fieldOf(value, 'id') ?? value;
  if (typeof name !== 'string') return undefined;
  const pairs = Object.entries(Object(fieldOf(value, 'Properties') ?? fieldOf(value, 'properties')))
    .map(([property, given]) => `${property}=${given}`)
    .filter((pair) => parsed(`${name}[${pair}]`) !== undefined);
  return parsed(pairs.length > 0 ? `${name}[${pairs.join(',')}]` : name);
}
