import { AIR } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import type { Id } from '../../core/identifier.ts';
import { type Chunk, emptyChunk, sectionAt, setStateIn, stateIn } from '../chunk.ts';
import { columnIndex } from '../coordinates.ts';
import { type Box, layBoxes } from './boxes.ts';
import { between, lerp, noise, pick, type Random, ramp, randomAt } from './noise.ts';

// One cavern. The wastes lie at its middle, where a teleport from the spawn arrives, and the other biomes round them.

const RADIUS = 96;
const FLOOR = 63;
const LAVA = 60;
const CEILING = 108;
const ROOF = 127;
/** At most one huge fungus stands in each square of this many blocks a side, which a chunk holds four of. */
const FUNGUS_SPACING = 8;

interface Region {
  readonly ground: readonly string[];
  readonly plants: readonly string[];
  readonly plantShare: number;
  readonly fungus?: readonly [stem: string, cap: string];
}

const REGIONS: Readonly<Record<Id, Region>> = {
  'minecraft:nether_wastes': {
    ground: [...Array<string>(30).fill('netherrack'), 'nether_quartz_ore', 'nether_gold_ore'],
    plants: ['fire', 'brown_mushroom', 'red_mushroom'],
    plantShare: 0.015,
  },
  'minecraft:crimson_forest': {
    ground: ['crimson_nylium'],
    plants: ['crimson_roots', 'crimson_roots', 'crimson_fungus'],
    plantShare: 0.15,
    fungus: ['crimson_stem', 'nether_wart_block'],
  },
  'minecraft:warped_forest': {
    ground: ['warped_nylium'],
    plants: ['warped_roots', 'nether_sprouts', 'warped_fungus', 'twisting_vines'],
    plantShare: 0.18,
    fungus: ['warped_stem', 'warped_wart_block'],
  },
  'minecraft:soul_sand_valley': {
    ground: ['soul_sand', 'soul_soil'],
    plants: ['soul_fire', 'soul_fire', 'bone_block'],
    plantShare: 0.03,
  },
  'minecraft:basalt_deltas': {
    ground: ['basalt', 'basalt', 'basalt', 'blackstone', 'blackstone', 'magma_block'],
    plants: ['basalt'],
    plantShare: 0.25,
  },
};

/** A chunk's columns index this. */
export const NETHER_BIOMES = Object.keys(REGIONS) as readonly Id[];
const BY_INDEX = Object.values(REGIONS);

/** A portal, and the end of a fortress's bridge. */
const RUINS: readonly Box[] = [
  ['obsidian', [-7, FLOOR, -9], [-4, FLOOR + 4, -9]],
  ['nether_portal[axis=x]', [-6, FLOOR + 1, -9], [-5, FLOOR + 3, -9]],
  ['crying_obsidian', [-7, FLOOR + 4, -9]],
  ['nether_bricks', [3, FLOOR, -13], [7, FLOOR + 1, -8]],
  ['nether_brick_stairs[facing=north]', [4, FLOOR + 1, -7], [6, FLOOR + 1, -7]],
  ['nether_brick_fence[north=true,south=true]', [3, FLOOR + 2, -12], [3, FLOOR + 2, -9]],
  ['nether_brick_fence[north=true,south=true]', [7, FLOOR + 2, -12], [7, FLOOR + 2, -9]],
  ['soul_sand', [4, FLOOR + 1, -12], [6, FLOOR + 1, -11]],
  ['nether_wart[age=3]', [4, FLOOR + 2, -12], [6, FLOOR + 2, -11]],
  ['nether_bricks', [3, FLOOR + 2, -13], [7, FLOOR + 4, -13]],
  ['glowstone', [5, FLOOR + 4, -13]],
  ['ancient_debris', [-2, FLOOR + 1, -11]],
];
/** The ground is level and bare this far from the middle. */
const CLEARING = 16;

interface Column {
  readonly region: number;
  readonly floor: number;
  readonly ceiling: number;
  readonly isClearing: boolean;
}

