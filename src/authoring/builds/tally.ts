import { STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import { chunkKey } from '../../world/coordinates.ts';
import type { ChunkReply } from './shown-chunk.ts';
import type { Undrawn } from './undrawn.ts';

/** A save whose every chunk is damaged must not fill the memory with saying so. */
const MOST_FAULTS = 500;

/** What has been found in a build so far. A chunk counts once, however often it is read. */
export class Tally {
  /** A mod's state counts as `STATE_COUNT` plus its place in `foreign`. */
  readonly counts = new Map<StateId, number>();
  readonly foreign: string[] = [];
  readonly biomes: Id[] = [];
  readonly undrawn = new Map<Undrawn, number>();
  readonly faults = new Set<string>();
  /** By dimension: the heights between which it has blocks. */
  readonly spans = new Map<Id, readonly [bottom: number, top: number]>();
  readonly #counted = new Map<Id, Set<number>>();

  add(dimension: Id, { chunks, biomes, foreign }: ChunkReply): void {
    this.biomes.push(...biomes);
    this.foreign.push(...foreign);
    const counted = this.#counted.get(dimension) ?? new Set();
    this.#counted.set(dimension, counted);
    for (const { chunk, counts, undrawn, span, faults } of chunks) {
      for (const { message } of faults) if (this.faults.size < MOST_FAULTS) this.faults.add(message);
      if ((!span && undrawn.length === 0) || counted.has(chunkKey(chunk.x, chunk.z))) continue;
      counted.add(chunkKey(chunk.x, chunk.z));
      for (const [state, count] of counts) this.counts.set(state, (this.counts.get(state) ?? 0) + count);
      for (const each of undrawn) this.undrawn.set(each, (this.undrawn.get(each) ?? 0) + 1);
      if (!span) continue;
      const [bottom, top] = this.spans.get(dimension) ?? span;
      this.spans.set(dimension, [Math.min(bottom, span[0]), Math.max(top, span[1])]);
    }
  }

  /** The blocks that the game lacks, each once, commonest first. */
  unknownBlocks(): [block: Id, count: number][] {
    const blocks = new Map<Id, number>();
    for (const [at, name] of this.foreign.entries()) {
      const [[block], count] = [name.split('['), this.counts.get(STATE_COUNT + at)];
      if (block && count) blocks.set(block, (blocks.get(block) ?? 0) + count);
    }
    return [...blocks].sort((a, b) => b[1] - a[1]);
  }
}
