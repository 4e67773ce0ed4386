import type { ServerMessage } from '../protocol/messages.ts';
import { packSections } from '../protocol/sections.ts';
import type { Chunk } from '../world/chunk.ts';
import {
  type ChunkOffset,
  chunkCoordinate,
  chunkKey,
  isStreamed,
  streamedOffsets,
  type Vec3,
} from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { Level } from './level.ts';

/** The chunks that one client has been sent, and those that it is still owed. */
export class ChunkFeed {
  #level: Level;
  readonly #send: (message: ServerMessage) => void;
  readonly #sent = new Map<number, Pick<Chunk, 'x' | 'z'>>();
  #centre = { x: 0, z: 0 };
  #viewDistance = 0;
  #offsets: readonly ChunkOffset[] = [];
  /** The offsets before this one have been sent. */
  #nextOffset = 0;

  constructor(level: Level, send: (message: ServerMessage) => void) {
    this.#level = level;
    this.#send = send;
    this.restart();
  }

  /** Takes back all that was sent, and says which dimension comes. */
  restart(): void {
    const { dimension, terrain } = this.#level;
    for (const place of this.#sent.values()) this.#send({ type: 'unload', ...place });
    this.#sent.clear();
    this.#nextOffset = 0;
    this.#send({ type: 'biomes', biomes: terrain.biomes });
    this.#send({ type: 'dimension', dimension, isFlat: terrain.isFlat });
  }

  follow(level: Level, pose: Pose): void {
    if (level !== this.#level) {
      this.#level = level;
      this.restart();
    }
    const [x, z] = [pose.x, pose.z].map(chunkCoordinate);
    if (x === this.#centre.x && z === this.#centre.z) return;
    this.#centre = { x, z };
    this.#reviewChunks();
  }

  setViewDistance(viewDistance: number): void {
    this.#viewDistance = viewDistance;
    this.#offsets = streamedOffsets(viewDistance);
    this.#reviewChunks();
  }

  /** Whether a chunk is in view, or at most `margin` chunks beyond those that are streamed. */
  isNear({ x, z }: Pick<Chunk, 'x' | 'z'>, margin: number): boolean {
    return isStreamed(x - this.#centre.x, z - this.#centre.z, this.#viewDistance + margin);
  }

  /** Sends the nearest chunk that the client lacks. False if it lacks none. */
  sendNextChunk(): boolean {
    for (; this.#nextOffset < this.#offsets.length; this.#nextOffset++) {
      const [dx, dz] = this.#offsets[this.#nextOffset];
      const [x, z] = [this.#centre.x + dx, this.#centre.z + dz];
      if (this.#sent.has(chunkKey(x, z))) continue;
      const { sections, biomes } = this.#level.litChunk(x, z);
      this.#sent.set(chunkKey(x, z), { x, z });
      this.#send({ type: 'chunk', x, z, biomes, packed: packSections(sections) });
      return true;
    }
    return false;
  }

  sendSections(changed: readonly Vec3[]): void {
    const places = changed.filter(([x, , z]) => this.#sent.has(chunkKey(x, z)));
    if (places.length === 0) return;
    const sections = places.flatMap((place) => this.#level.loaded.section(...place) ?? []);
    this.#send({ type: 'sections', places, packed: packSections(sections) });
  }

  #reviewChunks(): void {
    this.#nextOffset = 0;
    for (const [key, place] of this.#sent) {
      // The margin saves sending a row again each time that the player steps over one border and back.
      if (this.isNear(place, 1)) continue;
      this.#sent.delete(key);
      this.#send({ type: 'unload', ...place });
    }
  }
}
