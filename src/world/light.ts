import { AIR, type StateId } from '../core/blocks/registry.ts';
import { LIGHT_EMISSION, LIGHT_OPACITY, sealsLight } from '../core/blocks/traits.ts';
import { DIRECTION_VECTORS, DOWN } from '../core/direction.ts';
import {
  type Chunk,
  ceilingOf,
  cellOf,
  floorOf,
  OPEN_SKY,
  type Section,
  sectionAt,
  setSectionLight,
  stateIn,
} from './chunk.ts';
import type { ChunkMap } from './chunk-map.ts';
import { cellIndex, columnIndex, SECTION_VOLUME, type Vec3 } from './coordinates.ts';

/** A kind of light is known by its place in the light byte. */
const SKY = 4;
const BLOCK = 0;
type Kind = typeof SKY | typeof BLOCK;

const FULL = 15;
const [DX, DY, DZ] = [0, 1, 2].map((axis) => Int8Array.from(DIRECTION_VECTORS, (vector) => vector[axis]));

/** What is left of `level` after a step from one block into the next. */
function dimmed(kind: Kind, level: number, from: StateId, to: StateId, direction: number): number {
  const opacity = LIGHT_OPACITY[to];
  if (opacity === FULL || ((from !== AIR || to !== AIR) && sealsLight(from, to, direction))) return 0;
  return kind === SKY && direction === DOWN && level === FULL && opacity === 0 ? FULL : level - (opacity || 1);
}

/** A flood fill of one kind of light through the loaded chunks. */
class Flood {
  readonly #world: ChunkMap;
  readonly #kind: Kind;
  readonly #onWrite: ((x: number, y: number, z: number) => void) | undefined;
  /** x, y and z of each cell that has yet to shine on its neighbours. */
  readonly #sources: number[] = [];

  constructor(world: ChunkMap, kind: Kind, onWrite?: (x: number, y: number, z: number) => void) {
    this.#world = world;
    this.#kind = kind;
    this.#onWrite = onWrite;
  }

  shineFrom(x: number, y: number, z: number): void {
    this.#sources.push(x, y, z);
  }

