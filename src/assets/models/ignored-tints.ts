import { DIRECTION_NAMES } from '../../core/direction.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { isFromBase } from '../base-pack.ts';
import { TINT_INDEXES } from './block-tints.ts';
import type { Blame } from './findings.ts';
import type { LoadedBlockstate } from './load-files.ts';
import { elementsOf } from './model.ts';
import type { ResolvedModel } from './resolve-model.ts';

/** Faces that an older version tinted, and that stay grey since 26.1. */
export function ignoredTints(blockstates: LayeredMap<LoadedBlockstate>, resolved: LayeredMap<ResolvedModel>): Blame[] {
  return [...TINT_INDEXES].flatMap(([block, index]) =>
    (blockstates.get(block)?.mentions ?? []).flatMap(({ model }) => ignoredTint(resolved.get(model), index)),
  );
}

function ignoredTint(resolved: ResolvedModel | undefined, index: number): Blame[] {
  const { file, model } = resolved?.chain.links.find((link) => link.model.geometry) ?? {};
  if (!file || !model?.geometry || isFromBase(file)) return [];
  for (const [element, { faces }] of elementsOf(model.geometry).entries()) {
    const face = faces.find(({ tintIndex }) => tintIndex > index);
    if (!face) continue;
    const at = ['elements', element, 'faces', DIRECTION_NAMES[face.direction], 'tintindex'];
    const message = `Since 26.1 the block takes its colour only at "tintindex": ${index}, so faces with ${face.tintIndex} are not tinted. Change them to ${index}.`;
    return [{ file, at, severity: 'warning', code: 'model/tint-ignored', message }];
  }
  return [];
}
