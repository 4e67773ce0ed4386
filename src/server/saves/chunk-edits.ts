import * as v from 'valibot';
import { cellIndex, MAX_Y, MIN_Y, type Vec3 } from '../../world/coordinates.ts';

/** The names of the states that were put into a chunk, by `cellOfChunk`. The terrain under them is never stored. */
export type ChunkEdits = Map<number, string>;

const CELLS = (MAX_Y - MIN_Y + 1) * 256;
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Each run is its first cell, its length and an index into the palette. */
const RECORD = v.pipe(
  v.object({ palette: v.array(v.string()), runs: v.array(v.tuple([count, count, count])) }),
  v.check(({ palette, runs }) =>
    runs.every(([first, length, index]) => first + length <= CELLS && index < palette.length),
  ),
);

export function cellOfChunk([x, y, z]: Vec3): number {
  return ((y - MIN_Y) << 8) | cellIndex(x, 0, z);
}

/** x and z are within the chunk. */
export function positionOfCell(cell: number): Vec3 {
  return [cell & 15, (cell >> 8) + MIN_Y, (cell >> 4) & 15];
}

export function isChunkRecord(record: unknown): boolean {
  return v.is(RECORD, record);
}

/** Throws if the record is damaged. */
export function decodeEdits(record: unknown): ChunkEdits {
  const edits: ChunkEdits = new Map();
  if (record === undefined) return edits;
  const { palette, runs } = v.parse(RECORD, record);
  for (const [first, length, index] of runs) {
    for (let cell = first; cell < first + length; cell++) edits.set(cell, palette[index]);
  }
  return edits;
}

/** A record with these edits on top of its own. */
export function withEdits(record: unknown, newer: ChunkEdits): v.InferOutput<typeof RECORD> {
  const indices = new Map<string, number>();
  const runs: [number, number, number][] = [];
  for (const [cell, name] of [...new Map([...decodeEdits(record), ...newer])].sort(([a], [b]) => a - b)) {
    const index = indices.get(name) ?? indices.size;
    indices.set(name, index);
    const run = runs.at(-1);
    if (run && run[0] + run[1] === cell && run[2] === index) run[1]++;
    else runs.push([cell, 1, index]);
  }
  return { palette: [...indices.keys()], runs };
}
