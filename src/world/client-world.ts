import { AIR } from '../core/blocks/registry.ts';
import { FLAGS, OPAQUE } from '../core/blocks/traits.ts';
import { DIRECTION_VECTORS } from '../core/direction.ts';
import type { Environment } from '../core/environment.ts';
import { jsonEquals } from '../core/item-stack.ts';
import { type Biome, BUILT_IN_BIOMES } from './biomes.ts';
import { type Chunk, cellOf, type Section } from './chunk.ts';
import { ChunkMap } from './chunk-map.ts';
import { chunkKey, SECTION_VOLUME } from './coordinates.ts';

/** In section coordinates. Only sections whose eight neighbouring chunks have arrived are ever named. */
export interface WorldListener {
  /** The section is new, or something in its neighbourhood differs: mesh it. `edited` if it is not new. */
  sectionChanged(x: number, y: number, z: number, edited: boolean): void;
  /** Drop the meshes of all its sections. */
  chunkUnloaded(x: number, z: number): void;
}

/** Which of three sections in a row see a block at this coordinate of the middle one, as bits. */
const seenBy = (coordinate: number): number => (coordinate < 2 ? 0b011 : coordinate > 13 ? 0b110 : 0b010);

/** The client's copy of the world. A chunk is shown while all its neighbours are there, so it is meshed once. */
export class ClientWorld extends ChunkMap {
  /** Set by the server before its first chunk. */
  biomes: readonly Biome[] = BUILT_IN_BIOMES;
  readonly #listeners = new Set<WorldListener>();
  readonly #shown = new Map<number, Chunk>();
  #followed: Environment | undefined;

  /** Tells the listener of what is shown already, too. Returns the way to stop. */
  subscribe(listener: WorldListener): () => void {
    this.#listeners.add(listener);
    for (const chunk of this.#shown.values()) this.#announce(chunk, listener);
    return () => this.#listeners.delete(listener);
  }

  /** Those of another dimension, which have yet to follow the environment. */
  enter(biomes: readonly Biome[]): void {
    this.biomes = biomes;
    this.#followed = undefined;
  }

  /** Takes each of its biomes anew, by name. */
  follow(environment: Environment): void {
    if (environment === this.#followed) return;
    this.#followed = environment;
    this.setBiomes(this.biomes.map((biome) => ({ ...(environment.biomes[biome.name] ?? biome), name: biome.name })));
  }

  /** If one differs, all that is shown is meshed again. */
  setBiomes(biomes: readonly Biome[]): void {
    if (jsonEquals(biomes, this.biomes)) return;
    this.biomes = biomes;
    for (const chunk of this.#shown.values()) for (const listener of this.#listeners) this.#announce(chunk, listener);
  }

  /** Without a height, the one at the surface. */
  biomeAt(x: number, z: number, y = 16 * (this.highest + 1)): Biome {
    return this.biomes[this.biomeIndexAt(x, y, z)];
  }

  /** False if the section surely has nothing to draw: it is all air, or opaque and walled in. */
  mayHaveFaces(x: number, y: number, z: number): boolean {
    const states = this.section(x, y, z)?.states ?? AIR;
    if (states === AIR) return false;
    if (!isOpaqueThroughout(states)) return true;
    return DIRECTION_VECTORS.some(
      ([dx, dy, dz]) =>
        y + dy >= this.lowest && !isOpaqueThroughout(this.section(x + dx, y + dy, z + dz)?.states ?? AIR),
    );
  }

  override add(chunk: Chunk): void {
    super.add(chunk);
    this.#reviewAround(chunk.x, chunk.z);
  }

  override remove(chunkX: number, chunkZ: number): void {
    super.remove(chunkX, chunkZ);
    this.#reviewAround(chunkX, chunkZ);
  }

  replaceSection(x: number, y: number, z: number, next: Section): void {
    const section = this.section(x, y, z);
    if (!section) return;
    const affected = affectedSections(section, next);
    Object.assign(section, next);
    for (const [dx, dy, dz] of affected) {
      if (y + dy < this.lowest || y + dy > this.highest || !this.#shown.has(chunkKey(x + dx, z + dz))) continue;
      for (const listener of this.#listeners) listener.sectionChanged(x + dx, y + dy, z + dz, true);
    }
  }

  #reviewAround(chunkX: number, chunkZ: number): void {
    for (let z = chunkZ - 1; z <= chunkZ + 1; z++) {
      for (let x = chunkX - 1; x <= chunkX + 1; x++) {
        const chunk = this.hasNeighbours(x, z) ? this.chunk(x, z) : undefined;
        const key = chunkKey(x, z);
        if (chunk === this.#shown.get(key)) continue;
        if (this.#shown.delete(key)) for (const listener of this.#listeners) listener.chunkUnloaded(x, z);
        if (!chunk) continue;
        this.#shown.set(key, chunk);
        for (const listener of this.#listeners) this.#announce(chunk, listener);
      }
    }
  }

  #announce({ x, z }: Chunk, listener: WorldListener): void {
    for (let y = this.lowest; y <= this.highest; y++) {
      if (this.mayHaveFaces(x, y, z)) listener.sectionChanged(x, y, z, false);
    }
  }
}

/** Sections are replaced whole, never written to, so an answer stays true. */
const opaqueSections = new WeakMap<Uint16Array, boolean>();

function isOpaqueThroughout(states: Section['states']): boolean {
  if (typeof states === 'number') return (FLAGS[states] & OPAQUE) !== 0;
  let opaque = opaqueSections.get(states);
  if (opaque === undefined) {
    let index = 0;
    while (index < SECTION_VOLUME && FLAGS[states[index]] & OPAQUE) index++;
    opaque = index === SECTION_VOLUME;
    opaqueSections.set(states, opaque);
  }
  return opaque;
}

/** The offsets of the sections whose neighbourhood holds a cell that differs. */
function affectedSections(before: Section, after: Section): [number, number, number][] {
  const reaches = new Set<number>();
  for (let index = 0; index < SECTION_VOLUME; index++) {
    const same =
      cellOf(before.states, index) === cellOf(after.states, index) &&
      cellOf(before.light, index) === cellOf(after.light, index);
    if (!same) reaches.add(seenBy(index & 15) | (seenBy(index >> 8) << 3) | (seenBy((index >> 4) & 15) << 6));
  }
  const offsets: [number, number, number][] = [];
  for (let index = 0; index < 27; index++) {
    const [i, j, k] = [index % 3, Math.floor(index / 3) % 3, Math.floor(index / 9)];
    const needed = (1 << i) | (8 << j) | (64 << k);
    if ([...reaches].some((reach) => (reach & needed) === needed)) offsets.push([i - 1, j - 1, k - 1]);
  }
  return offsets;
}
