import { BLENDED_LAYERS, isBlended, OPAQUE_LAYERS, type TerrainLayer } from '../../assets/level/render-layers.ts';
import type { DrawList } from '../draw-list.ts';
import type { DrawCall } from '../gl/pipelines.ts';
import type { Layer } from '../layer.ts';
import type { Pass } from '../passes/pass.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { relativeTo } from '../view.ts';

/** Calls that show one page. */
interface Batch {
  readonly atlas: AtlasTexture;
  readonly page: number;
  readonly calls: DrawCall[];
}

export function terrainLayer(): Layer {
  return { passes: { terrain: passOf(OPAQUE_LAYERS), translucent: passOf(BLENDED_LAYERS) } };
}

function passOf(layers: readonly TerrainLayer[]): Pass {
  return ({ pipelines, rules, list, uniforms }) => {
    for (const layer of layers) {
      const sampling = { linear: rules.chunkSections, mipmaps: rules.chunkSections || layer !== 'cutout' };
      for (const { atlas, page, calls } of batchesOf(layer, list)) {
        const texture = atlas.page(page);
        if (!texture) continue;
        const { width, height } = atlas.atlas.layout;
        const shared = { ...uniforms, TextureSize: [width, height], ChunkVisibility: 1 };
        pipelines.draw(layer, calls, shared, { Sampler0: { texture, ...sampling } });
      }
    }
  };
}

/** An opaque layer goes from near to far, a page at a time. One that blends goes from far to near, whatever the page. */
function batchesOf(layer: TerrainLayer, { meshes, view }: DrawList): Batch[] {
  const isOrdered = isBlended(layer);
  const batches: Batch[] = [];
  for (const { layers, origin, atlas } of isOrdered ? meshes.toReversed() : meshes) {
    const quads = layers.get(layer);
    if (!quads) continue;
    const offset = relativeTo(origin, view.eye);
    const uniforms = { ChunkPosition: origin, ChunkOffset: offset, ModelOffset: offset };
    for (const { page, first, count } of quads.runsFor(relativeTo(view.eye, origin))) {
      const call = { mesh: quads.mesh, first, count, uniforms };
      const open = isOrdered ? batches.slice(-1) : batches;
      const batch = open.find((each) => each.atlas === atlas && each.page === page);
      if (batch) batch.calls.push(call);
      else batches.push({ atlas, page, calls: [call] });
    }
  }
  return batches;
}
