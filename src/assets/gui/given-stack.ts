import * as v from 'valibot';
import { parseId } from '../../core/identifier.ts';
import { type Components, componentKey, stackOf } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';

export const GIVEN_ID = v.pipe(v.string(), v.transform(parseId), v.string('Expected an id'));

const inFull = (components: Components): Components =>
  Object.fromEntries(Object.entries(components).map(([key, value]) => [componentKey(key) ?? key, value]));

/** A stack as a script writes it: only its id is needed, and no id needs its namespace. */
export const GIVEN_STACK = v.pipe(
  v.strictObject({
    id: GIVEN_ID,
    count: v.optional(v.pipe(v.number(), v.finite())),
    components: v.optional(v.custom<Components>(isJsonObject, 'Expected an object'), {}),
  }),
  v.transform(({ id, count, components }) => stackOf(id, count, inFull(components))),
);
