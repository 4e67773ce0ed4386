import { type Id, namespaceOf } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isFromBase } from '../base-pack.ts';
import type { LoadedDefinition } from '../items/load-definitions.ts';
import type { ModelsContext } from './findings.ts';
import type { LoadedBlockstate } from './load-files.ts';
import type { ModelFile } from './model.ts';
import type { ModelUser } from './texture-trace.ts';

// Over a trusted base, a reload judges the packs' files, and those of the base that lead to a pack's model.

type MaybePutOff = { readonly putOff?: { readonly named: readonly Id[] } };

/** Picks the files that a reload judges. */
export interface Judged {
  readonly models: LayeredMap<ModelFile>;
  blockstates(all: LayeredMap<LoadedBlockstate>): Promise<LayeredMap<LoadedBlockstate>>;
  definitions(all: LayeredMap<LoadedDefinition>): Promise<LayeredMap<LoadedDefinition>>;
}

export function allOf(models: LayeredMap<ModelFile>): Judged {
  return { models, blockstates: async (all) => all, definitions: async (all) => all };
}

export async function whatPacksReach(
  context: ModelsContext,
  models: LayeredMap<ModelFile>,
  own: LayeredMap<ModelFile>,
): Promise<Judged> {
  const reached = await reachedModels(context, models, own);
  return {
    models: own,
    blockstates: (all) => judgedUsers(context, 'block', all, ({ files }) => !files.every(isFromBase), reached),
    definitions: (all) => judgedUsers(context, 'item', all, ({ file }) => !isFromBase(file), reached),
  };
}

/** The same map for as long as the same entries are kept. */
function partOf<Value>(
  context: ModelsContext,
  name: string,
  [all, ...inputs]: readonly [LayeredMap<Value>, ...unknown[]],
  keeps: (value: Value) => boolean,
): Promise<LayeredMap<Value>> {
  return context.memo<LayeredMap<Value>>(name, [all, ...inputs], async (_, previous) => {
    const kept = new Map<Id, Value>();
    await forEachSliced(all, ([id, value]) => keeps(value) && kept.set(id, value));
    return LayeredMap.of(kept).asVersionOf(previous);
  });
}

export function packsModels(context: ModelsContext, models: LayeredMap<ModelFile>): Promise<LayeredMap<ModelFile>> {
  return partOf(context, "packs' models", [models], ({ file }) => !isFromBase(file));
}

/** The packs' models that the base may name, and the base's that descend from them. */
function reachedModels(
  context: ModelsContext,
  models: LayeredMap<ModelFile>,
  own: LayeredMap<ModelFile>,
): Promise<ReadonlySet<Id>> {
  return context.memo<ReadonlySet<Id>>('reached models', [models, own], async (_, previous) => {
    const reached = new Set([...own.keys()].filter((id) => namespaceOf(id) === 'minecraft'));
    const isReached = (id: Id | undefined): boolean => reached.has(id as Id);
    for (let size = 0; size < reached.size; ) {
      size = reached.size;
      await forEachSliced(models.values(), (model: ModelFile & MaybePutOff) => {
        if (!isFromBase(model.file)) return;
        const isChild =
          model.putOff?.named.some(isReached) ?? ('parent' in model.content && isReached(model.content.parent));
        if (isChild) reached.add(model.id);
      });
    }
    return previous?.size === reached.size && [...previous].every(isReached) ? previous : reached;
  });
}

function judgedUsers<User extends ModelUser & MaybePutOff>(
  context: ModelsContext,
  kind: 'block' | 'item',
  users: LayeredMap<User>,
  isOwn: (user: User) => boolean,
  reached: ReadonlySet<Id>,
): Promise<LayeredMap<User>> {
  const namedBy = (user: User): readonly Id[] => user.putOff?.named ?? user.mentions.map(({ model }) => model);
  return partOf(
    context,
    `judged ${kind}s`,
    [users, reached],
    (user) => isOwn(user) || (reached.size > 0 && namedBy(user).some((model) => reached.has(model))),
  );
}
