import { mat4 } from 'gl-matrix';
import { BLOCKS, blockByName, blockOf, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, INVISIBLE } from '../../core/blocks/traits.ts';
import { compareText, fileIdOf, type Id, namespaceOf } from '../../core/identifier.ts';
import { type ItemStack, type Json, stackOf } from '../../core/item-stack.ts';
import { nameIn, todaysName } from '../../core/version-rules.ts';
import { type Atlases, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import { isFromBase } from '../base-pack.ts';
import { builtInPieces } from '../block-entities/blocks.ts';
import { specialTypeOf } from '../block-entities/builders.ts';
import { isHandheld, specialIn, specialPieces } from '../block-entities/specials.ts';
import type { Colormap } from '../colormaps/colormap.ts';
import type { Registries } from '../entities/entities.ts';
import { hasGlint, ITEM_GLINT, withGlint } from '../entities/glint.ts';
import { type Origin, type Piece, withOrigin } from '../entities/piece.ts';
import { isTranslucentBlock } from '../level/render-layers.ts';
import { MISSING_CUBE } from '../models/appearance.ts';
import { bakeModel } from '../models/bake-model.ts';
import type { BlockModels } from '../models/baked.ts';
import type { PreparedItems } from '../models/model-assets.ts';
import type { Link } from '../models/model-chain.ts';
import { asId, componentOf } from './components.ts';
import type { DisplayContext, ItemContext, ItemControl } from './context.ts';
import { controlsIn, customData } from './controls.ts';
import { type ItemDefinition, MISSING_ITEM } from './definition.ts';
import { evaluate, type ItemLayer } from './evaluate.ts';
import { readSource } from './fields.ts';
import { blockOrigin, extrudedPiece, modelledPieces, outlinePieces, piecesOfQuads } from './pieces.ts';
import { displayOf, type ResolvedItemModel } from './resolve-item-model.ts';
import { TINTS, WHITE } from './tints.ts';
import { BLOCK_DISPLAY, displayMatrix, placed } from './transforms.ts';

/** What the listeners prepared, as far as items depend on it. */
export interface ItemAssets {
  readonly items: PreparedItems;
  readonly blocks: BlockModels;
  readonly atlases: Atlases;
  readonly grass: Colormap;
}

export interface ItemLook {
  /** In blocks about the point that holds the item, with its display transform applied. */
  readonly pieces: readonly Piece[];
  readonly guiLight: 'front' | 'side';
  /** Its icon is not cut off at its slot. */
  readonly oversized?: boolean;
  readonly origin: Origin;
}

const MISSING_DEFINITION: ItemDefinition = { model: MISSING_ITEM };
const MOST_LOOKS = 2048;

/** How items look in one generation of the packs. Each is baked on first use. */
export class ItemModels {
  readonly assets: ItemAssets;
  readonly #definitions = new Map<Id, ItemDefinition>();
  readonly #failures = new Map<Id, boolean>();
  readonly #looks = new Map<string, ItemLook>();
  readonly #blocks = new Map<StateId, readonly Piece[]>();
  #registries: Registries | undefined;
  #stacks: readonly ItemStack[] | undefined;

  constructor(assets: ItemAssets) {
    this.assets = assets;
  }

  /** The data packs' patterns, for the banners, shields and pots that are looked at from now on. */
  useRegistries(registries: Registries): void {
    if (registries !== this.#registries) this.#looks.clear();
    this.#registries = registries;
  }

  /** A block that is not part of the terrain, in blocks from its corner: all its faces, and its built-in model. */
  blockPieces(state: StateId): readonly Piece[] {
    const { blocks, grass, items } = this.assets;
    const pieces =
      this.#blocks.get(state) ??
      withOrigin(
        [
          ...this.#inLayerOf(blockOf(state).name, modelledPieces(state, blocks, grass)),
          ...builtInPieces(blocks.drawnAs(state), undefined, items),
        ],
        blockOrigin(state, blocks),
      );
    this.#blocks.set(state, pieces);
    return pieces;
  }

  framePieces(type: Id, hasMap: boolean): readonly Piece[] {
    return this.#cached([type, hasMap], () => {
      const { quads, variants } = this.assets.blocks.forFrame(type, hasMap);
      const origin: Origin = { kind: 'block', block: type, state: hasMap ? 0 : 1, variants };
      const pieces = piecesOfQuads(quads, BLOCKS_ATLAS, () => WHITE);
      return {
        pieces: pieces.map((piece) => ({ ...piece, origin, pipeline: 'entitySolid' })),
        guiLight: 'side',
        origin,
      };
    }).pieces;
  }

  /** Every item that has a definition, by today's name: the game's own first. */
  ids(): Id[] {
    const { definitions, resourceFormat } = this.assets.items;
    const ids = [...definitions.keys()].flatMap((id) => todaysName(resourceFormat, id) ?? []);
    const isCustom = (id: Id): number => Number(namespaceOf(id) !== 'minecraft');
    return ids.sort((a, b) => isCustom(a) - isCustom(b) || compareText(a, b));
  }

  /** What a creative inventory offers: each item, each look that custom model data gives it, and blocks without one. */
  stacks(): readonly ItemStack[] {
    this.#stacks ??= this.#listStacks();
    return this.#stacks;
  }

  #listStacks(): ItemStack[] {
    const ids = this.ids().filter((id) => id !== 'minecraft:air');
    const blocks = BLOCKS.filter(
      ({ name, defaultState }) => this.#isBareBlock(name) && !(FLAGS[defaultState] & INVISIBLE),
    );
    const variants = ids
      .filter((id) => {
        const entry = this.#entry(id);
        return entry && !isFromBase(entry.file) && entry.packed.includes('custom_model_data');
      })
      .flatMap((id) =>
        this.controlsOf(id)
          .flatMap(customData)
          .map((data) => stackOf(id, 1, { 'minecraft:custom_model_data': data })),
      );
    return [...ids.map((id) => stackOf(id)), ...variants, ...blocks.map(({ name }) => stackOf(name))];
  }

  controlsOf(id: Id): ItemControl[] {
    return controlsIn(this.#definition(id).model);
  }

  /** The very same object for as long as the stack and the context lead to the same models and colours. */
  look(stack: ItemStack, context: ItemContext = { display: 'gui' }): ItemLook {
    const id = asId(componentOf(stack, 'item_model')) ?? stack.id;
    const { display } = context;
    if (this.#isBareBlock(id)) return this.#cached([display, id], () => this.#blockLook(id, display));
    const { model: root, oversized } = this.#failsToBake(id) ? MISSING_DEFINITION : this.#definition(id);
    const layers = evaluate(root, stack, context);
    const colors = layers.map(({ tints }) =>
      tints.map((tint) => readSource(TINTS, tint, stack, this.assets.grass) ?? WHITE),
    );
    const isSpecial = layers.some((layer) => layer.special ?? this.#model(layer)?.shape === 'entity');
    const glints =
      hasGlint(stack) && layers.every(({ special }) => !special || isHandheld(specialTypeOf(special as Json)));
    return this.#cached([display, id, layers, colors, isSpecial ? stack : stack.id, glints, oversized], () => {
      const file = this.#entry(id)?.file.id ?? fileIdOf(id, 'items', '.json');
      const origin: Origin = { kind: 'item', item: stack.id, file, display, models: layers.map(({ model }) => model) };
      const pieces = withOrigin(
        layers.flatMap((layer, at) => this.#piecesOf(layer, stack, colors[at], display)),
        origin,
      );
      return {
        pieces: glints ? withGlint(pieces, ITEM_GLINT) : pieces,
        guiLight: this.#linksOf(layers[0]).find(({ model }) => model.guiLight)?.model.guiLight ?? 'side',
        oversized,
        origin,
      };
    });
  }

  #cached(parts: readonly unknown[], build: () => ItemLook): ItemLook {
    const key = JSON.stringify(parts);
    const look = this.#looks.get(key) ?? build();
    if (this.#looks.size > MOST_LOOKS) this.#looks.clear();
    this.#looks.set(key, look);
    return look;
  }

  #entry(id: Id): ReturnType<PreparedItems['definitions']['get']> {
    const { definitions, resourceFormat } = this.assets.items;
    return definitions.get(nameIn(resourceFormat, id));
  }

  #definition(id: Id): ItemDefinition {
    const packed = this.#entry(id)?.packed;
    if (!packed) return MISSING_DEFINITION;
    const definition = this.#definitions.get(id) ?? JSON.parse(packed);
    this.#definitions.set(id, definition);
    return definition;
  }

  /** The game bakes every model of a definition, chosen or not. */
  #failsToBake(id: Id): boolean {
    const { definitions, models, resourceFormat } = this.assets.items;
    const fails =
      this.#failures.get(id) ??
      definitions.get(nameIn(resourceFormat, id))?.mentions.some(({ model }) => models.get(model)?.failure);
    if (fails !== undefined) this.#failures.set(id, fails);
    return fails ?? false;
  }

  #isBareBlock(id: Id): boolean {
    return !this.#entry(id) && blockByName(id) !== undefined && this.assets.blocks.hasModel(id);
  }

  #blockLook(id: Id, display: DisplayContext): ItemLook {
    const { blocks, atlases, grass } = this.assets;
    const state = blockByName(id)?.defaultState ?? 0;
    const own = this.blockPieces(state);
    const pieces = own.length > 0 ? own : this.#inLayerOf(id, outlinePieces(state, blocks, atlases, grass));
    const origin = blockOrigin(state, blocks);
    return {
      pieces: withOrigin(placed(pieces, displayMatrix(BLOCK_DISPLAY, display)), origin),
      guiLight: 'side',
      origin,
    };
  }

  #model(layer: ItemLayer): ResolvedItemModel | undefined {
    return this.assets.items.models.get(layer.model);
  }

  #linksOf(layer: ItemLayer | undefined): readonly Link[] {
    const { chain, appearance } = (layer && this.#model(layer)) ?? {};
    return !chain || (chain.flaw === 'cycle' && appearance === MISSING_CUBE) ? [] : chain.links;
  }

  #piecesOf(layer: ItemLayer, stack: ItemStack, colors: readonly number[], display: DisplayContext): Piece[] {
    const pieces = this.#unplacedPieces(layer, stack, colors);
    const matrix = displayMatrix(displayOf(this.#linksOf(layer)), display);
    return placed(pieces, layer.transformation ? mat4.multiply(matrix, matrix, [...layer.transformation]) : matrix);
  }

  #unplacedPieces(layer: ItemLayer, stack: ItemStack, colors: readonly number[]): Piece[] {
    const { atlases, items } = this.assets;
    const { shape, appearance = MISSING_CUBE, atlas = BLOCKS_ATLAS } = this.#model(layer) ?? {};
    const colorOf = (index: number): number => colors[layer.tintsAnyIndex && index !== -1 ? 0 : index] ?? WHITE;
    if (layer.special ?? shape === 'entity') {
      const special = (layer.special ?? specialIn(items.resourceFormat, stack.id) ?? null) as Json;
      return specialPieces(special, stack.components, { ...items, registries: this.#registries });
    }
    const pieces =
      shape === 'generated'
        ? appearance.materials.map(({ sprite, translucent }, index) =>
            extrudedPiece(atlases, sprite, colorOf(index), translucent),
          )
        : piecesOfQuads(bakeModel(appearance, 0).quads, atlas, colorOf);
    return this.#inLayerOf(stack.id, pieces);
  }

  /** Until texels decide, a block's item blends only if the block does, and every other item blends. */
  #inLayerOf(item: Id, pieces: Piece[]): Piece[] {
    const isTranslucent = isTranslucentBlock(this.assets.items.resourceFormat, item);
    if (isTranslucent === undefined) return pieces;
    const pipeline = isTranslucent || !blockByName(item) ? 'itemTranslucent' : 'itemCutout';
    return pieces.map((piece) => ({ ...piece, pipeline }));
  }
}
