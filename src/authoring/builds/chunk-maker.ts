import { AIR, FIRST_OPAQUE_FOREIGN, STATE_COUNT, STATE_LIMIT, type StateId } from '../../core/blocks/registry.ts';
import type { Build, BuildChunk, BuildSection, ChunkRead } from '../../formats/builds/build.ts';
import { type Chunk, compact, OPEN_SKY, type Section } from '../../world/chunk.ts';
import { ChunkMap } from '../../world/chunk-map.ts';
import { chunkKey, MAX_SECTION_Y, MIN_SECTION_Y, SECTION_VOLUME } from '../../world/coordinates.ts';
import { lightChunk, tradeLight } from '../../world/light.ts';
import { columnBiomes } from './column-biomes.ts';
import type { ChunkReply, ChunkRequest, ChunkSettings, ShownChunk } from './shown-chunk.ts';
import { undrawnIn } from './undrawn.ts';

/** Enough for a ring of chunks round the widest view, as they are asked for nearest first. */
const MOST_KEPT = 512;
const MOST_BIOMES = 256;
const MOST_FOREIGN = STATE_LIMIT - FIRST_OPAQUE_FOREIGN - 1;
const BLOCK_LIGHT = 0x0f;
const AROUND = [-1, 0, 1].flatMap((dz) => [-1, 0, 1].map((dx) => [dx, dz] as const));

interface Made extends ShownChunk {
  readonly isLit: boolean;
}

/** Numbers names as they are met. Those that find no room share the first one's number. */
class Numbering {
  readonly #numbers = new Map<string, number>();
  readonly #most: number;
  #untold: string[] = [];

  constructor(most: number) {
    this.#most = most;
    this.of('');
  }

  of(name: string): number {
    if (!this.#numbers.has(name) && this.#numbers.size < this.#most) {
      this.#numbers.set(name, this.#numbers.size);
      this.#untold.push(name);
    }
    return this.#numbers.get(name) ?? 0;
  }

  takeNew(): string[] {
    const names = this.#untold;
    this.#untold = [];
    return names;
  }
}

function countStates(sections: readonly BuildSection[], foreign: readonly number[]): Map<StateId, number> {
  const counts = new Map<StateId, number>();
  function add(read: StateId, count: number): void {
    const state = read < STATE_COUNT ? read : STATE_COUNT + foreign[read - STATE_COUNT];
    if (state !== AIR) counts.set(state, (counts.get(state) ?? 0) + count);
  }
  for (const { states } of sections) {
    if (typeof states === 'number') add(states, SECTION_VOLUME);
    else {
      for (let start = 0, at = 1; at <= SECTION_VOLUME; at++) {
        if (at < SECTION_VOLUME && states[at] === states[start]) continue;
        add(states[start], at - start);
        start = at;
      }
    }
  }
  return counts;
}

/** The states of a section, without its layers above `cut`. It may change them in place. */
function cutAway(states: Section['states'], sectionY: number, cut: number): Section['states'] {
  const kept = cut + 1 - 16 * sectionY;
  if (kept >= 16 || states === AIR) return states;
  if (kept <= 0) return AIR;
  const cells = typeof states === 'number' ? new Uint16Array(SECTION_VOLUME).fill(states) : states;
  return compact(cells.fill(AIR, kept << 8));
}

function copyOf(chunk: Chunk, { hasSkylight }: ChunkSettings): Chunk {
  const mask = hasSkylight ? 0xff : BLOCK_LIGHT;
  const sections = chunk.sections.map(({ light, ...rest }) => ({
    ...rest,
    light: typeof light === 'number' ? light & mask : compact(light.map((cell) => cell & mask)),
  }));
  return { ...chunk, sections };
}

/** Turns what a build holds into chunks that can be drawn. One request at a time. */
export class ChunkMaker {
  readonly #build: Pick<Build, 'info' | 'chunk'>;
  readonly #biomes = new Numbering(MOST_BIOMES);
  readonly #foreign = new Numbering(MOST_FOREIGN);
  /** Chunks whose light is computed, and those round them, the last used last. */
  readonly #kept = new Map<number, Made>();
  #lit = new ChunkMap();
  #keptFor = '';

  constructor(build: Pick<Build, 'info' | 'chunk'>) {
    this.#build = build;
  }

