import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { MOST_ALIKE } from '../../core/limits.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Row } from '../../reload/table.ts';
import { MISSING_SPRITE } from '../atlases/atlas.ts';
import type { PlacedSource } from '../atlases/recipe.ts';
import type { SpriteShape } from '../atlases/sprite-shape.ts';
import { type Appearance, CHECKER, type Material, MISSING_CUBE } from './appearance.ts';
import { imageOf, lostInAtlas, takenByItems } from './atlas-faults.ts';
import type { Blame } from './findings.ts';
import { isSlotVisible } from './hidden-faces.ts';
import type { Geometry, ModelFile, SlotUse } from './model.ts';
import { chainOf, GENERATED_MODEL, type Link, type ModelChain, shaperOf, traceTexture } from './model-chain.ts';
import * as blame from './model-faults.ts';

export type ModelSources = {
  readonly models: LayeredMap<ModelFile>;
  readonly blockSprites: LayeredMap<SpriteShape>;
  readonly itemSprites: LayeredMap<SpriteShape>;
  readonly atlasSources: LayeredMap<readonly PlacedSource[]>;
};

/** A model's id, and the lookups that resolving it makes. */
export type ModelRow = Pick<Row<unknown, ModelSources>, 'key' | 'from' | 'get' | 'stack'>;

export type Resolve<Resolved> = (row: ModelRow, rules: VersionRules) => Resolved;

/** For an item, which may use either atlas and needs no particle: the variables that a generated model extrudes. */
export type LayersOf = (links: readonly Link[]) => Geometry;

export interface ResolvedModel {
  readonly chain: ModelChain;
  readonly appearance: Appearance;
  readonly blames: readonly Blame[];
  /** Who is to blame for these shows only beside the other models that share their parent. */
  readonly unresolved: readonly blame.UnresolvedVariable[];
}

interface Resolution {
  readonly layersOf: LayersOf | undefined;
  readonly rules: VersionRules;
  readonly row: ModelRow;
  readonly chain: ModelChain;
  readonly blames: Blame[];
  readonly unresolved: blame.UnresolvedVariable[];
}

const NO_GEOMETRY: Geometry = { slots: [], packed: '[]' };

/** Follows a model's parents and textures, and finds every fault that baking it would meet. */
export function resolveModel(row: ModelRow, rules: VersionRules, layersOf?: LayersOf): ResolvedModel {
  const chain = chainOf(row.key, (id) => row.from('models', id), !rules.itemDefinitions);
  const resolution: Resolution = { layersOf, rules, row, chain, blames: [], unresolved: [] };
  return { chain, appearance: appearanceOf(resolution), blames: resolution.blames, unresolved: resolution.unresolved };
}

function appearanceOf(resolution: Resolution): Appearance {
  const { layersOf, rules, chain, blames } = resolution;
  const { links, flaw } = chain;
  const shaper = shaperOf(links, rules);
  if (flaw === 'cycle' && (rules.lostCycles || !shaper)) {
    blames.push(blame.parentCycle(links, 'cube'));
    return MISSING_CUBE;
  }
  const isGenerated = shaper?.id === GENERATED_MODEL;
  if (isGenerated && !layersOf && links.length > 1) blames.push(blame.generatedBlock(links));
  if (shaper && !shaper.model.geometry) blames.push(...blame.ignoredElements(links));

  const geometry = (isGenerated ? layersOf?.(links) : shaper?.model.geometry) ?? NO_GEOMETRY;
  const file = shaper?.file;
  if (file && geometry.findings) blames.push(...blame.ignoredFields(file, geometry.findings));
  const found = geometry.slots.map((slot) => materialOf(resolution, shaper as Link, slot));
  const materials = found.map((material) => material ?? CHECKER);
  const ambientOcclusion = links.find(({ model }) => model.ambientOcclusion !== undefined)?.model.ambientOcclusion;
  const faces = { geometry, materials, particle: MISSING_SPRITE, ambientOcclusion: ambientOcclusion ?? true };
  const isLosingFaces = blameCheckers(resolution, shaper as Link, faces, found);
  if (flaw && flaw !== 'broken' && links.length > Number(flaw === 'absent')) {
    const loss = !file ? 'cube' : isLosingFaces ? 'faces' : 'nothing';
    blames.push(flaw === 'cycle' ? blame.parentCycle(links, loss) : blame.absentParent(links, loss));
  }
  const particle = layersOf ? MISSING_SPRITE : particleOf(resolution, geometry);
  return found.includes(undefined) ? MISSING_CUBE : { ...faces, particle };
}