function columnAt(seed: number, x: number, z: number): Column {
  const away = Math.hypot(x, z);
  const wobble = 4 * noise(seed + 50, x, z, 12);
  const region = away + wobble < CLEARING + 6 ? 0 : 1 + Number(x + wobble > 0) + 2 * Number(z - wobble > 0);
  const rough = FLOOR + 7 * noise(seed + 51, x, z, 30, 2) * ramp(CLEARING, CLEARING + 10, away);
  const wall = ramp(RADIUS - 30, RADIUS, away);
  const middle = (FLOOR + CEILING) / 2;
  const floor = Math.round(lerp(rough, middle, wall));
  const ceiling = Math.round(lerp(CEILING + 6 * noise(seed + 52, x, z, 14, 2), middle, wall));
  return { region, floor, ceiling, isClearing: away < CLEARING };
}

function layColumn(seed: number, chunk: Chunk, x: number, z: number): void {
  const { region, floor, ceiling, isClearing } = columnAt(seed, x, z);
  const { ground, plants, plantShare } = BY_INDEX[region];
  const random = randomAt(seed + 53, x, z);
  const set = (y: number, name: string): void => setStateIn(chunk, x, y, z, stateOf(name));
  chunk.biomes[columnIndex(x, z)] = region;
  for (const y of [0, ROOF]) set(y, 'bedrock');
  if (ceiling - floor < 4) return;
  for (let y = floor + 1; y < ceiling; y++) setStateIn(chunk, x, y, z, AIR);
  for (let y = floor + 1; y <= LAVA; y++) set(y, 'lava');
  if (noise(seed + 54, x, z, 5) > 0.85) {
    for (let y = ceiling - between(random, 0, 2); y <= ceiling; y++) set(y, 'glowstone');
  }
  if (floor < LAVA) return;
  set(floor, pick(random, ground));
  if (!isClearing && random() < plantShare) set(floor + 1, pick(random, plants));
}

function growFungus(chunk: Chunk, x: number, z: number, { floor, ceiling, region }: Column, random: Random): void {
  const { fungus } = BY_INDEX[region];
  const top = floor + between(random, 5, 9);
  if (!fungus || floor < LAVA || top + 2 >= ceiling) return;
  const [stem, cap, light] = [...fungus, 'shroomlight'].map((name) => stateOf(name));
  for (let y = floor + 1; y < top; y++) setStateIn(chunk, x, y, z, stem);
  for (let y = top - 2; y <= top; y++) {
    const reach = y === top ? 1 : 2;
    for (let dz = -reach; dz <= reach; dz++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const isHollow = y === top - 2 && (Math.max(Math.abs(dx), Math.abs(dz)) < 2 || random() < 0.4);
        if (isHollow || stateIn(chunk, x + dx, y, z + dz) !== AIR) continue;
        setStateIn(chunk, x + dx, y, z + dz, random() < 0.08 ? light : cap);
      }
    }
  }
}

/** The blocks of a chunk, unlit. They depend on the seed and the place alone. */
export function netherChunk(seed: number, chunkX: number, chunkZ: number): Chunk {
  const chunk = emptyChunk(chunkX, chunkZ);
  for (let y = 0; y < ROOF; y += 16) sectionAt(chunk, y).states = stateOf('netherrack');
  for (let column = 0; column < 256; column++) {
    layColumn(seed, chunk, chunkX * 16 + (column & 15), chunkZ * 16 + (column >> 4));
  }
  for (let square = 0; square < 4; square++) {
    const corner = [chunkX * 16 + (square & 1) * FUNGUS_SPACING, chunkZ * 16 + (square >> 1) * FUNGUS_SPACING];
    const random = randomAt(seed + 55, corner[0], corner[1]);
    const [x, z] = corner.map((first) => first + between(random, 2, FUNGUS_SPACING - 3));
    if (random() < 0.7) growFungus(chunk, x, z, columnAt(seed, x, z), random);
  }
  layBoxes(chunk, RUINS);
  return chunk;
}
