import type { Id } from '../../core/identifier.ts';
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

/** Where a texture variable leads. `link` holds the last variable on the way, `name`; none, if it has no value. */
export type TextureTrace =
  | { readonly sprite: Id; readonly translucent: boolean; readonly link: Link; readonly name: string }
  | { readonly unresolved: string; readonly circular: boolean; readonly link?: Link; readonly name?: string };

/** A child's variables hide its parents', also from the parents' own references. */
export function traceTexture(links: readonly Link[], variable: string): TextureTrace {
  // Made at the second step: thousands of variables are traced, and most take one.
  let passed: Set<string> | undefined;
  let last: { link: Link; name: string } | undefined;
  for (let name = variable; ; ) {
    const link = links.find(({ model }) => model.textures?.has(name));
    const value = link?.model.textures?.get(name);
    if (!link || value === undefined || name === last?.name || passed?.has(name)) {
      return { unresolved: name, circular: !!link, link: last?.link, name: last?.name };
    }
    if (typeof value !== 'string') return { sprite: value.translucent, translucent: true, link, name };
    if (!value.startsWith('#')) return { sprite: value, translucent: false, link, name };
    if (last) passed = (passed ?? new Set([last.name])).add(name);
    last = { link, name };
    name = value.slice(1);
  }
}