/** Undefined when the game would give up on the whole model. */
function materialOf(resolution: Resolution, shaper: Link, slot: SlotUse): Material | undefined {
  const { row, chain, blames } = resolution;
  const trace = traceTexture(chain.links, slot.name);
  if ('unresolved' in trace) return CHECKER;
  const { sprite, translucent } = trace;
  if (sprite === MISSING_SPRITE) return { ...CHECKER, translucent };
  const itemShape = row.from('itemSprites', sprite);
  if (itemShape && !resolution.layersOf) {
    blames.push(takenByItems(row, sprite) ?? blame.itemSprite(trace, imageOf(row, sprite)));
    return undefined;
  }
  const shape = itemShape ?? row.from('blockSprites', sprite);
  if (!shape) return { ...CHECKER, translucent };
  if (slot.overshoot && shape.alpha !== 0 && !translucent) {
    blames.push(blame.overshoot(shaper, slot.overshoot, trace, imageOf(row, sprite)));
    return undefined;
  }
  return { sprite, shape, translucent };
}

/** Returns whether a face that can be seen lacks a variable that a lost parent may have set. */
function blameCheckers(
  { row, chain, blames, unresolved }: Resolution,
  shaper: Link,
  faces: Appearance,
  found: readonly (Material | undefined)[],
): boolean {
  let isLosingFaces = false;
  for (let at = 0; at < found.length; at++) {
    if (found[at]?.sprite !== MISSING_SPRITE) continue;
    const slot = faces.geometry.slots[at];
    const trace = traceTexture(chain.links, slot.name);
    if ('sprite' in trace && trace.sprite === MISSING_SPRITE) continue;
    const atSource = 'sprite' in trace && lostInAtlas(row, trace.sprite);
    const shows = !!atSource || !shaper.file || at >= MOST_ALIKE || isSlotVisible(faces, at);
    const place = shows ? 'faces' : 'hidden faces';
    if ('sprite' in trace) blames.push(atSource || blame.missingSprite(trace, imageOf(row, trace.sprite), place));
    else if (chain.flaw) isLosingFaces ||= shows;
    else unresolved.push(blame.unresolvedVariable(chain.links, trace, shaper, slot, place));
  }
  return isLosingFaces;
}

function particleOf(resolution: Resolution, geometry: Geometry): Id {
  const { row, chain, blames } = resolution;
  const trace = traceTexture(chain.links, 'particle');
  if ('unresolved' in trace) {
    const explained = chain.flaw || resolution.unresolved.some(({ name }) => name === trace.unresolved);
    if (!explained && geometry.slots.length > 0) blames.push(...blame.noParticle(chain.links));
    return MISSING_SPRITE;
  }
  const { sprite } = trace;
  if (sprite === MISSING_SPRITE || row.from('blockSprites', sprite) || row.from('itemSprites', sprite)) return sprite;
  const isOnFace = geometry.slots.some(({ name }) => {
    const other = traceTexture(chain.links, name);
    return 'sprite' in other && other.sprite === sprite;
  });
  if (!isOnFace) blames.push(lostInAtlas(row, sprite) ?? blame.missingSprite(trace, imageOf(row, sprite), 'particles'));
  return MISSING_SPRITE;
}
