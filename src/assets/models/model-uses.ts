import { compareText, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import type { LoadedDefinition } from '../items/load-definitions.ts';
import type { BlockRules } from './blockstate.ts';
import type { LoadedBlockstate } from './load-files.ts';
import type { ResolvedModel } from './resolve-model.ts';

export interface ModelUse {
  /** The blockstates and item definitions that name it, by id. */
  readonly files: ResourceFile[];
  readonly items: ResourceFile[];
  /** A block takes its particle from the first model of a variant, or of its first part. */
  givesParticle: boolean;
}

export async function usersOf(
  models: readonly ResolvedModel[],
  blockstates: LayeredMap<LoadedBlockstate>,
  items: LayeredMap<LoadedDefinition>,
): Promise<ReadonlyMap<Id, ModelUse>> {
  const uses = new Map<Id, ModelUse>(
    models.map(({ chain }) => [chain.links[0].id, { files: [], items: [], givesParticle: false }]),
  );
  if (uses.size === 0) return uses;
  await forEachSliced(blockstates.values(), ({ files, mentions, packed }) => {
    if (!mentions.some(({ model }) => uses.has(model))) return;
    for (const { model, copy } of mentions) uses.get(model)?.files.push(files[copy]);
    const { variants, multipart }: BlockRules = JSON.parse(packed);
    for (const [{ model }] of multipart ? [...variants, multipart[0].apply] : variants) {
      const use = uses.get(model);
      if (use) use.givesParticle = true;
    }
  });
  await forEachSliced(items.values(), ({ file, mentions }) => {
    for (const { model } of mentions) {
      uses.get(model)?.files.push(file);
      uses.get(model)?.items.push(file);
    }
  });
  for (const { files } of uses.values()) files.sort((a, b) => compareText(a.id, b.id));
  return uses;
}
