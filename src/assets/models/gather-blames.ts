import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { LoadedDefinition } from '../items/load-definitions.ts';
import type { Blame } from './findings.ts';
import type { LoadedBlockstate } from './load-files.ts';
import type { ModelFile } from './model.ts';
import { absentModel, ignoredFields, type UnresolvedVariable } from './model-faults.ts';
import type { ResolvedModel } from './resolve-model.ts';
import { isTraced, type LostTexture, tracedBlames } from './texture-trace.ts';

/** The faults that show only when blockstates, items and models are seen together. */
export async function gatherBlames(
  blockstates: LayeredMap<LoadedBlockstate>,
  items: LayeredMap<LoadedDefinition>,
  models: LayeredMap<ModelFile>,
  resolved: readonly ResolvedModel[],
): Promise<Blame[]> {
  const blames: Blame[] = [];
  const lostTextures: LostTexture[] = [];
  const unresolved: UnresolvedVariable[] = [];
  const brokenInUse = new Set<Id>();
  const absent = new Set<Id>();
  await forEachSliced(resolved, (model) => {
    const { links, flaw } = model.chain;
    for (const blame of model.blames) {
      if (isTraced(blame)) lostTextures.push({ blame, links });
      else blames.push(blame);
    }
    for (const variable of model.unresolved) unresolved.push(variable);
    if (flaw === 'broken') brokenInUse.add(links[links.length - 1].id);
    if (flaw === 'absent' && links.length === 1) absent.add(links[0].id);
  });

  await forEachSliced(models.values(), ({ id, file, content }) => {
    if (!('fault' in content)) return;
    const inUse = brokenInUse.has(id);
    const result = inUse
      ? 'The missing cube takes its place.'
      : 'The game rejects this model, though no block or item uses it.';
    const message = `${content.fault.message} ${result}`;
    blames.push({ ...content.fault, file, severity: inUse ? 'error' : 'warning', message });
  });

  await forEachSliced(absent.size > 0 ? blockstates.values() : [], ({ files, mentions }) => {
    for (const { model, copy, at } of mentions.filter((mention) => absent.has(mention.model)).slice(0, MOST_ALIKE)) {
      blames.push(absentModel(files[copy], [...at, 'model'], model, 'blockstate/missing-model'));
    }
  });
  await forEachSliced(items.values(), ({ file, mentions, findings = [] }) => {
    blames.push(...ignoredFields(file, findings));
    for (const { model, at } of mentions.filter((mention) => absent.has(mention.model)).slice(0, MOST_ALIKE)) {
      blames.push(absentModel(file, at, model, 'item/missing-model'));
    }
  });
  return blames.concat(
    await tracedBlames(lostTextures, blockstates, items),
    await blameUnresolved(unresolved, resolved),
  );
}

/** A variable that several children lack, and that none sets, is a slip in their parent. Otherwise each child forgot it. */
async function blameUnresolved(
  variables: readonly UnresolvedVariable[],
  resolved: readonly ResolvedModel[],
): Promise<Blame[]> {
  const doubts = new Map<Id, Map<string, { children: Set<string>; isSet: boolean }>>();
  for (const { asker, name, atChild, askerIsMendable } of variables) {
    if (!atChild || !askerIsMendable) continue;
    const byName = doubts.get(asker) ?? new Map();
    const doubt = byName.get(name) ?? { children: new Set(), isSet: false };
    doubt.children.add(atChild.file.id);
    doubts.set(asker, byName.set(name, doubt));
  }
  await forEachSliced(doubts.size > 0 ? resolved : [], ({ chain: { links } }) => {
    for (const [name, doubt] of links.flatMap(({ id }) => [...(doubts.get(id) ?? [])])) {
      doubt.isSet ||= links.some(({ model }) => model.textures?.has(name));
    }
  });
  return variables.map(({ asker, name, atAsker, atChild }) => {
    const doubt = doubts.get(asker)?.get(name);
    // Blockbench writes '#missing' on a face that was given no texture.
    const isSlip = doubt && !doubt.isSet && (doubt.children.size > 1 || name === 'missing');
    return isSlip ? atAsker : (atChild ?? atAsker);
  });
}
