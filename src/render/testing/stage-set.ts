import { type Atlas, MISSING_SPRITE, type Slot, type Sprite } from '../../assets/atlases/atlas.ts';
import { spriteOf } from '../../assets/atlases/testing/sprite-of.ts';
import type { LevelAssets } from '../../assets/level/listener.ts';
import type { BakedState } from '../../assets/models/baked.ts';
import { blockOf, type StateId } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { ENTITY_DRAWN, FLAGS, outlineOf } from '../../core/blocks/traits.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { emptyChunk, OPEN_SKY, sectionAt, setSectionLight, setSectionState } from '../../world/chunk.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { cellIndex, type Vec3 } from '../../world/coordinates.ts';
import { copyNeighbourhood } from '../../world/neighbourhood.ts';
import { Looks } from '../level/looks.ts';
import { CORNERS } from '../mesh/faces.ts';
import { DEFAULT_SETTINGS, type MeshSettings } from '../mesh/job.ts';
import { type MeshData, QUAD_WORDS } from '../mesh/mesh-builder.ts';
import { type MeshedSection, meshSections } from '../mesh/mesh-section.ts';
import { boxesOf } from './boxes.ts';

/** By 'x,y,z'. */
export type Placed<Value> = Readonly<Record<string, Value>>;

const SPRITES = 'stone dirt glass oak_planks water_still water_flow water_overlay lava_still lava_flow'.split(' ');
const SPRITE_IDS = [MISSING_SPRITE, ...SPRITES.map((name) => `minecraft:block/${name}`)];

export function slotAt(x: number): Slot {
  return { page: 0, x, y: 0, width: 16, height: 16 };
}

export function spriteWith(alpha: number): Sprite {
  return { ...spriteOf(16, Array(256).fill(0)), shape: { width: 16, height: 16, alpha, texelAlpha: undefined } };
}

/** The block's outline in the sprite of its name. Whole faces have a cullface, and all have tint index 0. */
export function boxModel(state: StateId): BakedState {
  const baked = boxesOf(outlineOf(state), `minecraft:block/${blockOf(state).path}`, 'solid');
  if (FLAGS[state] & ENTITY_DRAWN) return { ...baked, parts: [], particle: 'minecraft:block/oak_planks' };
  const [model] = baked.parts[0].models;
  const quads = model.quads.map((quad) => ({
    ...quad,
    tintIndex: 0,
    cullface: quad.positions.every(Number.isInteger) ? quad.face : undefined,
  }));
  return { ...baked, parts: [{ ...baked.parts[0], models: [{ ...model, quads }] }] };
}

export function testAssets(modelOf = boxModel): LevelAssets {
  const slots = LayeredMap.of(new Map(SPRITE_IDS.map((id, at) => [id, slotAt(at * 16)])));
  const atlas: Atlas = {
    id: 'minecraft:blocks',
    sprites: LayeredMap.of(new Map(SPRITE_IDS.map((id) => [id, spriteWith(id.includes('water') ? 2 : 0)]))),
    layout: { width: 256, height: 16, pages: 1, mipLevel: 0, padding: 0, shrink: 0, slots, lineage: Symbol() },
  };
  const baked = new Map<StateId, BakedState>();
  const forState = (state: StateId): BakedState =>
    baked.get(state) ?? (baked.set(state, modelOf(state)).get(state) as BakedState);
  const colormap = { colors: new Uint32Array(0), fallback: 0x00ff00 };
  const colormaps = { grass: colormap, foliage: colormap, dry_foliage: colormap };
  return {
    atlas,
    models: {
      forState,
      hasModel: () => true,
      drawnAs: Number,
      choicesOf: () => [],
      forFrame: () => ({ quads: [], variants: [] }),
    },
    colormaps,
    resourceFormat: 97,
  };
}

/** Air under an open sky, but for what is given. Chunks from -1 to 1 are shown. */
export function worldOf(blocks: Placed<string>, light: Placed<number> = {}): ClientWorld {
  const world = new ClientWorld();
  for (let at = 0; at < 25; at++) {
    const chunk = emptyChunk((at % 5) - 2, Math.floor(at / 5) - 2);
    for (const section of chunk.sections) section.light = OPEN_SKY;
    world.add(chunk);
  }
  for (const place of Object.keys({ ...blocks, ...light })) {
    const [x, y, z] = place.split(',').map(Number);
    const section = sectionAt(world.chunk(x >> 4, z >> 4) ?? emptyChunk(0, 0), y);
    if (place in blocks) setSectionState(section, cellIndex(x, y, z), stateOf(blocks[place]));
    if (place in light) setSectionLight(section, cellIndex(x, y, z), light[place]);
  }
  return world;
}

/** Meshes the section at the origin. */
export function meshOf(world: ClientWorld, assets = testAssets(), settings: Partial<MeshSettings> = {}): MeshedSection {
  const looks = new Looks(assets);
  const section = { ...copyNeighbourhood(world, 0, 0, 0), origin: [0, 0, 0] as const };
  const used = new Map([...new Set(section.states)].map((state) => [state, looks.of(state)]));
  return meshSections({
    ...DEFAULT_SETTINGS,
    ...settings,
    resourceFormat: assets.resourceFormat,
    sections: [section],
    looks: used,
    biomeColors: looks.biomeColors(world.biomes),
  })[0];
}

export interface Vertex {
  readonly position: Vec3;
  readonly texel: readonly number[];
  /** Without its directory. */
  readonly sprite: string;
  readonly sky: number;
  readonly block: number;
  readonly color: readonly number[];
}

/** Unpacks a mesh as the vertex shader would. Positions are rounded to two places, and light is from 0 to 15. */
export function quadsIn({ layers }: MeshData): Vertex[][] {
  return layers.flatMap(({ vertices: { buffer, length } }) =>
    Array.from({ length: length / QUAD_WORDS }, (_, quad) => {
      const starts = CORNERS.map((corner) => quad * QUAD_WORDS * 4 + corner * QUAD_WORDS);
      const uvs = starts.map((at) => new Float32Array(buffer, at + 16, 2));
      const slot = Math.floor((uvs[0][0] + uvs[2][0]) * 8);
      return starts.map((at, corner) => {
        const [x, y, z] = [...new Float32Array(buffer, at, 3)].map((value) => Math.round(value * 100) / 100);
        const texel = [uvs[corner][0] * 256 - slot * 16, uvs[corner][1] * 16].map(
          (value) => Math.round(value * 100) / 100,
        );
        const [block, sky] = [...new Int16Array(buffer, at + 24, 2)].map((value) => value / 16);
        const sprite = SPRITE_IDS[slot].replace(/.*[:/]/, '');
        return { position: [x, y, z], texel, sprite, sky, block, color: [...new Uint8Array(buffer, at + 12, 3)] };
      });
    }),
  );
}

/** The quads that lie in the plane where `axis` has this value. */
export function quadsInPlane(mesh: MeshData, axis: number, value: number): Vertex[][] {
  return quadsIn(mesh).filter((quad) => quad.every(({ position }) => position[axis] === value));
}
