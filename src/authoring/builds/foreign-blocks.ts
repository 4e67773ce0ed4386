import { MISSING_CUBE } from '../../assets/models/appearance.ts';
import { bakeModel } from '../../assets/models/bake-model.ts';
import type { BakedModel, BakedPart, BakedQuad } from '../../assets/models/baked.ts';
import { type BlockCatalog, blockCatalogOf, type CatalogBlock, choicesIn } from '../../assets/models/block-catalog.ts';
import type { Choice } from '../../assets/models/blockstate.ts';
import { axisOf } from '../../assets/models/cube-faces.ts';
import type { ForeignLook, ForeignLooks } from '../../assets/models/foreign-looks.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { appearanceOf } from '../../assets/models/model-story.ts';
import { FIRST_OPAQUE_FOREIGN, STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import { jsonEquals } from '../../core/item-stack.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';

/** A property that no file names is passed over, and a value that none names counts as the first. */
function stateIn({ space }: CatalogBlock, given: ForeignLook['properties']): number {
  return space.properties.reduce(
    (state, { name, values, stride }) => state + stride * Math.max(0, values.indexOf(given[name])),
    0,
  );
}

const partOf = (models: BakedModel[], weights: number[]): BakedPart => ({
  models,
  weights,
  totalWeight: weights.reduce((sum, weight) => sum + weight, 0),
});

/** 'create:shaft[axis=x]' by the packs' blockstate file, or else as the missing cube. Its tints are the mod's code, so it has none. */
function foreignLookOf(name: string, catalog: BlockCatalog, assets: ModelAssets): ForeignLook {
  const [block = '', ...pairs] = name.split(/[[,\]]/).filter(Boolean);
  const properties = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  const listed = catalog.get(block);
  const state = listed ? stateIn(listed, properties) : 0;
  const choices = listed ? choicesIn(listed)(state) : [];
  const bake = (choice: Choice): BakedPart =>
    partOf(
      choice.map(({ model, pose }) => bakeModel(appearanceOf(assets, model), pose)),
      choice.map(({ weight }) => weight),
    );
  const parts = choices.length > 0 ? choices.map(bake) : [partOf([bakeModel(MISSING_CUBE, 0)], [1])];
  const { ambientOcclusion, particle } = parts[0].models[0];
  const baked = { parts, multipart: parts.length > 1, seedOffset: [0, 0, 0] as const, ambientOcclusion, particle };
  return { block, properties, state, choices, baked };
}

function fillsSide({ positions, face, layer }: BakedQuad): boolean {
  const corners = [0, 3, 6, 9].map((at) => positions.slice(at, at + 3));
  const isCorner = (corner: readonly number[]): boolean =>
    corner[axisOf(face)] === (face & 1) && corner.every((value) => value === 0 || value === 1);
  return layer === 'solid' && corners.every(isCorner) && new Set(corners.map(String)).size === corners.length;
}

/** Only the mod knows, so its model is asked: whichever is picked must close all six sides. */
function isOpaqueCube({ baked }: ForeignLook): boolean {
  const isClosed = ({ quads }: BakedModel): boolean =>
    DIRECTIONS.every((side) => quads.some((quad) => quad.face === side && fillsSide(quad)));
  return baked.parts.some(({ models }) => models.every(isClosed));
}

/** The looks of a build's mods' states, kept true to the packs. */
export class ForeignBlocks {
  /** Another map whenever one of them may look different. */
  looks: ForeignLooks = new Map();
  /** The places in their list of those that are no opaque cubes. */
  seeThrough: readonly number[] = [];
  #known: { readonly assets: ModelAssets; readonly looks: ForeignLook[] } | undefined;
  #catalog: BlockCatalog | undefined;

  has(block: Id): boolean {
    return this.#catalog?.has(block) ?? false;
  }

  /** `names` is the list, which only grows. Its first is '', for those that found no room in it. */
  async follow(names: readonly string[], assets: ModelAssets): Promise<void> {
    if (names.length <= 1) return;
    const known = this.#known?.assets === assets ? this.#known : { assets, looks: [] };
    this.#known = known;
    const catalog = await blockCatalogOf(assets);
    while (known === this.#known && known.looks.length < names.length) {
      const at = known.looks.length;
      const [old, fresh] = [this.looks.get(STATE_COUNT + at), foreignLookOf(names[at], catalog, assets)];
      // The same object keeps its meshes.
      known.looks.push(old && jsonEquals(old, fresh) ? old : fresh);
      if (sliceIsSpent()) await nextSlice();
    }
    if (known !== this.#known) return;
    this.#catalog = catalog;
    if (known.looks.every((look, at) => look === this.looks.get(STATE_COUNT + at))) return;
    const lent = (first: StateId): [StateId, ForeignLook][] => known.looks.map((look, at) => [first + at, look]);
    this.looks = new Map([...lent(STATE_COUNT), ...lent(FIRST_OPAQUE_FOREIGN)]);
    this.seeThrough = known.looks.flatMap((look, at) => (isOpaqueCube(look) ? [] : at));
  }
}
