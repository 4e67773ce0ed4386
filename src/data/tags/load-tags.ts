import { VANILLA } from '../../core/built-in.ts';
import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, type Missing, problemAt } from '../../core/problem.ts';
import { ONCE_PLURAL } from '../../core/version-rules.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { type DataContext, linesOf, parseFiles } from '../folders.ts';
import { memberOf } from '../id-set.ts';
import { missingData, NOT_CHECKED } from '../notes.ts';
import type { Tags } from '../registry.ts';
import { DATA_RULES } from '../rules.ts';
import { resolveTags } from './resolve-tags.ts';
import { splitTagKey, type TagValue, tagKey } from './tag-file.ts';

interface LocatedValue extends TagValue {
  readonly file: ResourceFile;
  readonly index: number;
}

export type TagDefinitions = LayeredMap<readonly LocatedValue[]>;
export type TagMap = LayeredMap<ReadonlySet<Id>>;

/** What tags may name, besides what is built into the game. */
interface Members {
  readonly functions?: LayeredMap<unknown>;
  /** By registry. */
  readonly listings?: ReadonlyMap<string, LayeredMap<unknown>>;
}

/** The registries that are data, and whose members are looked up. */
const LISTED = ['damage_type', 'enchantment', 'timeline', 'worldgen/biome'];

/** Every copy of each tag file, merged bottom first. */
export async function loadTagFiles(context: DataContext): Promise<TagDefinitions> {
  return context.table<Id, readonly LocatedValue[]>({
    name: 'tag files',
    rows: await context.listing('tags', '.json'),
    async compute(rows) {
      const stacks = rows.map((row) => (isRead(splitTagKey(row.key).registry) ? row.stack(row.input) : []));
      const results = await parseFiles(context, 'tags', stacks.flat());
      let next = 0;
      return stacks.map((copies, at) => {
        let merged: LocatedValue[] | undefined;
        for (const file of copies) {
          const result = results[next++];
          if ('fault' in result) {
            rows[at].report(
              problemAt(file, { ...result.fault, message: `${result.fault.message} The file is skipped.` }),
            );
            continue;
          }
          for (const fault of result.faults) rows[at].report(problemAt(file, fault));
          // A spread would take several times the memory, and there may be millions.
          const values = result.value.values.map(({ id, isTag, required }, index) => ({
            id,
            isTag,
            required,
            file,
            index,
          }));
          merged = result.value.replace || !merged ? values : merged.concat(values);
        }
        return merged;
      });
    },
  });
}

/**
 * Without `functions`, the tags of all other registries; with them, the function tags. There are two steps because
 * functions need the first to compile. A tag stays the same object while its members do.
 */
export function expandTags(
  context: DataContext,
  definitions: TagDefinitions,
  { functions, listings }: Members,
): Promise<TagMap> {
  const name = functions ? 'function tags' : 'tags';
  const inputs = [definitions, functions, ...LISTED.map((registry) => listings?.get(registry))];
  return context.memo<TagMap>(name, inputs, async (reader, previous = LayeredMap.of()) => {
    const own = [...definitions].filter(([key]) => (splitTagKey(key).registry === 'function') === Boolean(functions));
    const { grammarOf, exists } = context.shared.get(DATA_RULES);
    const unchecked = new Map<string, { file: ResourceFile; registries: Set<string> }>();
    const member = (registry: string, { id, file, required }: LocatedValue): Id | undefined => {
      if (functions) return functions.has(id) ? id : undefined;
      const grammar = grammarOf(file.pack);
      if (file.pack === VANILLA || grammar.registry(registry)) return memberOf(grammar, registry, id);
      if (registry === 'timeline' && !grammar.rules.environmentAttributes) return id;
      const listing = LISTED.includes(registry) ? listings?.get(registry) : undefined;
      const isThere = listing && exists(registry, id, listing.has(id));
      if (isThere === undefined && required) {
        const note = unchecked.get(file.pack) ?? { file, registries: new Set() };
        unchecked.set(file.pack, note);
        note.registries.add(registry);
      }
      return isThere === false ? undefined : id;
    };
    const trusts = (registry: string, id: Id): boolean => !functions && exists(`tags/${registry}`, id, false) !== false;
    const { tags, broken } = resolveTags(new Map(own), member, trusts);
    const faults = broken.map(({ key, missing }) => ({
      ...splitTagKey(key),
      value: missing[0],
      more: missing.length - 1,
    }));
    const lines = await linesOf(
      context,
      faults.map(({ value }) => ({ file: value.file, path: ['values', value.index] })),
    );
    for (const [at, { registry, id, value, more }] of faults.entries()) {
      const missing = missingOf(value, registry);
      const isDefined = value.isTag && definitions.has(tagKey(registry, value.id));
      const message =
        `The ${registry} tag #${id} is dropped, since it requires ${describeMissing(value, missing, isDefined)}` +
        (more > 0 ? `, and ${more} more that it cannot have. ` : '. ') +
        'Mend that, or write the value as {"id": …, "required": false}.';
      const fault: Fault = { severity: 'error', code: 'tag/missing-value', line: lines[at], message, missing };
      reader.report(problemAt(value.file, fault));
    }
    for (const { file, registries } of unchecked.values()) {
      const message = `Not checked: whether the members of tags exist, for ${[...registries].sort().join(', ')}.`;
      reader.report(problemAt(file, { severity: 'info', code: NOT_CHECKED, message }));
    }
    const keys = new Set([...tags.keys(), ...previous.keys()]);
    const changed = [...keys].filter((key) => !sameMembers(tags.get(key), previous.get(key)));
    return previous.with(changed.map((key) => [key, tags.get(key)]));
  });
}

/** Not a tag outside any registry's folder, nor one in another version's spelling of it. */
function isRead(registry: string): boolean {
  return registry !== '' && !ONCE_PLURAL.some((folder) => `${folder}s` === `tags/${registry}`);
}

function missingOf({ id, isTag }: TagValue, registry: string): Missing {
  if (isTag) return missingData({ kind: `tags/${registry}`, id });
  return registry === 'function' ? missingData({ kind: registry, id }) : { id };
}

function describeMissing({ id, isTag }: TagValue, missing: Missing, isDefined: boolean): string {
  if (isTag) return `#${id}, which ${isDefined ? 'is dropped or leads back to it' : 'does not exist'}`;
  return `${id}, which does not exist${missing.directory === 'function' ? ' or does not compile' : ''}`;
}

function sameMembers(a: ReadonlySet<Id> | undefined, b: ReadonlySet<Id> | undefined): boolean {
  return a !== undefined && b !== undefined && sameItems([...a], [...b]);
}

export function tagsOf(others: TagMap, functionTags: TagMap): Tags {
  const mapOf = (registry: string): TagMap => (registry === 'function' ? functionTags : others);
  return {
    get: (registry, id) => mapOf(registry).get(tagKey(registry, id)),
    ids: (registry) =>
      [...mapOf(registry).keys()]
        .map(splitTagKey)
        .flatMap((tag) => (tag.registry === registry ? tag.id : []))
        .sort(),
  };
}
