import { fileIdOf, type Id } from '../../../core/identifier.ts';
import { DYE_COLORS } from '../dyes.ts';
import type { Model } from '../model.ts';
import KINDS from './kinds.json' with { type: 'json' };
import MODELS from './models.json' with { type: 'json' };
import { parseModel } from './parse-model.ts';
import type { Choice, Choices, Condition, Kind, KindLayer, Option, Versioned } from './types.ts';

// The page must reach this file by `import()` alone: the two tables are large.

interface Kinds {
  readonly entities: Readonly<Record<string, Kind>>;
  readonly outfits: Readonly<Record<string, readonly KindLayer[]>>;
  /** Newest first: what textures were called before a format. */
  readonly renamed: readonly { readonly before: number; readonly names: Readonly<Record<string, string>> }[];
}

const { entities, outfits, renamed } = KINDS as unknown as Kinds;
const DYES = [...DYE_COLORS.keys()];
const parsed = new Map<string, Model>();

export const ENTITY_KINDS: ReadonlyMap<Id, Kind> = new Map(
  Object.entries(entities).map(([name, kind]) => [
    `minecraft:${name}`,
    kind.outfit ? { ...kind, layers: [...kind.layers, ...outfits[kind.outfit]] } : kind,
  ]),
);

/** The same object each time. */
export function modelNamed(name: string): Model {
  const model = parsed.get(name) ?? parseModel((MODELS as Record<string, string[]>)[name]);
  parsed.set(name, model);
  return model;
}

export function isIn(resourceFormat: number, { since = 0, before = Infinity }: Versioned): boolean {
  return resourceFormat >= since && resourceFormat < before;
}

export function valuesOf({ values }: Option): readonly Choice[] {
  return values ?? DYES;
}

export function defaultOf(option: Option): Choice {
  return option.default ?? valuesOf(option)[0];
}

export function holds(condition: Condition | undefined, choices: Choices): boolean {
  return Object.entries(condition ?? {}).every(([name, wanted]) => [wanted].flat().includes(choices[name]));
}

/** The layers to draw, in order, each hiding the parts that the kind does not show with these choices. */
export function layersOf({ layers, show = {} }: Kind, choices: Choices, resourceFormat: number): KindLayer[] {
  const hidden = Object.keys(show).filter((part) => !holds(show[part], choices));
  return layers
    .filter((layer) => isIn(resourceFormat, layer) && holds(layer.when, choices))
    .map((layer) => ({ ...layer, hide: [...(layer.hide ?? []), ...hidden] }));
}

/** Fills the `{option}`s of a texture's or a block's name. */
export function filledIn(name: string, { options = {} }: Kind, choices: Choices): string {
  return name.replace(/\{(\w+)\}/g, (_, key: string) => {
    const option = options[key];
    return option.text?.[valuesOf(option).indexOf(choices[key])] ?? String(choices[key]);
  });
}

/** The file in which a version keeps what is today `textures/entity/<name>.png`. */
export function entityFile(name: string, resourceFormat: number): Id {
  const then = renamed.reduce((now, { before, names }) => (resourceFormat < before && names[now]) || now, name);
  return fileIdOf(`minecraft:${then}`, 'textures/entity', '.png');
}
