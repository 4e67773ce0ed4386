import { BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import { piecesOfQuads } from '../../assets/items/pieces.ts';
import { WHITE } from '../../assets/items/tints.ts';
import { bakeModel } from '../../assets/models/bake-model.ts';
import { type BlockCatalog, choicesIn } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { appearanceOf } from '../../assets/models/model-story.ts';
import { blockByName } from '../../core/blocks/registry.ts';
import { drawInWorld } from '../../render/entities/draw-mesh.ts';
import { type Figure, FigureMesh } from '../../render/entities/figure-mesh.ts';
import type { Layer } from '../../render/layer.ts';
import type { PassContext } from '../../render/passes/pass.ts';
import type { GpuResources } from '../../render/resources.ts';
import type { Exhibit } from './floor-plan.ts';
import { CORNER } from './showroom-world.ts';

const NO_RULE = [[{ model: 'minecraft:builtin/missing', pose: 0 }]];

/** The exhibits that are blocks of mods, untinted, each with the first model of a random choice. */
export function foreignFigures(exhibits: readonly Exhibit[], catalog: BlockCatalog, assets: ModelAssets): Figure[] {
  const foreign = exhibits.filter(({ block }) => !blockByName(block));
  const blocks = [...new Set(foreign.flatMap(({ block }) => catalog.get(block) ?? []))];
  const choices = new Map(blocks.map((block) => [block.id, choicesIn(block)]));
  return foreign.map(({ block, state, position }) => {
    const drawn = choices.get(block)?.(state) ?? [];
    const quads = (drawn.length > 0 ? drawn : NO_RULE).flatMap(
      ([{ model, pose }]) => bakeModel(appearanceOf(assets, model), pose).quads,
    );
    return { pieces: piecesOfQuads(quads, BLOCKS_ATLAS, () => WHITE), offset: position, light: [1, 0] };
  });
}

export class ForeignLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  readonly #resources: GpuResources;
  #figures: readonly Figure[] = [];
  /** One for each column of 16 by 16 blocks, since a mesh's coordinates have a short range. */
  #meshes: { readonly x: number; readonly z: number; readonly mesh: FigureMesh }[] | undefined;

  constructor(resources: GpuResources) {
    this.#resources = resources;
  }

  show(figures: readonly Figure[]): void {
    this.dispose();
    this.#figures = figures;
  }

  update(_frame: unknown, animated: boolean): boolean {
    return !this.#meshes || (animated && this.#meshes.some(({ mesh }) => mesh.animated));
  }

  restore(): void {
    this.dispose();
  }

  dispose(): void {
    for (const { mesh } of this.#meshes ?? []) mesh.dispose();
    this.#meshes = undefined;
  }

  #draw(context: PassContext): void {
    if (this.#meshes?.some(({ mesh }) => mesh.outdated)) this.dispose();
    this.#meshes ??= this.#columns().map(({ x, z, figures }) => ({
      x,
      z,
      mesh: new FigureMesh(context.gl, this.#resources, figures),
    }));
    for (const { x, z, mesh } of this.#meshes) drawInWorld(context, mesh, [CORNER[0] + x, CORNER[1], CORNER[2] + z]);
  }

  #columns(): { x: number; z: number; figures: Figure[] }[] {
    const columns = new Map<string, { x: number; z: number; figures: Figure[] }>();
    for (const figure of this.#figures) {
      const [x, y, z] = figure.offset;
      const key = `${x >> 4} ${z >> 4}`;
      const column = columns.get(key) ?? { x: x & ~15, z: z & ~15, figures: [] };
      column.figures.push({ ...figure, offset: [x & 15, y, z & 15] });
      columns.set(key, column);
    }
    return [...columns.values()];
  }
}
