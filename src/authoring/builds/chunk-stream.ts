import { STATE_COUNT } from '../../core/blocks/registry.ts';
import type { BuildBlockEntity, BuildEntity, Position } from '../../formats/builds/build.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { chunkCoordinate, chunkKey, isStreamed, MIN_SECTION_Y } from '../../world/coordinates.ts';
import type { ChunkReply, ChunkRequest, ChunkSettings, ShownChunk } from './shown-chunk.ts';

type Place = ChunkRequest['places'][number];

interface Held extends Pick<ShownChunk, 'blockEntities' | 'entities'> {
  readonly place: Place;
  readonly hasForeign: boolean;
  /** What it was made with. */
  settings: ChunkSettings;
}

export interface StreamOwner {
  /** The reply's chunks enter the world as soon as this resolves. */
  read(request: ChunkRequest): Promise<ChunkReply>;
  /** Nothing more is read after it. */
  onFailure(error: unknown): void;
}

const CHUNKS_PER_REQUEST = 8;
const REQUESTS_AT_ONCE = 2;
const UNBOUNDED = [-Infinity, Infinity, Infinity];

/** Keeps the chunks near the camera in a world, and no others. */
export class ChunkStream {
  readonly world = new ClientWorld();
  readonly entities = new Map<string, BuildEntity>();
  readonly blockEntities = new Map<string, BuildBlockEntity>();
  readonly #owner: StreamOwner;
  readonly #size: Position | undefined;
  readonly #held = new Map<number, Held>();
  readonly #asked = new Set<number>();
  #settings: ChunkSettings;
  #focus: { readonly x: number; readonly z: number; readonly distance: number } | undefined;
  /** The next one last. Undefined when it has to be made again. */
  #wanted: Place[] | undefined;
  #requests = 0;
  #isRunning = true;

  /** `size` is a single file's, beyond which there is nothing to read. */
  constructor(owner: StreamOwner, settings: ChunkSettings, size?: Position) {
    this.#owner = owner;
    this.#settings = settings;
    this.#size = size;
  }

  get busy(): boolean {
    return this.#isRunning && (this.#requests > 0 || this.#wanted?.length !== 0);
  }

  /** The chunks that are there stay until those made with `settings` take their places. */
  configure(settings: ChunkSettings): void {
    const old = this.#settings;
    if (JSON.stringify(old) === JSON.stringify(settings)) return;
    const isAlike = old.cut === settings.cut && old.hasSkylight === settings.hasSkylight;
    for (const held of this.#held.values()) {
      if (isAlike && !held.hasForeign && held.settings === old) held.settings = settings;
    }
    this.#settings = settings;
    this.#wanted = undefined;
  }

  /** In blocks, and in chunks. */
  follow(eyeX: number, eyeZ: number, distance: number): void {
    const [x, z, old] = [chunkCoordinate(eyeX), chunkCoordinate(eyeZ), this.#focus];
    if (old?.x !== x || old.z !== z || old.distance !== distance) {
      this.#focus = { x, z, distance };
      this.#wanted = undefined;
      for (const [key, { place }] of this.#held) {
        if (this.#isNear(place)) continue;
        this.#release(key);
        this.world.remove(...place);
      }
    }
    this.#ask();
  }

  stop(): void {
    this.#isRunning = false;
  }

  /** A chunk further than is asked for, so that a step back and forth reads nothing. */
  #isNear([x, z]: Place): boolean {
    const focus = this.#focus;
    return focus !== undefined && isStreamed(x - focus.x, z - focus.z, focus.distance + 1);
  }

  #list(): Place[] {
    const [focus, size] = [this.#focus, this.#size];
    if (!focus) return [];
    const reach = focus.distance + 1;
    // A single file's chunks have a ring of air round them, without which they would not be drawn.
    const [first, lastX, lastZ] = size ? [-1, ((size[0] - 1) >> 4) + 1, ((size[2] - 1) >> 4) + 1] : UNBOUNDED;
    const places: Place[] = [];
    for (let x = Math.max(first, focus.x - reach); x <= Math.min(lastX, focus.x + reach); x++) {
      for (let z = Math.max(first, focus.z - reach); z <= Math.min(lastZ, focus.z + reach); z++) {
        const key = chunkKey(x, z);
        const isWanted = !this.#asked.has(key) && this.#held.get(key)?.settings !== this.#settings;
        if (isWanted && isStreamed(x - focus.x, z - focus.z, focus.distance)) places.push([x, z]);
      }
    }
    const distanceOf = ([x, z]: Place): number => (x - focus.x) ** 2 + (z - focus.z) ** 2;
    return places.sort((a, b) => distanceOf(b) - distanceOf(a));
  }

  #ask(): void {
    while (this.#isRunning && this.#requests < REQUESTS_AT_ONCE) {
      this.#wanted ??= this.#list();
      const places = this.#wanted.splice(-CHUNKS_PER_REQUEST).reverse();
      if (places.length === 0) return;
      void this.#read({ places, settings: this.#settings });
    }
  }

  async #read(request: ChunkRequest): Promise<void> {
    const keys = request.places.map((place) => chunkKey(...place));
    for (const key of keys) this.#asked.add(key);
    this.#requests++;
    try {
      const { chunks } = await this.#owner.read(request);
      for (const shown of chunks) this.#take(shown, request.settings);
      if (request.settings !== this.#settings) this.#wanted = undefined;
    } catch (error) {
      this.#wanted = undefined;
      if (!this.#isRunning) return;
      this.stop();
      this.#owner.onFailure(error);
    } finally {
      for (const key of keys) this.#asked.delete(key);
      this.#requests--;
    }
    this.#ask();
  }

  #take({ chunk, blockEntities, entities, counts }: ShownChunk, settings: ChunkSettings): void {
    const { x, z, bottom = MIN_SECTION_Y, sections } = chunk;
    if (!this.#isNear([x, z])) return;
    const [key, old] = [chunkKey(x, z), this.world.chunk(x, z)];
    this.#release(key);
    const hasForeign = [...counts.keys()].some((state) => state >= STATE_COUNT);
    this.#held.set(key, { place: [x, z], settings, blockEntities, entities, hasForeign });
    for (const each of blockEntities) this.blockEntities.set(each.block.join(), each);
    for (const each of entities) this.entities.set(each.id, each);
    if (old?.bottom !== bottom || old.sections.length !== sections.length) {
      this.world.add(chunk);
      return;
    }
    // Section by section, so that the meshes stay up until their successors come.
    for (const [at, section] of sections.entries()) {
      const { states, light } = old.sections[at];
      if (states !== section.states || light !== section.light) this.world.replaceSection(x, bottom + at, z, section);
    }
  }

  #release(key: number): void {
    const { blockEntities = [], entities = [] } = this.#held.get(key) ?? {};
    for (const { block } of blockEntities) this.blockEntities.delete(block.join());
    for (const { id } of entities) this.entities.delete(id);
    this.#held.delete(key);
  }
}
