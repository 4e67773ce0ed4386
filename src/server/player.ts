import type { ServerMessage, Stance } from '../protocol/messages.ts';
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
import type { WorldSave } from './saves/world-save.ts';

/** The server's end of its line to a client. */
export interface Connection {
  /** The player's place is saved under this name. */
  readonly name: string;
  send(message: ServerMessage): void;
}

/** A connected player, and what their client has been sent of the world. */
export class Player {
  readonly connection: Connection;
  readonly #level: Level;
  readonly #save: WorldSave;
  readonly #sent = new Map<number, Pick<Chunk, 'x' | 'z'>>();
  #stance: Stance;
  #teleports = 0;
  #viewDistance = 0;
  #offsets: readonly ChunkOffset[] = [];
  /** The offsets before this one have been sent. */
  #nextOffset = 0;

  constructor(connection: Connection, level: Level, save: WorldSave, stance: Stance) {
    this.connection = connection;
    this.#level = level;
    this.#save = save;
    this.#stance = stance;
    this.#sendStance();
  }

  get pose(): Pose {
    return this.#stance.pose;
  }

  /** A move that the client made before it saw the last teleport is stale. */
  move(stance: Stance, teleportsSeen: number): void {
    if (teleportsSeen === this.#teleports) this.#take(stance);
  }

  teleport(pose: Pose): void {
    this.#take({ ...this.#stance, pose });
    this.#sendStance();
  }

  setViewDistance(viewDistance: number): void {
    this.#viewDistance = viewDistance;
    this.#offsets = streamedOffsets(viewDistance);
    this.#reviewChunks();
  }

  /** Whether a chunk is in view, or at most `margin` chunks beyond those that are streamed. */
  isNear({ x, z }: Pick<Chunk, 'x' | 'z'>, margin: number): boolean {
    return isStreamed(x - chunkCoordinate(this.pose.x), z - chunkCoordinate(this.pose.z), this.#viewDistance + margin);
  }

  /** Sends the nearest chunk that the client lacks. False if it lacks none. */
  sendNextChunk(): boolean {
    for (; this.#nextOffset < this.#offsets.length; this.#nextOffset++) {
      const [dx, dz] = this.#offsets[this.#nextOffset];
      const [x, z] = [chunkCoordinate(this.pose.x) + dx, chunkCoordinate(this.pose.z) + dz];
      if (this.#sent.has(chunkKey(x, z))) continue;
      const { sections, biomes } = this.#level.litChunk(x, z);
      this.#sent.set(chunkKey(x, z), { x, z });
      this.connection.send({ type: 'chunk', x, z, biomes, packed: packSections(sections) });
      return true;
    }
    return false;
  }

  sendSections(changed: readonly Vec3[]): void {
    const places = changed.filter(([x, , z]) => this.#sent.has(chunkKey(x, z)));
    if (places.length === 0) return;
    const sections = places.flatMap((place) => this.#level.loaded.section(...place) ?? []);
    this.connection.send({ type: 'sections', places, packed: packSections(sections) });
  }

  #sendStance(): void {
    this.#teleports++;
    this.connection.send({ type: 'stance', stance: this.#stance });
  }

  #take(stance: Stance): void {
    const crossed = (['x', 'z'] as const).some(
      (axis) => chunkCoordinate(stance.pose[axis]) !== chunkCoordinate(this.pose[axis]),
    );
    this.#stance = stance;
    this.#save.changeStance(this.connection.name, stance);
    if (crossed) this.#reviewChunks();
  }

  #reviewChunks(): void {
    this.#nextOffset = 0;
    for (const [key, place] of this.#sent) {
      // The margin saves sending a row again each time that the player steps over one border and back.
      if (this.isNear(place, 1)) continue;
      this.#sent.delete(key);
      this.connection.send({ type: 'unload', ...place });
    }
  }
}
