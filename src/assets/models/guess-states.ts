import type { Property } from '../../core/blocks/registry.ts';
import { isJsonObject } from '../../core/json.ts';
import type { StateSpace } from './blockstate.ts';

/** Stands for the values of a property that no condition names. */
const ANY_OTHER = '(other)';
const MOST_STATES = 2 ** 16;

/** A mod's block, as far as its blockstate files tell. Undefined if it would have too many states to list. */
export function guessStates(path: string, files: readonly unknown[]): StateSpace | undefined {
  const named = new Map<string, Set<string>>();
  const inVariants = new Set<string>();
  const add = (name: string, value: string): unknown => named.set(name, (named.get(name) ?? new Set()).add(value));

  function addCondition(when: unknown): void {
    for (const [name, terms] of isJsonObject(when) ? Object.entries(when) : []) {
      if (Array.isArray(terms)) terms.forEach(addCondition);
      else for (const term of String(terms).split('|')) add(name, term.replace(/^!/, ''));
    }
  }

  for (const { variants, multipart } of files.filter(isJsonObject)) {
    for (const pair of isJsonObject(variants) ? Object.keys(variants).flatMap((key) => key.split(',')) : []) {
      const [name, value] = pair.split('=');
      if (value === undefined) continue;
      add(name, value);
      inVariants.add(name);
    }
    for (const part of Array.isArray(multipart) ? multipart.filter(isJsonObject) : []) addCondition(part.when);
  }

  const properties: Property[] = [];
  let stateCount = 1;
  for (const name of [...named.keys()].sort().reverse()) {
    const seen = [...(named.get(name) ?? [])];
    const isBoolean = seen.every((value) => value === 'true' || value === 'false');
    const values = inVariants.has(name) ? seen : isBoolean ? ['false', 'true'] : [ANY_OTHER, ...seen];
    properties.unshift({ name, values, stride: stateCount });
    stateCount *= values.length;
  }
  return stateCount > MOST_STATES ? undefined : { path, properties, stateCount };
}
