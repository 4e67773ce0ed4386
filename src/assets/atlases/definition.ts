import * as v from 'valibot';
import { isValidPath, parseId } from '../../core/identifier.ts';
import { compileJavaRegex } from '../../core/java-regex.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { section } from '../image/metadata.ts';

const INVALID = 'atlas/invalid-definition';
const ID_CHARACTERS = 'a-z, 0-9, "_", "-", "." and "/"';

const id = v.pipe(
  v.string(),
  v.transform(parseId),
  v.string(`is not a valid id. Use only ${ID_CHARACTERS}, after an optional namespace.`),
);
const idPart = v.pipe(v.string(), v.check(isValidPath, `becomes part of an id, so use only ${ID_CHARACTERS}.`));
const regex = v.pipe(
  v.nullish(v.string(), ''),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const compiled = compileJavaRegex(dataset.value);
    if (compiled.kind !== 'invalid') return compiled;
    addIssue({ message: `is not a valid regular expression (${compiled.reason}).` });
    return NEVER;
  }),
);
const region = section({ sprite: id, x: v.number(), y: v.number(), width: v.number(), height: v.number() });

const SOURCE_SCHEMAS = {
  directory: v.object({ source: v.string(), prefix: idPart }),
  single: v.object({ resource: id, sprite: v.nullish(id) }),
  filter: v.object({ pattern: section({ namespace: regex, path: regex }) }),
  unstitch: v.object({
    resource: id,
    divisor_x: v.nullish(v.number(), 1),
    divisor_y: v.nullish(v.number(), 1),
    regions: v.pipe(v.array(region), v.nonEmpty()),
  }),
  paletted_permutations: v.object({
    textures: v.array(id),
    palette_key: id,
    permutations: v.record(idPart, id),
    separator: v.nullish(idPart, '_'),
  }),
};
type SourceType = keyof typeof SOURCE_SCHEMAS;

const sourceType = v.pipe(
  v.string(),
  v.transform((type) => type.replace(/^(minecraft)?:/, '')),
  v.picklist(Object.keys(SOURCE_SCHEMAS) as SourceType[]),
);
const definitionSchema = section({ sources: v.array(section({ type: sourceType })) });

/** One entry of an `atlases/*.json`, with its ids in full. */
export type SpriteSource = {
  [Type in SourceType]: v.InferOutput<(typeof SOURCE_SCHEMAS)[Type]> & { readonly type: Type; readonly line: number };
}[SourceType];

export interface ParsedDefinition {
  readonly sources: readonly SpriteSource[];
  readonly fault?: Fault;
}

/** Each job is one copy of a definition. One fault rejects the whole copy. */
export function parseAtlasDefinitions(jobs: readonly LoadedJob<undefined>[]): ParsedDefinition[] {
  return jobs.map(({ files: [file] }) => {
    const parsed = orFault(() => readSources(readJson(file, 'strict')));
    if (!('fault' in parsed)) return { sources: parsed };
    return { sources: [], fault: { ...parsed.fault, message: `${parsed.fault.message} The whole file is skipped.` } };
  });
}

function readSources(document: JsonDocument): SpriteSource[] {
  return checkJson(document, definitionSchema, INVALID).sources.map(({ type }, at) => {
    const path = ['sources', at];
    const fields = checkJson(document, SOURCE_SCHEMAS[type], INVALID, path);
    return { type, line: document.lineOf(path), ...fields } as SpriteSource;
  });
}
