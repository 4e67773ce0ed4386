import * as v from 'valibot';
import { GIVEN_ID, GIVEN_STACK } from '../../assets/gui/given-stack.ts';
import type { Scene } from './scene.ts';

const point = v.strictTuple([v.number(), v.number(), v.number()]);
const stack = v.pipe(
  v.nullish(GIVEN_STACK),
  v.transform((given) => given ?? undefined),
);
const stacks = v.pipe(
  v.custom<object>((given) => typeof given === 'object' && given !== null, 'Expected items by their slots'),
  v.transform((given) => ({ ...given })),
  v.record(v.string(), stack),
);
const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(v.array(v.looseObject(entries)));

const SCENE = v.looseObject({
  hand: v.optional(stack),
  offHand: v.optional(stack),
  blocks: list({ state: v.string(), at: point, to: v.optional(point) }),
  entities: list({ type: GIVEN_ID, at: point, equipment: v.optional(stacks) }),
  particles: list({ type: GIVEN_ID, at: point }),
  screen: v.optional(v.looseObject({ slots: v.optional(stacks), carried: v.optional(stack) })),
});

/** A script's scene, with its stacks and ids in full. Throws with the field at fault, since a frame must not. */
export function readScene(given: unknown): Scene {
  const parsed = v.safeParse(SCENE, given);
  if (parsed.success) return parsed.output as unknown as Scene;
  const [issue] = parsed.issues;
  throw new Error(`The scene's ${v.getDotPath(issue) ?? 'value'} is not valid. ${issue.message}.`);
}
