import { mat4 } from 'gl-matrix';
import type { BlockEntityTextures } from '../../assets/entities/block-entities.ts';
import { blockPieces, hasBlockEntityModel } from '../../assets/entities/blocks.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { cellOf } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { MAX_SECTION_Y, MIN_SECTION_Y, SECTION_VOLUME, sectionKey, type Vec3 } from '../../world/coordinates.ts';
import type { BlockEntity, Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import { ModelBatches } from '../models/model-batches.ts';
import { lightAt, type PassContext } from '../passes/pass.ts';
import { entitySpace } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import { relativeTo } from '../view.ts';

/** A section that holds block entities. */
interface Entry {
  readonly origin: Vec3;
  readonly cells: readonly number[];
  models?: readonly { readonly block: Vec3; readonly pieces: readonly Piece[] }[];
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

/** Draws the blocks whose geometry is built in. */
export class BlockEntityLayer implements Layer {
  readonly passes = { entities: (context: PassContext) => this.#draw(context) };
  readonly #batches: ModelBatches;
  /** As of the last frame. */
  readonly #known = new Map<string, BlockEntity>();
  readonly #entries = new Map<number, Entry>();
  #world: ClientWorld | undefined;
  #unsubscribe: (() => void) | undefined;
  #textures: BlockEntityTextures | undefined;
  #changed = false;

  constructor(renderer: Renderer) {
    this.#batches = new ModelBatches(renderer.gl, renderer.resources);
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
    const changed = this.#changed || (animated && this.#batches.animated);
    this.#changed = false;
    return changed;
  }

  restore(): void {
    for (const entry of this.#entries.values()) entry.models = undefined;
    this.#batches.dispose();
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
    const textures = this.#textures;
    if (!textures) return;
    const { matrix, uniforms } = entitySpace(context);
    this.#batches.build(matrix, () => {
      for (const entry of this.#entries.values()) {
        entry.models ??= this.#modelsOf(entry, textures, context);
        for (const { block, pieces } of entry.models) {
          const place = mat4.fromTranslation(mat4.create(), relativeTo(block, context.list.view.eye));
          this.#batches.add(pieces, place, lightAt(context.frame.world, block));
        }
      }
    });
    this.#batches.draw(context, uniforms);
  }

  #modelsOf(
    { origin, cells }: Entry,
    textures: BlockEntityTextures,
    { frame }: PassContext,
  ): NonNullable<Entry['models']> {
    const looks = new Map<string, Piece[]>();
    return cells.map((cell) => {
      const block = blockAt(origin, cell);
      const [state, known] = [frame.world.getState(...block), this.#known.get(block.join())];
      const key = JSON.stringify([state, known?.data]);
      const pieces = looks.get(key) ?? blockPieces(state, known?.data, textures);
      looks.set(key, pieces);
      return { pieces: known?.pieces ?? pieces, block };
    });
  }
}