  /** Gives a cell the light that it has with no help from its neighbours. */
  kindle(x: number, y: number, z: number): void {
    const state = this.#world.getState(x, y, z);
    if (this.#kind === BLOCK) this.#raise(x, y, z, LIGHT_EMISSION[state]);
    else if (!this.#sectionAt(x, y + 1, z)) this.#raise(x, y, z, dimmed(SKY, FULL, AIR, state, DOWN));
  }

  /** Lets the brighter of two cells that touch shine on the other. */
  level(x: number, y: number, z: number, otherX: number, otherZ: number): void {
    const lead = this.#levelAt(x, y, z) - this.#levelAt(otherX, y, otherZ);
    if (lead > 1) this.shineFrom(x, y, z);
    if (lead < -1) this.shineFrom(otherX, y, otherZ);
  }

  /** Puts out these cells and all that may have had its light through them. What is lit around them shines back in. */
  darken(cells: readonly Vec3[]): void {
    const dark: number[] = [];
    const putOut = (x: number, y: number, z: number): void => {
      dark.push(x, y, z, this.#levelAt(x, y, z));
      this.#write(x, y, z, 0);
    };
    for (const cell of cells) putOut(...cell);
    for (let at = 0; at < dark.length; at += 4) {
      const had = dark[at + 3];
      for (let direction = 0; direction < 6; direction++) {
        const x = dark[at] + DX[direction];
        const y = dark[at + 1] + DY[direction];
        const z = dark[at + 2] + DZ[direction];
        const level = this.#levelAt(x, y, z);
        if (level === 0) continue;
        if (level < had || (this.#kind === SKY && direction === DOWN && had === FULL)) putOut(x, y, z);
        else this.shineFrom(x, y, z);
      }
    }
    for (let at = 0; at < dark.length; at += 4) this.kindle(dark[at], dark[at + 1], dark[at + 2]);
  }

  spread(): void {
    const sources = this.#sources;
    for (let at = 0; at < sources.length; at += 3) {
      const level = this.#levelAt(sources[at], sources[at + 1], sources[at + 2]);
      if (level <= 1) continue;
      const from = this.#world.getState(sources[at], sources[at + 1], sources[at + 2]);
      for (let direction = 0; direction < 6; direction++) {
        const x = sources[at] + DX[direction];
        const y = sources[at + 1] + DY[direction];
        const z = sources[at + 2] + DZ[direction];
        const section = this.#sectionAt(x, y, z);
        if (!section) continue;
        const index = cellIndex(x, y, z);
        const present = (cellOf(section.light, index) >> this.#kind) & FULL;
        if (present >= level) continue;
        const arriving = dimmed(this.#kind, level, from, cellOf(section.states, index), direction);
        if (arriving > present) this.#raise(x, y, z, arriving);
      }
    }
    sources.length = 0;
  }

  #sectionAt(x: number, y: number, z: number): Section | undefined {
    return this.#world.section(x >> 4, y >> 4, z >> 4);
  }

  #levelAt(x: number, y: number, z: number): number {
    return (cellOf(this.#sectionAt(x, y, z)?.light ?? 0, cellIndex(x, y, z)) >> this.#kind) & FULL;
  }

  #raise(x: number, y: number, z: number, level: number): void {
    if (level <= this.#levelAt(x, y, z)) return;
    this.#write(x, y, z, level);
    this.shineFrom(x, y, z);
  }

  #write(x: number, y: number, z: number, level: number): void {
    const section = this.#sectionAt(x, y, z);
    if (!section) return;
    const index = cellIndex(x, y, z);
    const before = cellOf(section.light, index);
    const after = (before & ~(FULL << this.#kind)) | (level << this.#kind);
    if (after === before) return;
    setSectionLight(section, index, after);
    this.#onWrite?.(x, y, z);
  }
}

/** Lights each column for as far down as it sees the sky. Returns the lowest such block of each. */
function dropSunlight(chunk: Chunk): Int16Array {
  const bottom = floorOf(chunk);
  let top = ceilingOf(chunk);
  for (; top > bottom && sectionAt(chunk, top).states === AIR; top -= 16) sectionAt(chunk, top).light = OPEN_SKY;
  const floors = new Int16Array(256);
  for (let column = 0; column < 256; column++) {
    const [x, z] = [column & 15, column >> 4];
    let y = top;
    for (let above = AIR; y >= bottom; y--) {
      const state = stateIn(chunk, x, y, z);
      if (dimmed(SKY, FULL, above, state, DOWN) < FULL) break;
      setSectionLight(sectionAt(chunk, y), cellIndex(x, y, z), OPEN_SKY);
      above = state;
    }
    floors[column] = y + 1;
  }
  return floors;
}

function seedSky(sky: Flood, chunk: Chunk): void {
  const floors = dropSunlight(chunk);
  const [bottom, top] = [floorOf(chunk), ceilingOf(chunk)];
  const floorAt = (x: number, z: number): number => ((x | z) & ~15 ? bottom : floors[columnIndex(x, z)]);
  for (let column = 0; column < 256; column++) {
    const [x, z] = [column & 15, column >> 4];
    const shadeBeside = Math.max(floorAt(x - 1, z), floorAt(x + 1, z), floorAt(x, z - 1), floorAt(x, z + 1));
    const highest = Math.max(floors[column], shadeBeside - 1);
    for (let y = floors[column]; y <= highest; y++) sky.shineFrom(chunk.x * 16 + x, y, chunk.z * 16 + z);
    if (floors[column] > top) sky.kindle(chunk.x * 16 + x, top, chunk.z * 16 + z);
  }
}

function seedLamps(lamps: Flood, chunk: Chunk): void {
  for (let y = floorOf(chunk); y < ceilingOf(chunk); y += 16) {
    const { states } = sectionAt(chunk, y);
    if (typeof states === 'number' && LIGHT_EMISSION[states] === 0) continue;
    for (let index = 0; index < SECTION_VOLUME; index++) {
      if (LIGHT_EMISSION[cellOf(states, index)] === 0) continue;
      lamps.kindle(chunk.x * 16 + (index & 15), y + (index >> 8), chunk.z * 16 + ((index >> 4) & 15));
    }
  }
}

function seedBorder(flood: Flood, chunk: Chunk, neighbour: Chunk): void {
  const [dx, dz] = [neighbour.x - chunk.x, neighbour.z - chunk.z];
  const top = Math.min(ceilingOf(chunk), ceilingOf(neighbour));
  for (let bottom = Math.max(floorOf(chunk), floorOf(neighbour)); bottom < top; bottom += 16) {
    if (sectionAt(chunk, bottom).light === sectionAt(neighbour, bottom).light) continue;
    for (let along = 0; along < 16; along++) {
      const x = chunk.x * 16 + (dx === 0 ? along : dx > 0 ? 15 : 0);
      const z = chunk.z * 16 + (dz === 0 ? along : dz > 0 ? 15 : 0);
      for (let y = bottom; y < bottom + 16; y++) flood.level(x, y, z, x + dx, z + dz);
    }
  }
}

/**
 * Lights a dark chunk that was just added, and trades light with its neighbours. Light goes less than a chunk sideways,
 * so a chunk's light is final once the eight around it have been added too.
 */
export function lightChunk(world: ChunkMap, chunk: Chunk, hasSkylight = true): void {
  const [sky, lamps] = [new Flood(world, SKY), new Flood(world, BLOCK)];
  if (hasSkylight) seedSky(sky, chunk);
  seedLamps(lamps, chunk);
  spreadAcrossBorders(world, chunk, [sky, lamps]);
}

/** Lets a chunk that was added with its light shine on its neighbours, and them on it. */
export function tradeLight(world: ChunkMap, chunk: Chunk): void {
  spreadAcrossBorders(world, chunk, [new Flood(world, SKY), new Flood(world, BLOCK)]);
}

function spreadAcrossBorders(world: ChunkMap, chunk: Chunk, floods: readonly Flood[]): void {
  for (const flood of floods) {
    for (const [dx, dy, dz] of DIRECTION_VECTORS) {
      const neighbour = dy === 0 && world.chunk(chunk.x + dx, chunk.z + dz);
      if (neighbour) seedBorder(flood, chunk, neighbour);
    }
    flood.spread();
  }
}

/** Mends the light after these blocks changed. The chunks around them must be loaded. */
export function relight(
  world: ChunkMap,
  changed: readonly Vec3[],
  onWrite: (x: number, y: number, z: number) => void,
  hasSkylight = true,
): void {
  for (const kind of hasSkylight ? ([SKY, BLOCK] as const) : ([BLOCK] as const)) {
    const flood = new Flood(world, kind, onWrite);
    flood.darken(changed);
    flood.spread();
  }
}
