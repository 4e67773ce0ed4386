import * as v from 'valibot';
import { parseId } from '../../core/identifier.ts';
import { type JsonDocument, type JsonPath, mismatch } from './parse.ts';

type Issue = v.BaseIssue<unknown>;

/** An integer as the game reads one: any number, with its fraction dropped. */
export const jsonInteger = v.pipe(v.number(), v.transform(Math.trunc));

/** An id, in its full form. */
export const jsonId = v.pipe(
  v.string(),
  v.transform(parseId),
  v.string('is not a valid id. Use only a-z, 0-9, _, ., - and /, after an optional namespace.'),
);

const TYPE_NAMES = new Map([
  ['string', 'text in quotes'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['Object', 'an object'],
  ['Array', 'a list'],
]);

/** Stands in for Valibot's own wording, so that a schema's custom message can be told from it. */
const NO_MESSAGE = '\0';

/**
 * The value at `path` as `schema` reads it, or a `FaultError` with `code` and the line of the first mismatch.
 * A schema's own message follows the name of the value, so word it like 'must be at least 1.'
 */
export function checkJson<Schema extends v.GenericSchema>(
  document: JsonDocument,
  schema: Schema,
  code: string,
  path: JsonPath = [],
): v.InferOutput<Schema> {
  const value = path.reduce((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], document.value);
  const result = v.safeParse(schema, value, { abortEarly: true, message: NO_MESSAGE });
  if (result.success) return result.output;
  const [issue, issuePath] = closestIssue(result.issues[0], path);
  throw document.fault(code, issuePath, issue.message === NO_MESSAGE ? complaintOf(issue) : issue.message);
}

/** Of a union's options, the one that got past its type check is the one that the author meant. */
function closestIssue(issue: Issue, base: JsonPath): [Issue, JsonPath] {
  const path = [...base, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const meant = issue.issues?.find((option) => option.path || option.kind !== 'schema');
  return meant && issue.message === NO_MESSAGE ? closestIssue(meant, path) : [issue, path];
}

function complaintOf({ type, kind, input, expected, requirement }: Issue): string {
  if (input === undefined) return 'is missing. Add it.';
  if (type === 'min_value') return mismatch(`at least ${requirement}`, input);
  if (type === 'max_value') return mismatch(`at most ${requirement}`, input);
  if (type === 'gt_value') return mismatch(`more than ${requirement}`, input);
  if (type === 'non_empty') return 'must not be empty.';
  if (type === 'length') return `must have a length of ${requirement}.`;
  if (type === 'min_length') return `must have a length of at least ${requirement}.`;
  if (type === 'max_length') return `must have a length of at most ${requirement}.`;
  if (kind !== 'schema' || !expected) return 'is not valid.';
  const options = expected.replace(/^\((.*)\)$/, '$1').split(' | ');
  return mismatch(options.map((option) => TYPE_NAMES.get(option) ?? option).join(' or '), input);
}
