import type { ExtraFiles } from '../extras.ts';

export const ASSETS = 'assets/minecraft';

export const modelNode = (model: string, tints: readonly object[] = []): object => ({
  type: 'minecraft:model',
  model: `minecraft:${model}`,
  ...(tints.length > 0 && { tints }),
});

export function definitionFile(name: string, model: object): ExtraFiles {
  return { [`${ASSETS}/items/${name}.json`]: { model } };
}

/** A generated model with these textures as its layers. */
export function flatModelFile(name: string, layers: readonly string[], parent = 'generated'): ExtraFiles {
  const textures = Object.fromEntries(layers.map((layer, at) => [`layer${at}`, `minecraft:${layer}`]));
  return { [`${ASSETS}/models/item/${name}.json`]: { parent: `minecraft:item/${parent}`, textures } };
}