  get keptCount(): number {
    return this.#kept.size;
  }

  async make({ settings, places }: ChunkRequest): Promise<ChunkReply> {
    const keptFor = JSON.stringify(settings);
    if (keptFor !== this.#keptFor) {
      this.#kept.clear();
      this.#lit = new ChunkMap();
      this.#keptFor = keptFor;
    }
    const made = await this.#load(places, settings);
    const unlit = made.filter(({ isLit }) => !isLit);
    const around = unlit.flatMap(({ chunk }) => AROUND.map(([dx, dz]) => [chunk.x + dx, chunk.z + dz] as const));
    for (const each of await this.#load(around, settings, made)) this.#keep(each);
    const chunks = made.map((each) => ({ ...each, chunk: copyOf(each.chunk, settings) }));
    for (const [key, { chunk }] of this.#kept) {
      if (this.#kept.size <= MOST_KEPT) break;
      this.#kept.delete(key);
      this.#lit.remove(chunk.x, chunk.z);
    }
    return { chunks, biomes: this.#biomes.takeNew(), foreign: this.#foreign.takeNew() };
  }

  /** Each place once. */
  #load(places: ChunkRequest['places'], settings: ChunkSettings, atHand: readonly Made[] = []): Promise<Made[]> {
    const distinct = new Map(places.map((place) => [chunkKey(...place), place]));
    return Promise.all(
      Array.from(distinct, async ([key, [x, z]]) => {
        const known = this.#kept.get(key) ?? atHand.find(({ chunk }) => chunk.x === x && chunk.z === z);
        return known ?? this.#convert(x, z, await this.#build.chunk(settings.dimension, x, z), settings);
      }),
    );
  }

  #keep(made: Made): void {
    const { chunk } = made;
    const key = chunkKey(chunk.x, chunk.z);
    const isNew = !this.#kept.delete(key);
    this.#kept.set(key, made);
    if (!isNew) return;
    this.#lit.add(chunk);
    (made.isLit ? tradeLight : lightChunk)(this.#lit, chunk);
  }

  #convert(x: number, z: number, { chunk: read, faults }: ChunkRead, settings: ChunkSettings): Made {
    const { cut = Infinity, seeThrough } = settings;
    const { size } = this.#build.info;
    const { sections: stored = [], unknown = [], blockEntities = [], entities = [] }: Partial<BuildChunk> = read ?? {};
    // The air round a single file takes its lamps' light. That beside a world is open sky.
    const isLit = read ? read.isLit && cut === Infinity : !size;
    const foreign = unknown.map(({ state }) => this.#foreign.of(state));
    const lent = foreign.map((at) => at + (seeThrough.includes(at) ? STATE_COUNT : FIRST_OPAQUE_FOREIGN));
    const lend = (state: StateId): StateId => (state < STATE_COUNT ? state : lent[state - STATE_COUNT]);
    const counts = countStates(stored, foreign);
    const filled = stored.filter(({ states }) => states !== AIR).map(({ y }) => y);
    const indices = read?.biomes.map((name) => this.#biomes.of(name)) ?? [];
    const { surface, bySection } = columnBiomes(stored, indices);

    const bottom = Math.min(MIN_SECTION_Y, ...filled);
    const top = Math.max(MAX_SECTION_Y, size ? size[1] >> 4 : 0, ...filled);
    const first = stored[0]?.y ?? bottom;
    const sections = Array.from({ length: top - bottom + 1 }, (_, at): Section => {
      const y = bottom + at;
      const { states = AIR, light = y < first ? 0 : (read?.lightAbove ?? OPEN_SKY) } = stored[y - first] ?? {};
      const own = typeof states === 'number' ? lend(states) : lent.length > 0 ? states.map(lend) : states;
      return { states: cutAway(own, y, cut), light: isLit ? light : 0, biomes: bySection.get(y) };
    });
    return {
      chunk: { x, z, bottom, sections, biomes: surface },
      blockEntities: blockEntities.filter(({ block }) => block[1] <= cut),
      entities: entities.filter(({ pose }) => pose.y < cut + 1),
      span: filled.length > 0 ? [16 * filled[0], 16 * filled[filled.length - 1] + 15] : undefined,
      counts,
      undrawn: undrawnIn({ blockEntities, entities }),
      faults,
      isLit,
    };
  }
}
