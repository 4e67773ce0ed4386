import type { BlockLook } from '../../assets/block-entities/look.ts';
import { blockLook, isBlockEntity } from '../../assets/block-entities/looks.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import { STATE_LIMIT, type StateId } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { cellOf } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { SECTION_VOLUME, sectionKey, type Vec3 } from '../../world/coordinates.ts';
import type { BlockEntity, Frame } from '../frame.ts';

/** A block that is drawn by code. */
export interface Placed {
  readonly block: Vec3;
  readonly state: StateId;
  readonly entity: BlockEntity | undefined;
  /** The tick at which it was first seen. */
  readonly since: number;
  /** Made when first needed. */
  look?: BlockLook;
  /** Its look has asked about the blocks round it. */
  readsWorld?: boolean;
}

const IS_BLOCK_ENTITY = new Uint8Array(STATE_LIMIT).map((_, state) => Number(isBlockEntity(state)));
const BARRIER = stateOf('barrier');

/** Follows a world's block entities, and keeps their looks. */
export class PlacedBlocks {
  /** As of the last frame. */
  readonly #known = new Map<string, BlockEntity>();
  /** By section, then by cell. */
  readonly #sections = new Map<number, Map<number, Placed>>();
  readonly #unscanned = new Map<number, Vec3>();
  #world: ClientWorld | undefined;
  #unsubscribe: (() => void) | undefined;
  #assets: EntityAssets | undefined;
  #changed = false;

  *[Symbol.iterator](): Iterator<Placed> {
    for (const section of this.#sections.values()) yield* section.values();
  }

  /** Returns whether any may look different, by its light too. */
  update({ world, blockEntities, tick }: Frame, assets: EntityAssets | undefined): boolean {
    if (world !== this.#world) this.#enter(world);
    this.#follow(blockEntities);
    for (const section of this.#unscanned.values()) this.#scan(world, section, tick);
    const isNew = assets !== this.#assets;
    for (const placed of isNew || this.#unscanned.size > 0 ? this : []) {
      if (!isNew && !placed.readsWorld) continue;
      placed.look = undefined;
      this.#changed = true;
    }
    this.#unscanned.clear();
    this.#assets = assets;
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  lookOf(placed: Placed): BlockLook {
    const [world, assets] = [this.#world, this.#assets];
    if (placed.look || !world || !assets) return placed.look ?? {};
    const { block, state, entity, since } = placed;
    const near = (dx: number, dy: number, dz: number): StateId => {
      placed.readsWorld = true;
      return world.getState(block[0] + dx, block[1] + dy, block[2] + dz);
    };
    const site = { block, state, since, near, data: entity?.data, action: entity?.action };
    placed.look = entity?.pieces ? { still: entity.pieces } : blockLook(site, assets);
    return placed.look;
  }

  #follow(blockEntities: Frame['blockEntities']): void {
    const touch = ({ block: [x, y, z] }: BlockEntity): void => this.#outdate(x >> 4, y >> 4, z >> 4);
    for (const [key, known] of this.#known) if (!blockEntities.has(key) && this.#known.delete(key)) touch(known);
    for (const [key, blockEntity] of blockEntities) {
      if (this.#known.get(key) !== blockEntity) touch(blockEntity);
      this.#known.set(key, blockEntity);
    }
  }

  #outdate(x: number, y: number, z: number): void {
    this.#unscanned.set(sectionKey(x, y, z), [x, y, z]);
  }

  #enter(world: ClientWorld): void {
    this.#unsubscribe?.();
    this.#sections.clear();
    this.#unscanned.clear();
    this.#changed = true;
    this.#world = world;
    this.#unsubscribe = world.subscribe({
      sectionChanged: (x, y, z) => this.#outdate(x, y, z),
      chunkUnloaded: (x, z) => {
        for (let y = world.lowest; y <= world.highest; y++) {
          this.#unscanned.delete(sectionKey(x, y, z));
          if (this.#sections.delete(sectionKey(x, y, z))) this.#changed = true;
        }
      },
    });
  }

  #scan(world: ClientWorld, [x, y, z]: Vec3, tick: number): void {
    const before = this.#sections.get(sectionKey(x, y, z));
    const states = world.section(x, y, z)?.states ?? 0;
    const found = new Map<number, Placed>();
    const cells = typeof states === 'number' && !IS_BLOCK_ENTITY[states] && states !== BARRIER ? 0 : SECTION_VOLUME;
    for (let cell = 0; cell < cells; cell++) {
      const state = cellOf(states, cell);
      if (!IS_BLOCK_ENTITY[state] && state !== BARRIER) continue;
      const block: Vec3 = [16 * x + (cell & 15), 16 * y + (cell >> 8), 16 * z + ((cell >> 4) & 15)];
      const [entity, old] = [this.#known.get(block.join()), before?.get(cell)];
      if (state === BARRIER && !entity?.pieces) continue;
      const isSame = old?.state === state && old.entity === entity;
      found.set(cell, isSame ? old : { block, state, entity, since: tick });
    }
    if (found.size > 0) this.#sections.set(sectionKey(x, y, z), found);
    else this.#sections.delete(sectionKey(x, y, z));
    this.#changed ||= before !== undefined || found.size > 0;
  }
}
