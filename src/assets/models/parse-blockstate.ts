import type { Id } from '../../core/identifier.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import type { Fault, Severity } from '../../core/problem.ts';
import { laterReleaseWith, type VersionRules } from '../../core/version-rules.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { type JsonDocument, quoted } from '../../formats/json/parse.ts';
import { type Choice, type Condition, MISSING_CHOICE, type StateSpace, UV_LOCK, type Variant } from './blockstate.ts';
import { ALWAYS, type ConditionScope, cameLater, noteFirst, parseCondition, statesOfKey } from './conditions.ts';
import { readQuarterTurns } from './quarter-turns.ts';

/** A choice, with the places where it names its models. */
export interface WrittenChoice {
  readonly choice: Choice;
  readonly places: readonly JsonCursor[];
}

/** One pack's file for one block. */
export interface BlockstateFile {
  /** By state; undefined where the file has no variant. */
  readonly variants: readonly (WrittenChoice | undefined)[];
  readonly multipart: readonly { readonly when: Condition; readonly apply: WrittenChoice }[] | undefined;
  /** A condition names something that the block lacks, which spoils every pack's file for it. */
  readonly spoilsBlock: boolean;
  readonly faults: readonly Fault[];
}

const MOST_WEIGHT = 2 ** 31 - 1;

/** Throws a `FaultError` where the game would skip the file. */
export function parseBlockstate(document: JsonDocument, block: StateSpace, rules: VersionRules): BlockstateFile {
  const root = JsonCursor.of(document, 'blockstate/invalid');
  const [variantList, partList] = [root.given('variants'), root.given('multipart')];
  if (!variantList && !partList) throw root.fault('has neither "variants" nor "multipart". Add one of them.');
  const { variants, faults } = variantList ? parseVariants(variantList, block, rules) : { variants: [], faults: [] };

  const scope: ConditionScope = { block, rules, unknown: new Map() };
  const multipart = partList?.list((part) => {
    const when = part.given('when');
    return { when: when ? parseCondition(when, scope) : ALWAYS, apply: parseChoice(part.at('apply'), rules) };
  });
  if (partList && multipart?.length === 0) throw partList.fault('is empty. Add a part, or remove it.');
  for (const [cause, at] of scope.unknown) {
    const message = `${cause} Until then every state of the block is the missing cube, whatever other packs say.`;
    faults.push({ severity: 'error', code: 'blockstate/unknown-condition', line: document.lineOf(at), message });
  }
  if (!rules.freeRotation) faults.push(...ignoredTurn([...variants, ...(multipart ?? []).map(({ apply }) => apply)]));
  return { variants, multipart, spoilsBlock: scope.unknown.size > 0, faults };
}

function ignoredTurn(choices: readonly (WrittenChoice | undefined)[]): Fault[] {
  for (const choice of new Set(choices)) {
    const turned = choice?.places.find((place) => place.object().z);
    if (!turned) continue;
    const message =
      'Before 1.21.11 the game ignores "z", so the model is not turned. Use "x" and "y", or a turned model.';
    return [{ severity: 'warning', code: 'blockstate/z-ignored', line: turned.at('z').line, message }];
  }
  return [];
}

function parseVariants(
  list: JsonCursor,
  block: StateSpace,
  rules: VersionRules,
): { variants: (WrittenChoice | undefined)[]; faults: Fault[] } {
  const keys = list.keys();
  if (keys.length === 0) throw list.fault('is empty. Add a variant, or remove it.');
  const variants = new Array<WrittenChoice | undefined>(block.stateCount);
  const owners = new Array<string | undefined>(block.stateCount);
  const skipped = new Map<string, string>();
  const faults: Fault[] = [];
  const warn = (code: string, key: string, message: string, severity: Severity = 'warning'): void => {
    faults.push({ severity, code, line: list.at(key).line, message });
  };

  for (const key of keys) {
    const choice = parseChoice(list.at(key), rules);
    const later = laterReleaseWith(rules, block.path, key);
    const states = later ? cameLater(block, later) : statesOfKey(block, key);
    if (typeof states === 'string') {
      noteFirst(skipped, states, key);
      continue;
    }
    for (const state of states) {
      const rival = owners[state];
      variants[state] = choice;
      owners[state] = key;
      if (rival === undefined) continue;
      if (!rules.laterVariantWins) variants[state] = { choice: MISSING_CHOICE, places: choice.places.slice(0, 1) };
      const result = rules.laterVariantWins ? '' : ', and that state is the missing cube';
      const message = `The variant ${quoted(key)} overlaps ${quoted(rival)}, so the game stops applying it at the first state that they share${result}. Name more properties to keep them apart.`;
      if (faults.length < MOST_ALIKE) warn('blockstate/overlap', key, message, result ? 'error' : 'warning');
      break;
    }
  }
  for (const [cause, key] of skipped) {
    warn('blockstate/unknown-variant', key, `${cause} The game skips ${quoted(key)}, and any other variant like it.`);
  }
  return { variants, faults };
}

function parseChoice(cursor: JsonCursor, rules: VersionRules): WrittenChoice {
  if (!Array.isArray(cursor.value)) return { choice: [parseVariant(cursor, 1, rules)], places: [cursor] };
  const places = cursor.items();
  if (places.length === 0) throw cursor.fault('is an empty list. Name a model in it.');
  const choice = places.map((place) => parseVariant(place, place.given('weight')?.integer(1) ?? 1, rules));
  if (choice.reduce((sum, { weight }) => sum + weight, 0) > MOST_WEIGHT) {
    throw cursor.fault(`has weights that add up to more than ${MOST_WEIGHT}. Make them smaller.`);
  }
  return { choice, places };
}

function parseVariant(variant: JsonCursor, weight: number, rules: VersionRules): Variant {
  const model: Id = variant.at('model').id();
  const x = readQuarterTurns(variant.given('x'));
  const y = readQuarterTurns(variant.given('y'));
  const z = rules.freeRotation ? readQuarterTurns(variant.given('z')) : 0;
  const lock = variant.given('uvlock')?.boolean() ? UV_LOCK : 0;
  return { model, pose: x | (y << 2) | (z << 4) | lock, weight };
}
