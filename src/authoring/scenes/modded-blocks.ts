import { BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import { type Piece, withOrigin } from '../../assets/entities/piece.ts';
import { piecesOfQuads } from '../../assets/items/pieces.ts';
import { WHITE } from '../../assets/items/tints.ts';
import { bakeModel } from '../../assets/models/bake-model.ts';
import { type BlockCatalog, choicesIn, describeState } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { appearanceOf } from '../../assets/models/model-story.ts';
import { blockByName } from '../../core/blocks/registry.ts';

const NO_RULE = [[{ model: 'minecraft:builtin/missing', pose: 0, weight: 1 }]];

/** The model of a mod's block, untinted, with the first of each random choice. Undefined for any other block. */
export function moddedPieces(catalog: BlockCatalog, assets: ModelAssets): (name: string) => Piece[] | undefined {
  const choices = new Map<string, ReturnType<typeof choicesIn>>();
  return (name) => {
    const [id, ...pairs] = name.split(/[[,\]]/).filter(Boolean);
    const block = blockByName(id) ? undefined : catalog.get(id);
    if (!block) return undefined;
    let state = 0;
    for (const [key, value] of pairs.map((pair) => pair.split('='))) {
      const property = block.space.properties.find((each) => each.name === key && each.values.includes(value));
      if (!property) throw new Error(`'${name}' is no state of its block, such as ${describeState(block, 0)}`);
      state += property.values.indexOf(value) * property.stride;
    }
    const choicesOf = choices.get(id) ?? choicesIn(block);
    choices.set(id, choicesOf);
    const drawn = choicesOf(state);
    const variants = (drawn.length > 0 ? drawn : NO_RULE).map(([first]) => first);
    const quads = variants.flatMap(({ model, pose }) => bakeModel(appearanceOf(assets, model), pose).quads);
    return withOrigin(
      piecesOfQuads(quads, BLOCKS_ATLAS, () => WHITE),
      { kind: 'block', block: id, state, variants },
    );
  };
}
