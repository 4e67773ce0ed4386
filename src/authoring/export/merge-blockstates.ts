import { MISSING_CHOICE, type StateSpace, stateSpaceOf } from '../../assets/models/blockstate.ts';
import { statesOfKey } from '../../assets/models/conditions.ts';
import { guessStates } from '../../assets/models/guess-states.ts';
import type { Property } from '../../core/blocks/registry.ts';
import { type Id, idOfFile } from '../../core/identifier.ts';
import { isReshapedAfter, rulesFor, todaysName } from '../../core/version-rules.ts';
import type { Merged, ParsedCopy } from './copies.ts';
import { type Exact, type ExactObject, isExactObject } from './exact-json.ts';

interface Look {
  readonly copy: ParsedCopy;
  readonly choice: Exact;
}

const MISSING: Exact = new Map([['model', MISSING_CHOICE[0].model]]);

function variantsOf({ json }: ParsedCopy): ExactObject {
  const variants = json.get('variants');
  return isExactObject(variants) ? variants : new Map();
}

/** Each state goes to the highest copy that defines it. A multipart takes all that are left. */
export function mergeBlockstateCopies(copies: readonly ParsedCopy[], file: Id, resourceFormat: number): Merged {
  const name = idOfFile(file, 'blockstates', '.json');
  const today = todaysName(resourceFormat, name);
  const known = today && !isReshapedAfter(resourceFormat, today) ? stateSpaceOf(today) : undefined;
  const block = known ?? guessedStates(name, copies);
  if (!block) return { used: copies.slice(-1).filter(({ isBase }) => !isBase) };

  const looks = new Map<number, Look>();
  let rest: Look | undefined;
  for (const copy of copies.toReversed()) {
    const variants = variantsOf(copy);
    // A guess may lack values, and only a multipart reaches states without naming them.
    const isCatchAll = !known && variants.size === 1 && variants.has('');
    for (const [state, choice] of isCatchAll ? [] : choicesOf(block, variants, resourceFormat)) {
      if (!looks.has(state)) looks.set(state, { copy, choice });
    }
    const choice = isCatchAll ? [new Map([['apply', variants.get('') as Exact]])] : copy.json.get('multipart');
    if (choice && (!known || looks.size < block.stateCount)) rest = { copy, choice };
    if (rest) break;
  }

  // What is the base's shows through by itself, unless a lower pack's multipart would cover it.
  if (rest?.copy.isBase) rest = undefined;
  if (!rest) for (const [state, { copy }] of looks) if (copy.isBase) looks.delete(state);
  const shown = new Set([...looks.values(), ...(rest ? [rest] : [])].map(({ copy }) => copy));
  const used = [...shown].filter(({ isBase }) => !isBase);
  const isAboveBase = (copy: ParsedCopy): boolean =>
    copies.indexOf(copy) > copies.findLastIndex(({ isBase }) => isBase);
  if (shown.size <= 1 && used.every(isAboveBase)) return { used };
  const written = known ? [] : used.flatMap((copy) => [...variantsOf(copy).keys()]).flatMap((key) => key.split(','));
  const guessed = new Set(written.map((pair) => pair.split('=')[0]));
  return {
    used,
    json: { variants: looks.size > 0 ? keyed(block, looks, guessed) : undefined, multipart: rest?.choice },
  };
}

/** For a mod's block, or one whose properties were others in this version: those that the files name. */
function guessedStates(name: Id, copies: readonly ParsedCopy[]): StateSpace | undefined {
  const keys = copies.flatMap((copy) => [...variantsOf(copy).keys()]);
  const opposites = keys.map((key) => key.replace(/=(true|false)\b/g, (_, value) => `=${value !== 'true'}`));
  return guessStates(name, [{ variants: Object.fromEntries([...keys, ...opposites].map((key) => [key, true])) }]);
}

function choicesOf(block: StateSpace, variants: ExactObject, resourceFormat: number): Map<number, Exact> {
  const { laterVariantWins } = rulesFor(resourceFormat);
  const choices = new Map<number, Exact>();
  for (const [key, choice] of variants) {
    const states = statesOfKey(block, key);
    for (const state of typeof states === 'string' ? [] : states) {
      const contested = choices.has(state);
      choices.set(state, contested && !laterVariantWins ? MISSING : choice);
      // As in the game, a key stops at the first state that an earlier key had.
      if (contested) break;
    }
  }
  return choices;
}

/**
 * Names only the properties that make a difference, since an older game skips a key with one that it lacks. A `guessed`
 * one may make it at a value that no file names.
 */
function keyed(
  { properties, stateCount }: StateSpace,
  looks: ReadonlyMap<number, Look>,
  guessed: ReadonlySet<string>,
): Map<string, Exact> {
  const indexIn = (state: number, { stride, values }: Property): number => Math.floor(state / stride) % values.length;
  const states = Array.from({ length: stateCount }, (_, state) => state);
  const named = properties.filter(
    (property) =>
      guessed.has(property.name) ||
      states.some(
        (state) => looks.get(state)?.choice !== looks.get(state - indexIn(state, property) * property.stride)?.choice,
      ),
  );
  const keyOf = (state: number): string =>
    named.map((each) => `${each.name}=${each.values[indexIn(state, each)]}`).join();
  return new Map([...looks].sort(([a], [b]) => a - b).map(([state, { choice }]) => [keyOf(state), choice]));
}
