import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isFromBase } from '../base-pack.ts';
import type { LoadedDefinition } from '../items/load-definitions.ts';
import type { ResolvedItemModel } from '../items/resolve-item-model.ts';
import { type LostItems, noteLostItems, oneForEachCause } from './causes.ts';
import type { Blame } from './findings.ts';
import type { LoadedBlockstate } from './load-files.ts';
import type { ModelFile } from './model.ts';
import type { Link } from './model-chain.ts';
import { absentModel, ignoredFields, isMendable, type UnresolvedVariable } from './model-faults.ts';
import { type ModelUse, usersOf } from './model-uses.ts';
import type { ResolvedModel } from './resolve-model.ts';
import { isTraced, type LostTexture, tracedBlames } from './texture-trace.ts';

export interface Resolutions {
  readonly blockstates: LayeredMap<LoadedBlockstate>;
  readonly items: LayeredMap<LoadedDefinition>;
  readonly models: LayeredMap<ModelFile>;
  readonly blockModels: LayeredMap<ResolvedModel>;
  readonly itemModels: LayeredMap<ResolvedItemModel>;
}

/** The faults that show only when blockstates, items and models are seen together. */
export async function gatherBlames({
  blockstates,
  items,
  models,
  blockModels,
  itemModels,
}: Resolutions): Promise<Blame[]> {
  const resolved: (ResolvedModel & Pick<ResolvedItemModel, 'failure'>)[] = [
    ...blockModels.values(),
    ...itemModels.values(),
  ];
  const faulty = resolved.filter(({ blames, unresolved }) => blames.length + unresolved.length > 0);
  const blameVariable = await variableJudge(
    faulty.flatMap(({ unresolved }) => unresolved),
    resolved,
  );
  const users = await usersOf(faulty, blockstates, items);
  const blames: Blame[] = [];
  const lostTextures: LostTexture[] = [];
  const lostItems: LostItems = new Map();
  await forEachSliced(faulty, ({ chain: { links }, blames: own, unresolved, failure }) => {
    const use = users.get(links[0].id) as ModelUse;
    for (const found of [...own, ...unresolved.map(blameVariable)]) {
      if (found.spoils === 'particle' && !use.givesParticle) continue;
      const blame = ofPack(found, links, use);
      if (failure && blame.spoils === (failure === 'checker' ? 'faces' : 'bake'))
        noteLostItems(lostItems, blame, use.items);
      if (isTraced(blame) && blame === found) lostTextures.push({ blame, links });
      else blames.push(blame);
    }
  });

  const brokenInUse = new Set<Id>();
  const absent = new Set<Id>();
  await forEachSliced(resolved, ({ chain: { links, flaw } }) => {
    if (flaw === 'broken') brokenInUse.add(links[links.length - 1].id);
    if (flaw === 'absent' && links.length === 1) absent.add(links[0].id);
  });
  await forEachSliced(models.values(), ({ id, file, content }) => {
    if (!('fault' in content)) return;
    const inUse = brokenInUse.has(id);
    const result = inUse
      ? 'The missing cube takes its place, also as a parent.'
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
  return oneForEachCause(blames.concat(await tracedBlames(lostTextures, blockstates, items)), lostItems);
}

/** A fault in a file of the base goes to the pack's file that leads there, if one does. */
function ofPack(blame: Blame, links: readonly Link[], { files }: ModelUse): Blame {
  // What the base names and lacks is no model's doing.
  if (!isFromBase(blame.file) || blame.severity === 'info' || blame.missing) return blame;
  const file = isMendable(links[0]) ? links[0].file : files.find((user) => !isFromBase(user));
  if (!file) return blame;
  return { ...blame, file, at: [], message: `This file leads to ${blame.file.id}. ${blame.message}` };
}

/** A variable that several children lack, and that none sets, is a slip in their parent. Otherwise each child forgot it. */
async function variableJudge(
  variables: readonly UnresolvedVariable[],
  resolved: readonly ResolvedModel[],
): Promise<(variable: UnresolvedVariable) => Blame> {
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
  return ({ asker, name, atAsker, atChild }) => {
    const doubt = doubts.get(asker)?.get(name);
    // Blockbench writes '#missing' on a face that was given no texture.
    const isSlip = doubt && !doubt.isSet && (doubt.children.size > 1 || name === 'missing');
    return isSlip ? atAsker : (atChild ?? atAsker);
  };
}
