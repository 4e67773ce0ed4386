import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import type { GameAssets } from './game-assets.ts';
import { type Fields, idIn, objectOf, objectsIn, textOf, typeOf, valuesOf } from './json.ts';

// Ways through models, blockstates and item definitions as they are written.

export const modelFile = (model: Id): Id => fileIdOf(model, 'models', '.json');
export const textureFile = (texture: Id): Id => fileIdOf(texture, 'textures', '.png');

export interface Chain {
  /** The model, then its parents. */
  readonly links: readonly { readonly file: Id; readonly json: Fields }[];
  /** The parent that has no file, such as 'minecraft:builtin/generated'. */
  readonly root?: Id;
}

/** With the pack over one of the two versions. */
export function chainOf(draft: Draft, game: GameAssets, model: Id): Chain {
  const links: Chain['links'][number][] = [];
  const seen = new Set<Id>();
  for (let id: Id | undefined = model; id && !seen.has(id); id = idIn(links.at(-1)?.json.parent || undefined)) {
    seen.add(id);
    const file = modelFile(id);
    const json = draft.has(file) ? draft.json(file) : game.json(file);
    if (!json) return { links, root: id };
    links.push({ file, json });
  }
  return { links };
}

export const shaperOf = ({ links }: Chain): Chain['links'][number] | undefined =>
  links.find(({ json }) => Array.isArray(json.elements));
export const elementsOf = (model: Fields | undefined): Fields[] => objectsIn(model?.elements);
export const facesOf = (model: Fields | undefined): Fields[] =>
  elementsOf(model).flatMap(({ faces }) => objectsIn(valuesOf(faces)));

/** The last variable on the way from a texture variable, and the sprite in that. */
export interface Trace {
  readonly variable: string;
  readonly sprite?: Id;
}

export function traceIn({ links }: Chain, start: string): Trace {
  const lookUp = (name: string): unknown => links.map(({ json }) => objectOf(json.textures)?.[name]).find(Boolean);
  const seen = new Set<string>();
  let variable = start.replace(/^#/, '');
  for (let value = lookUp(variable); !seen.has(variable) && textOf(value).startsWith('#'); value = lookUp(variable)) {
    seen.add(variable);
    variable = textOf(value).slice(1);
  }
  return { variable, sprite: idIn(lookUp(variable)) };
}

/** What a model draws with. */
export function spritesOf(chain: Chain): Trace[] {
  const shaper = shaperOf(chain);
  const names = shaper
    ? facesOf(shaper.json).map(({ texture }) => textOf(texture))
    : chain.links
        .flatMap(({ json }) => Object.keys(objectOf(json.textures) ?? {}))
        .filter((name) => /^layer[0-4]$/.test(name));
  return Array.from(new Set(names), (name) => traceIn(chain, name));
}

/** Each has a `model`. */
export function variantsOf({ variants, multipart }: Fields): Fields[] {
  return [...valuesOf(variants), ...objectsIn(multipart).map(({ apply }) => apply)].flatMap(objectsIn);
}

/** The nodes right below one of an item definition, the usual one first. */
function branchesOf({ fallback, on_false, on_true, models, cases, entries }: Fields): Fields[] {
  const chosen = [cases, entries].flatMap(objectsIn).map(({ model }) => model);
  return [fallback, on_false, on_true, models, ...chosen].flatMap(objectsIn);
}

export function nodesOf(root: unknown): Fields[] {
  return objectsIn(root).flatMap((node) => [node, ...branchesOf(node).flatMap(nodesOf)]);
}

/** The field in which a node names a model, if it does. */
export const modelFieldOf = (node: Fields): string => (typeOf(node) === 'special' ? 'base' : 'model');

export function modelsOf(root: unknown): Id[] {
  return [...new Set(nodesOf(root).flatMap((node) => idIn(node[modelFieldOf(node)]) ?? []))];
}

/** The first special model below a node, with the transformation that it inherits. */
export function specialIn(node: Fields, transformation?: unknown): Fields | undefined {
  const own = node.transformation ?? transformation;
  if (typeOf(node) === 'special') return { ...node, transformation: own };
  return branchesOf(node)
    .map((branch) => specialIn(branch, own))
    .find(Boolean);
}
