import type { BlockEntityTextures } from '../../assets/entities/block-entities.ts';
import { blockPieces, hasBlockEntityModel } from '../../assets/entities/blocks.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { cellOf } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { MAX_SECTION_Y, MIN_SECTION_Y, SECTION_VOLUME, sectionKey, type Vec3 } from '../../world/coordinates.ts';
import { drawInWorld } from '../entities/draw-mesh.ts';
import { ModelMesh, type PlacedModel } from '../entities/model-mesh.ts';
import type { BlockEntity, Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';

/** A section that holds block entities. */
interface Entry {
  readonly origin: Vec3;
  readonly cells: readonly number[];
  mesh?: ModelMesh;
}

const HAS_MODEL = new Uint8Array(STATE_COUNT).map((_, state) => Number(hasBlockEntityModel(state)));

const BARRIER = stateOf('barrier');

function offsetOf(cell: number): Vec3 {
  return [cell & 15, cell >> 8, (cell >> 4) & 15];
}

function blockAt([x, y, z]: Vec3, cell: number): Vec3 {
  const [dx, dy, dz] = offsetOf(cell);
  return [x + dx, y + dy, z + dz];
}

/** Draws the blocks whose geometry is built in, with a mesh for each section. */
export class BlockEntityLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  readonly #renderer: Renderer;
  /** As of the last frame. */
  readonly #known = new Map<string, BlockEntity>();
  readonly #entries = new Map<number, Entry>();
  #world: ClientWorld | undefined;
  #unsubscribe: (() => void) | undefined;
  #textures: BlockEntityTextures | undefined;
  #changed = false;
  #showsAnimation = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  useTextures(textures: BlockEntityTextures): void {
    if (textures === this.#textures) return;
    this.#textures = textures;
    this.restore();
    this.#changed ||= this.#entries.size > 0;
  }

  update({ world, blockEntities }: Frame, animated: boolean): boolean {
    const outdated = this.#follow(blockEntities);
    if (world !== this.#world) this.#enter(world);
    else for (const [x, y, z] of outdated) if (this.#entries.has(sectionKey(x, y, z))) this.#scan(x, y, z);
    const changed = this.#changed || (animated && this.#showsAnimation);
    this.#changed = false;
    return changed;
  }

  restore(): void {
    for (const entry of this.#entries.values()) {
      entry.mesh?.dispose();
      entry.mesh = undefined;
    }
  }

  /** Returns the sections whose block entities have changed. */
  #follow(blockEntities: Frame['blockEntities']): Iterable<Vec3> {
    const sections = new Map<number, Vec3>();
    const touch = ({ block: [x, y, z] }: BlockEntity): unknown =>
      sections.set(sectionKey(x >> 4, y >> 4, z >> 4), [x >> 4, y >> 4, z >> 4]);
    for (const [key, known] of this.#known) if (!blockEntities.has(key) && this.#known.delete(key)) touch(known);
    for (const [key, blockEntity] of blockEntities) {
      if (this.#known.get(key) !== blockEntity) touch(blockEntity);
      this.#known.set(key, blockEntity);
    }
    return sections.values();
  }

  #enter(world: ClientWorld): void {
    this.#unsubscribe?.();
    for (const key of this.#entries.keys()) this.#drop(key);
    this.#world = world;
    this.#unsubscribe = world.subscribe({
      sectionChanged: (x, y, z) => this.#scan(x, y, z),
      chunkUnloaded: (x, z) => {
        for (let y = MIN_SECTION_Y; y <= MAX_SECTION_Y; y++) this.#drop(sectionKey(x, y, z));
      },
    });
  }

  #drop(key: number): void {
    this.#entries.get(key)?.mesh?.dispose();
    if (this.#entries.delete(key)) this.#changed = true;
  }

  #scan(x: number, y: number, z: number): void {
    this.#drop(sectionKey(x, y, z));
    const states = this.#world?.section(x, y, z)?.states ?? 0;
    if (typeof states === 'number' && !HAS_MODEL[states]) return;
    const origin: Vec3 = [x * 16, y * 16, z * 16];
    const cells: number[] = [];
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const state = cellOf(states, cell);
      if (HAS_MODEL[state] || (state === BARRIER && this.#known.has(blockAt(origin, cell).join()))) cells.push(cell);
    }
    if (cells.length === 0) return;
    this.#entries.set(sectionKey(x, y, z), { origin, cells });
    this.#changed = true;
  }

  #draw(context: PassContext): void {
    if (!this.#textures) return;
    this.#showsAnimation = false;
    for (const entry of this.#entries.values()) {
      if (!entry.mesh || entry.mesh.outdated) {
        entry.mesh?.dispose();
        entry.mesh = new ModelMesh(
          context.gl,
          this.#renderer.resources,
          this.#modelsOf(entry, this.#textures, context),
        );
      }
      if (drawInWorld(context, entry.mesh, entry.origin) && entry.mesh.animated) this.#showsAnimation = true;
    }
  }

  #modelsOf({ origin, cells }: Entry, textures: BlockEntityTextures, { frame, lightAt }: PassContext): PlacedModel[] {
    const looks = new Map<string, Piece[]>();
    return cells.map((cell) => {
      const block = blockAt(origin, cell);
      const [state, known] = [frame.world.getState(...block), this.#known.get(block.join())];
      const key = JSON.stringify([state, known?.data]);
      const pieces = looks.get(key) ?? blockPieces(state, known?.data, textures);
      looks.set(key, pieces);
      return { pieces: known?.pieces ?? pieces, offset: offsetOf(cell), light: lightAt(block) };
    });
  }
}
