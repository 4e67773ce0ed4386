import { blockPieces, hasFixture } from '../../assets/entities/blocks.ts';
import type { FixtureKit } from '../../assets/entities/fixtures.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { STATE_COUNT } from '../../core/blocks/registry.ts';
import type { Json } from '../../core/item-stack.ts';
import { cellOf, type Section } from '../../world/chunk.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { MAX_SECTION_Y, MIN_SECTION_Y, SECTION_VOLUME, sectionKey, type Vec3 } from '../../world/coordinates.ts';
import { drawInWorld } from '../entities/draw-mesh.ts';
import { type Figure, FigureMesh } from '../entities/figure-mesh.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';

/** A section that holds block entities. */
interface Entry {
  readonly origin: Vec3;
  readonly cells: readonly number[];
  mesh?: FigureMesh;
}

const HAS_FIXTURE = new Uint8Array(STATE_COUNT).map((_, state) => Number(hasFixture(state)));

function fixtureCells(states: Section['states']): number[] {
  const cells: number[] = [];
  if (typeof states === 'number' && !HAS_FIXTURE[states]) return cells;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) if (HAS_FIXTURE[cellOf(states, cell)]) cells.push(cell);
  return cells;
}

/** Draws the blocks whose geometry is built in, with a mesh for each section. */
export class BlockEntityLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  readonly #renderer: Renderer;
  readonly #world: ClientWorld;
  readonly #dataAt: (block: Vec3) => Json | undefined;
  readonly #entries = new Map<number, Entry>();
  #kit: FixtureKit | undefined;
  #changed = false;
  #showsAnimation = false;

  constructor(renderer: Renderer, world: ClientWorld, dataAt: (block: Vec3) => Json | undefined) {
    this.#renderer = renderer;
    this.#world = world;
    this.#dataAt = dataAt;
    world.subscribe({
      sectionChanged: (x, y, z) => this.#scan(x, y, z),
      chunkUnloaded: (x, z) => {
        for (let y = MIN_SECTION_Y; y <= MAX_SECTION_Y; y++) this.#drop(sectionKey(x, y, z));
      },
    });
  }

  useKit(kit: FixtureKit): void {
    if (kit === this.#kit) return;
    this.#kit = kit;
    this.dispose();
    this.#changed ||= this.#entries.size > 0;
  }

  dataChanged([x, y, z]: Vec3): void {
    if (this.#entries.has(sectionKey(x >> 4, y >> 4, z >> 4))) this.#scan(x >> 4, y >> 4, z >> 4);
  }

  update(_frame: unknown, animated: boolean): boolean {
    const changed = this.#changed || (animated && this.#showsAnimation);
    this.#changed = false;
    return changed;
  }

  restore(): void {
    this.dispose();
  }

  dispose(): void {
    for (const entry of this.#entries.values()) {
      entry.mesh?.dispose();
      entry.mesh = undefined;
    }
  }

  #drop(key: number): void {
    this.#entries.get(key)?.mesh?.dispose();
    if (this.#entries.delete(key)) this.#changed = true;
  }

  #scan(x: number, y: number, z: number): void {
    this.#drop(sectionKey(x, y, z));
    const cells = fixtureCells(this.#world.section(x, y, z)?.states ?? 0);
    if (cells.length === 0) return;
    this.#entries.set(sectionKey(x, y, z), { origin: [x * 16, y * 16, z * 16], cells });
    this.#changed = true;
  }

  #draw(context: PassContext): void {
    if (!this.#kit) return;
    this.#showsAnimation = false;
    for (const entry of this.#entries.values()) {
      if (!entry.mesh || entry.mesh.outdated) {
        entry.mesh?.dispose();
        entry.mesh = new FigureMesh(context.gl, this.#renderer.resources, this.#figuresOf(entry, this.#kit, context));
      }
      if (drawInWorld(context, entry.mesh, entry.origin) && entry.mesh.animated) this.#showsAnimation = true;
    }
  }

  #figuresOf({ origin, cells }: Entry, kit: FixtureKit, { lightAt }: PassContext): Figure[] {
    const looks = new Map<string, Piece[]>();
    return cells.map((cell) => {
      const offset: Vec3 = [cell & 15, cell >> 8, (cell >> 4) & 15];
      const block: Vec3 = [origin[0] + offset[0], origin[1] + offset[1], origin[2] + offset[2]];
      const [state, data] = [this.#world.getState(...block), this.#dataAt(block)];
      const key = JSON.stringify([state, data]);
      const pieces = looks.get(key) ?? blockPieces(state, data, kit);
      looks.set(key, pieces);
      return { pieces, offset, light: lightAt(block) };
    });
  }
}
