import { AIR, type StateId, withValue } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { type Chunk, sectionAt, setStateIn, stateIn } from '../chunk.ts';
import { columnIndex, MIN_Y, SEA_LEVEL } from '../coordinates.ts';
import { columnAt, SNOW_LINE } from './landscape.ts';
import { noise, pick, randomAt } from './noise.ts';
import { type Column, REGIONS, type Region } from './regions.ts';

const [STONE, DEEPSLATE, BEDROCK, ANDESITE, GRAVEL, CLAY] = 'stone deepslate bedrock andesite gravel clay'
  .split(' ')
  .map(stateOf);
const [WATER, ICE, SNOW, SEAGRASS, KELP, KELP_STEM, LILY_PAD, SUGAR_CANE] =
  'water ice snow seagrass kelp kelp_plant lily_pad sugar_cane'.split(' ').map(stateOf);

const SOIL_DEPTH = 3;
/** From here up, soil holds only on gentle slopes. */
const HIGHLANDS = 74;

/** Whether ground that stands this far above the next column is bare rock. */
function isCliff(height: number, drop: number): boolean {
  return drop >= (height >= HIGHLANDS && height < SNOW_LINE ? 2 : 3);
}

/** One column of a chunk, by world coordinates. */
interface Plot {
  readonly seed: number;
  readonly x: number;
  readonly z: number;
  readonly height: number;
  readonly region: Region;
  /** How far the ground falls to the lowest of the four columns beside it. */
  readonly drop: number;
  fill(fromY: number, toY: number, state: StateId): void;
}

/** What stands on the ground, from the bottom up. */
function plantsOf({ seed, x, z, height, region, drop }: Plot): StateId[] {
  const random = randomAt(seed + 20, x, z);
  const roll = random();
  const depth = SEA_LEVEL - height;
  if (depth > 6 && roll < 0.025) return [...Array(Math.floor(random() * (depth - 3))).fill(KELP_STEM), KELP];
  if (depth > 0) return depth > 1 && roll < 0.08 ? [SEAGRASS] : [];
  if (region.snowy) return [SNOW];
  if (depth === 0) return drop > 0 && roll < 0.1 ? Array(random() < 0.5 ? 2 : 3).fill(SUGAR_CANE) : [];
  let plant = AIR;
  if (roll < region.grassShare) plant = pick(random, region.grasses);
  else if (1 - roll < region.flowerShare * (0.4 + 2 * noise(seed + 21, x, z, 13))) {
    // Flowers keep to drifts of one kind.
    plant = pick(random() < 0.7 ? randomAt(seed + 22, x >> 3, z >> 3) : random, region.flowers);
  }
  const upper = withValue(plant, 'half', 'upper');
  return upper === plant ? [plant] : [plant, upper];
}

function floodPlot({ seed, x, z, height, region, fill }: Plot): void {
  fill(height + 1, SEA_LEVEL, WATER);
  const patch = noise(seed + 23, x, z, 12);
  if (height < SEA_LEVEL - 2 && Math.abs(patch) > 0.4) fill(height, height, patch > 0 ? GRAVEL : CLAY);
  if (region.snowy) fill(SEA_LEVEL, SEA_LEVEL, ICE);
  else if (height >= SEA_LEVEL - 3 && patch > 0.3 && randomAt(seed + 24, x, z)() < 0.07) {
    fill(SEA_LEVEL + 1, SEA_LEVEL + 1, LILY_PAD);
  }
}

function coverPlot(plot: Plot): void {
  const { seed, x, z, height, region, drop, fill } = plot;
  if (isCliff(height, drop)) {
    if (noise(seed + 25, x, z, 7) > 0.2) fill(height - drop, height, ANDESITE);
    return;
  }
  fill(height - SOIL_DEPTH, height - 1, region.soil);
  fill(height, height, region.top);
  if (height < SEA_LEVEL) floodPlot(plot);
  for (const [above, plant] of plantsOf(plot).entries()) fill(height + 1 + above, height + 1 + above, plant);
}

