import { fileIdOf, type Id, pathOf } from '../../core/identifier.ts';
import { isItem } from '../../core/items.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor, todaysName } from '../../core/version-rules.ts';
import type { Row } from '../../reload/table.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { ModelsContext } from '../models/findings.ts';
import { fileJobsOf } from '../models/load-files.ts';
import type { ModelFile } from '../models/model.ts';
import { type BaseTrust, mayPutOff, PutOff, parseOrPutOff } from '../models/put-off.ts';
import { type ItemDefinition, MISSING_ITEM, type ParsedDefinition } from './definition.ts';

export interface LoadedDefinition extends ParsedDefinition {
  readonly file: ResourceFile;
}

const ITEM_MODEL_PREFIX = 'minecraft:item/';
/** Before definitions, the game's code gives these a second model, `…_in_hand`, for all other display contexts. */
const HELD_OTHERWISE = new Set(['minecraft:trident', 'minecraft:spyglass']);
const UNHELD = ['gui', 'ground', 'fixed'];
const pack = (model: ItemDefinition['model']): string => JSON.stringify({ model } satisfies ItemDefinition);
const itemOfModel = (model: Id): Id => `minecraft:${model.slice(ITEM_MODEL_PREFIX.length)}`;

const BROKEN: ParsedDefinition = { packed: pack(MISSING_ITEM), mentions: [] };

class PutOffDefinition implements LoadedDefinition {
  readonly file: ResourceFile;
  readonly putOff: PutOff<'parseItemDefinitions'>;

  constructor(file: ResourceFile, putOff: PutOff<'parseItemDefinitions'>) {
    this.file = file;
    this.putOff = putOff;
  }

  get packed(): string {
    return this.#parsed.packed;
  }

  get mentions(): ParsedDefinition['mentions'] {
    return this.#parsed.mentions;
  }

  get #parsed(): ParsedDefinition {
    const { result } = this.putOff;
    return 'fault' in result ? BROKEN : result;
  }
}

/** By the name that the version gives each item. A version without definitions has them made from its models. */
export async function loadDefinitions(
  context: ModelsContext,
  models: Promise<LayeredMap<ModelFile>>,
  packsModels: Promise<LayeredMap<ModelFile>>,
  resourceFormat: number,
  trust: BaseTrust | undefined,
): Promise<LayeredMap<LoadedDefinition>> {
  if (!rulesFor(resourceFormat).itemDefinitions) return legacyDefinitions(context, await models, resourceFormat);
  const [definitions] = await Promise.all([
    readDefinitions(context, resourceFormat, trust),
    warnOfOverrides(context, packsModels),
  ]);
  return definitions;
}

async function readDefinitions(
  context: ModelsContext,
  resourceFormat: number,
  trust: BaseTrust | undefined,
): Promise<LayeredMap<LoadedDefinition>> {
  return context.table({
    name: 'item definitions',
    rows: await context.listing('items', '.json'),
    inputs: [resourceFormat, mayPutOff(context)],
    async compute(rows) {
      const jobs = await fileJobsOf(rows, resourceFormat);
      const results = await parseOrPutOff(context, 'parseItemDefinitions', jobs, trust);
      return results.map((result, at) => {
        const [file] = jobs[at].files;
        if (result instanceof PutOff) return new PutOffDefinition(file, result);
        if (!('fault' in result))
          return { packed: result.packed, mentions: result.mentions, findings: result.findings, file };
        rows[at].report(
          problemAt(file, { ...result.fault, message: `${result.fault.message} The whole item is the missing cube.` }),
        );
        return { ...BROKEN, file };
      });
    },
  });
}

/** Only where no pack has a definition for the item: a pack for several versions has both. */
async function warnOfOverrides(context: ModelsContext, models: Promise<LayeredMap<ModelFile>>): Promise<void> {
  await context.table({
    name: 'ignored overrides',
    rows: await models,
    async compute(rows) {
      await forEachSliced(rows, checkOverrides);
      return [];
    },
  });
}

function checkOverrides(row: Row<ModelFile>): void {
  const { id, file, content } = row.input;
  if ('fault' in content || !content.overrides?.length || !id.startsWith(ITEM_MODEL_PREFIX)) return;
  const item = itemOfModel(id);
  const definition = row.get(fileIdOf(item, 'items', '.json'));
  if (!definition || !isFromBase(definition)) return;
  const message = `Since 1.21.4 the game ignores "overrides". Choose the models in assets/minecraft/items/${pathOf(item)}.json instead.`;
  row.report(problemAt(file, { severity: 'warning', code: 'model/overrides-ignored', message }));
}

async function legacyDefinitions(
  context: ModelsContext,
  models: LayeredMap<ModelFile>,
  resourceFormat: number,
): Promise<LayeredMap<LoadedDefinition>> {
  const items = await context.memo('legacy items', [resourceFormat], (reader) => {
    const ids = reader.list('models/item', '.json').map((file) => file.replace(/:models\/item\/(.*)\.json$/, ':$1'));
    return LayeredMap.of(
      new Map(ids.filter((id) => isItem(todaysName(resourceFormat, id) ?? '')).map((id) => [id, true])),
    );
  });
  return context.table({
    name: 'legacy item definitions',
    rows: items,
    sources: { models },
    compute: async (rows) => rows.map(legacyDefinition),
  });
}

/** Undefined for an item that came after the base's version. */
function legacyDefinition(row: Row<unknown, { models: LayeredMap<ModelFile> }>): LoadedDefinition | undefined {
  const model = ITEM_MODEL_PREFIX + pathOf(row.key);
  const found = row.from('models', model);
  if (!found || !row.stack(fileIdOf(model, 'models', '.json')).some(isFromBase)) return undefined;
  const nodeOf = (id: Id, { content }: ModelFile) =>
    ({
      type: 'legacy',
      item: row.key,
      model: id,
      overrides: 'fault' in content ? [] : (content.overrides ?? []),
    }) as const;
  const own = nodeOf(model, found);
  const heldFile = HELD_OTHERWISE.has(row.key) ? row.from('models', `${model}_in_hand`) : undefined;
  const held = heldFile && nodeOf(`${model}_in_hand`, heldFile);
  const property = { type: 'display_context' };
  return {
    packed: pack(held ? { type: 'select', property, cases: [{ when: UNHELD, model: own }], fallback: held } : own),
    mentions: [
      { model, at: [] },
      ...(held ? [held, ...held.overrides] : []).map((each) => ({ model: each.model, at: [] })),
      ...own.overrides.map((override) => ({ model: override.model, at: ['overrides', override.index, 'model'] })),
    ],
    file: found.file,
  };
}
