import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { MISSING_MODEL } from './missing-model.ts';
import type { Model, ModelFile } from './model.ts';

export const GENERATED_MODEL: Id = 'minecraft:builtin/generated';

/** Before 1.21.4, the root of the items that the game draws by code. */
export const ENTITY_MODEL: Id = 'minecraft:builtin/entity';

/** Models that have no file. */
export const BUILT_IN_MODELS: ReadonlyMap<Id, Model> = new Map([
  ['minecraft:builtin/missing', MISSING_MODEL],
  [GENERATED_MODEL, { guiLight: 'front', textures: new Map([['particle', '#layer0']]) }],
]);

export interface Link {
  readonly id: Id;
  readonly model: Readonly<Model>;
  /** Undefined for a built-in model, and for the cube that stands in for an absent or broken one. */
  readonly file?: ResourceFile;
}

export interface ModelChain {
  /** The model, then its parents. */
  readonly links: readonly Link[];
  /** What is wrong with the last link. That of a cycle has an earlier link as its parent. */
  readonly flaw?: 'absent' | 'broken' | 'cycle';
}

export function chainOf(start: Id, modelFile: (id: Id) => ModelFile | undefined, hasEntityModel = false): ModelChain {
  const links: Link[] = [];
  const seen = new Set<Id>();
  for (let id: Id | undefined = start; id !== undefined; id = links[links.length - 1].model.parent) {
    if (seen.has(id)) return { links, flaw: 'cycle' };
    seen.add(id);
    const builtIn = hasEntityModel && id === ENTITY_MODEL ? {} : BUILT_IN_MODELS.get(id);
    if (builtIn) return { links: [...links, { id, model: builtIn }] };
    const found = modelFile(id);
    if (!found || 'fault' in found.content) {
      return { links: [...links, { id, model: MISSING_MODEL }], flaw: found ? 'broken' : 'absent' };
    }
    links.push({ id, model: found.content, file: found.file });
  }
  return { links };
}

/** The link whose elements are drawn, or the built-in one that draws in its own way. */
export function shaperOf(links: readonly Link[], rules: VersionRules): Link | undefined {
  const root = links[links.length - 1];
  const drawsItself = root.id === GENERATED_MODEL || (root.id === ENTITY_MODEL && !root.model.geometry);
  if (drawsItself && !rules.elementsOverLayers) return root;
  return links.find(({ model }) => model.geometry) ?? (drawsItself ? root : undefined);
}

/** Where a texture variable leads. `link` holds the last variable on the way, `name`; none, if it has no value. */
export type TextureTrace =
  | { readonly sprite: Id; readonly translucent: boolean; readonly link: Link; readonly name: string }
  | { readonly unresolved: string; readonly circular: boolean; readonly link?: Link; readonly name?: string };

/** The ends of the variables that lead through others. A model may string thousands together, and use each. */
const longTraces = new WeakMap<readonly Link[], Map<string, TextureTrace>>();
/** Shorter ways are quicker to walk again than to note. */
const LONG_WAY = 8;

/** A child's variables hide its parents', also from the parents' own references. */
export function traceTexture(links: readonly Link[], variable: string): TextureTrace {
  // Made at the first reference: thousands of variables are traced, and most hold a sprite.
  let passed: Map<string, Link> | undefined;
  let last: { link: Link; name: string } | undefined;
  let trace: TextureTrace | undefined;
  for (let name = variable; !trace; ) {
    const link = links.find(({ model }) => model.textures?.has(name));
    const value = link?.model.textures?.get(name);
    if (!link || value === undefined || passed?.has(name)) {
      trace = { unresolved: name, circular: !!link, link: last?.link, name: last?.name };
    } else if (typeof value !== 'string') trace = { sprite: value.translucent, translucent: true, link, name };
    else if (!value.startsWith('#')) trace = { sprite: value, translucent: false, link, name };
    else {
      trace = longTraces.get(links)?.get(name);
      if (!trace) passed = (passed ?? new Map<string, Link>()).set(name, link);
      last = { link, name };
      name = value.slice(1);
    }
  }
  if (passed && passed.size >= LONG_WAY) noteTraces(links, passed, trace);
  return trace;
}

/** Each variable on the way has the same end, but one in a circle leads back to itself. */
function noteTraces(links: readonly Link[], passed: ReadonlyMap<string, Link>, end: TextureTrace): void {
  const traces = longTraces.get(links) ?? new Map<string, TextureTrace>();
  longTraces.set(links, traces);
  let before: { link: Link; name: string } | undefined;
  for (const [name, link] of passed) {
    traces.set(name, before ? { unresolved: name, circular: true, ...before } : end);
    if (before || ('unresolved' in end && name === end.unresolved)) before = { link, name };
  }
}