/** Whether a tree can stand on this column: `layGround` gives it soil, above the water. */
export function hasSoil(seed: number, x: number, z: number, height: number): boolean {
  return (
    height > SEA_LEVEL &&
    !isCliff(
      height,
      dropAt((atX, atZ) => columnAt(seed, atX, atZ), x, z),
    )
  );
}

function dropAt(at: (x: number, z: number) => Column, x: number, z: number): number {
  return at(x, z).height - Math.min(at(x - 1, z).height, at(x + 1, z).height, at(x, z - 1).height, at(x, z + 1).height);
}

/** Rock, soil, water and small plants. Returns the highest block of the ground. */
export function layGround(seed: number, chunk: Chunk): number {
  const [west, north] = [chunk.x * 16, chunk.z * 16];
  const columns = Array.from({ length: 18 * 18 }, (_, index) =>
    columnAt(seed, west - 1 + (index % 18), north - 1 + Math.floor(index / 18)),
  );
  const at = (x: number, z: number): Column => columns[(z - north + 1) * 18 + x - west + 1];
  const heights = columns.map(({ height }) => height);
  const solidBelow = Math.min(...heights) & ~15;
  for (let y = MIN_Y; y < solidBelow; y += 16) sectionAt(chunk, y).states = y < 0 ? DEEPSLATE : STONE;
  for (let z = north; z < north + 16; z++) {
    for (let x = west; x < west + 16; x++) {
      const { height } = at(x, z);
      const region = REGIONS[at(x, z).region];
      const fill = (fromY: number, toY: number, state: StateId): void => {
        for (let y = fromY; y <= toY; y++) setStateIn(chunk, x, y, z, state);
      };
      chunk.biomes[columnIndex(x, z)] = region.biome;
      fill(MIN_Y, MIN_Y, BEDROCK);
      fill(solidBelow, height, STONE);
      coverPlot({ seed, x, z, height, region, drop: height < SEA_LEVEL ? 0 : dropAt(at, x, z), fill });
    }
  }
  return Math.max(...heights);
}

interface Vein {
  readonly inStone: StateId;
  readonly inDeepslate: StateId;
  readonly perChunk: number;
  readonly size: number;
  readonly lowest: number;
  readonly highest: number;
}

function ore(mineral: string, perChunk: number, size: number, lowest: number, highest: number): Vein {
  const [inStone, inDeepslate] = [stateOf(`${mineral}_ore`), stateOf(`deepslate_${mineral}_ore`)];
  return { inStone, inDeepslate, perChunk, size, lowest, highest };
}

function rock(name: string): Vein {
  return { inStone: stateOf(name), inDeepslate: stateOf('tuff'), perChunk: 2, size: 48, lowest: -20, highest: 90 };
}

const VEINS: readonly Vein[] = [
  ...['granite', 'diorite', 'andesite'].map(rock),
  ore('coal', 16, 12, 0, 140),
  ore('iron', 10, 8, -24, 110),
  ore('copper', 6, 10, -16, 80),
  ore('gold', 3, 7, -60, 32),
  ore('redstone', 4, 7, -60, 15),
  ore('lapis', 2, 6, -40, 32),
  ore('diamond', 2, 5, -60, 10),
  ore('emerald', 4, 2, 80, 150),
];

/** Each vein is a short random walk through the rock of its chunk. */
export function layVeins(seed: number, chunk: Chunk, top: number): void {
  const random = randomAt(seed + 26, chunk.x, chunk.z);
  for (const { inStone, inDeepslate, perChunk, size, lowest, highest } of VEINS) {
    for (let vein = 0; vein < perChunk; vein++) {
      const at = [random() * 16, lowest + random() * (highest - lowest), random() * 16].map(Math.floor);
      for (let step = 0; step < size && at[1] <= top; step++) {
        const host = (at[0] | at[2]) & ~15 ? AIR : stateIn(chunk, at[0], at[1], at[2]);
        if (host === STONE) setStateIn(chunk, at[0], at[1], at[2], inStone);
        if (host === DEEPSLATE) setStateIn(chunk, at[0], at[1], at[2], inDeepslate);
        at[Math.floor(random() * 3)] += random() < 0.5 ? -1 : 1;
      }
    }
  }
}
