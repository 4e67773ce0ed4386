import type { Piece } from '../../assets/entities/piece.ts';
import { readHudState } from '../../assets/gui/hud/read-state.ts';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Environment } from '../../core/environment.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { type BlockEdit, type Chunk, emptyChunk, OPEN_SKY, setStateIn } from '../../world/chunk.ts';
import { ChunkMap } from '../../world/chunk-map.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { blocksBetween, columnIndex, isInWorld, type Vec3 } from '../../world/coordinates.ts';
import { lightChunk } from '../../world/light.ts';
import { fluidAround } from '../../world/physics.ts';
import type { Pose } from '../../world/pose.ts';
import { type Climate, climateOf } from './climate.ts';
import { moddedPieces } from './modded-blocks.ts';
import type { Scene, SceneBlock, SceneEntity } from './scene.ts';

interface Entity extends Omit<SceneEntity, 'from'> {
  readonly equipment: NonNullable<SceneEntity['equipment']>;
  readonly pose: Pose;
  readonly from?: Entity;
}
type BlockEntity = Pick<SceneBlock, 'data' | 'action'> & {
  readonly block: Vec3;
  readonly pieces?: readonly Piece[];
  readonly name?: string;
};

/** A scene as the parts of a frame that it decides. No server knows of its world, so nothing in it is saved. */
export interface StagedScene
  extends Pick<Scene, 'camera' | 'hud' | 'target' | 'tick' | 'postEffects' | 'dimension' | 'rain' | 'thunder'> {
  readonly world: ClientWorld;
  readonly entities: ReadonlyMap<string, Entity>;
  readonly blockEntities: ReadonlyMap<string, BlockEntity>;
  readonly hands: { readonly main?: ItemStack; readonly off?: ItemStack } | undefined;
  readonly day: number;
  readonly dayTime: number;
  readonly eyeFluid: 'water' | 'lava' | undefined;
  readonly particles: boolean;
  readonly posedParticles: Scene['particles'];
}

const BLOCK_LIGHT = 0x0f;
const NOON = 6000;
const MOST_BLOCKS = 2 ** 21;
const BARRIER = stateOf('barrier');

/** Rejects with the cause if the scene names an unknown block, biome or dimension, or a place outside the world. */
export async function stageScene(scene: Scene, assets: ModelAssets, environment?: Environment): Promise<StagedScene> {
  const { camera, hand, offHand, arm, target, time = NOON, tick, postEffects, rain, thunder } = scene;
  if (![camera?.x, camera?.y, camera?.z, camera?.yaw, camera?.pitch].every(Number.isFinite)) {
    throw new Error('A scene needs a camera with the numbers x, y, z, yaw and pitch');
  }
  const climate = climateOf(scene, environment);
  const piecesOf = moddedPieces(await blockCatalogOf(assets), assets);
  const edits: BlockEdit[] = [];
  const blockEntities = new Map<string, BlockEntity>();
  for (const { state: name, at, to = at, data, action } of scene.blocks ?? []) {
    const outside = [at, to].find((corner) => !(corner.every(Number.isInteger) && isInWorld(corner)));
    if (outside) throw new Error(`${name} is at ${outside.join(', ')}, which is no block of the world`);
    const volume = at.reduce((product, from, axis) => product * (Math.abs(to[axis] - from) + 1), 1);
    if (edits.length + volume > MOST_BLOCKS) throw new Error(`A scene may hold at most ${MOST_BLOCKS} blocks`);
    const pieces = piecesOf(name);
    // A mod's block is no state of ours: a barrier keeps its place, and can be pointed at.
    const state = pieces ? BARRIER : stateOf(name);
    for (const block of blocksBetween(at, to)) {
      edits.push([block, state]);
      if (pieces || data || action)
        blockEntities.set(block.join(), { block, data, action, pieces, name: pieces && name });
      else blockEntities.delete(block.join());
    }
  }
  const world = worldOf(edits, climate, scene);
  for (const { biome, fromX } of scene.biomes ?? []) addBiome(world, climateOf({ camera, biome }, environment), fromX);
  return {
    world,
    entities: new Map(scene.entities?.map((entity, index) => [entity.id ?? `scene ${index}`, entityOf(entity)])),
    blockEntities,
    camera,
    hands: hand || offHand || arm ? { main: hand, off: offHand } : undefined,
    hud: scene.hud && readHudState(scene.hud),
    target,
    day: Math.floor(time / TICKS_PER_DAY),
    dayTime: time % TICKS_PER_DAY,
    tick,
    eyeFluid: fluidAround(world, camera),
    postEffects,
    dimension: climate.dimension,
    rain,
    thunder,
    particles: !scene.fullBright,
    posedParticles: scene.particles,
  };
}

function addBiome(world: ClientWorld, { biome }: Climate, fromX: number): void {
  world.biomes = [...world.biomes, biome];
  for (const { x, biomes } of world.chunks()) {
    for (const [dx, , dz] of blocksBetween([0, 0, 0], [15, 0, 15])) {
      if (x * 16 + dx >= fromX) biomes[columnIndex(dx, dz)] = world.biomes.length - 1;
    }
  }
}

function entityOf({ from, ...entity }: SceneEntity): Entity {
  const { at, yaw = 0, pitch = 0, equipment = {}, data } = entity;
  const earlier = from && entityOf({ ...entity, ...from, data: { ...Object(data), ...Object(from.data) } });
  return { ...entity, equipment, pose: { x: at[0], y: at[1], z: at[2], yaw, pitch }, from: earlier };
}

function worldOf(edits: readonly BlockEdit[], { biome, type }: Climate, { fullBright }: Scene): ClientWorld {
  const unlit = new ChunkMap();
  for (const [[x, y, z], state] of edits) {
    // A chunk is drawn only with all its neighbours.
    if (!unlit.hasNeighbours(x >> 4, z >> 4)) {
      for (const [dx, , dz] of blocksBetween([-1, 0, -1], [1, 0, 1])) {
        if (!unlit.chunk((x >> 4) + dx, (z >> 4) + dz)) unlit.add(emptyChunk((x >> 4) + dx, (z >> 4) + dz));
      }
    }
    setStateIn(unlit.chunk(x >> 4, z >> 4) as Chunk, x, y, z, state);
  }
  const world = new ClientWorld();
  world.biomes = [biome];
  // One at a time, or each would flood its dark neighbours with light.
  for (const chunk of unlit.chunks()) {
    world.add(chunk);
    if (!fullBright) lightChunk(world, chunk);
    else for (const section of chunk.sections) section.light = type.skybox === 'overworld' ? OPEN_SKY : BLOCK_LIGHT;
  }
  if (!type.hasSkylight) {
    for (const section of [...world.chunks()].flatMap(({ sections }) => sections)) {
      const { light } = section;
      section.light = typeof light === 'number' ? light & BLOCK_LIGHT : light.map((each) => each & BLOCK_LIGHT);
    }
  }
  return world;
}
