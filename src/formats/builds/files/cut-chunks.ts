import { AIR } from '../../../core/blocks/registry.ts';
import type { Id } from '../../../core/identifier.ts';
import { SECTION_CELLS } from '../block-at.ts';
import type { BuildChunk } from '../build.ts';
import { blockEntitiesOf, entitiesOf, type Placed } from '../placed.ts';
import { compacted, type DraftSection, gatherUnknown } from '../sections.ts';
import { isAir } from '../states.ts';
import { type Box, type Contents, indexIn } from './contents.ts';

const MOST_BIOMES = 256;

const clamped = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

/** What lies just outside the box, such as a painting on its outer wall, goes with the nearest chunk. */
function byChunk(placed: readonly Placed[], { size }: Contents): Map<string, Placed[]> {
  const groups = new Map<string, Placed[]>();
  for (const each of placed) {
    const key = [0, 2].map((axis) => Math.floor(clamped(each.at[axis], size[axis]) / 16)).join();
    const group = groups.get(key) ?? [];
    group.push(each);
    groups.set(key, group);
  }
  return groups;
}

function copyInto(layers: (Uint16Array | undefined)[], { corner, size, cells }: Box, left: number, back: number): void {
  const [x0, x1] = [Math.max(left, corner[0]), Math.min(left + 16, corner[0] + size[0])];
  const [z0, z1] = [Math.max(back, corner[2]), Math.min(back + 16, corner[2] + size[2])];
  if (x0 >= x1 || z0 >= z1) return;
  for (let y = corner[1]; y < corner[1] + size[1]; y++) {
    for (let z = z0; z < z1; z++) {
      let from = indexIn(size, x0 - corner[0], y - corner[1], z - corner[2]);
      const row = ((y & 15) << 8) | ((z & 15) << 4);
      for (let x = x0; x < x1; x++, from++) {
        if (cells[from] === AIR) continue;
        const layer = layers[y >> 4] ?? new Uint16Array(SECTION_CELLS);
        layers[y >> 4] = layer;
        layer[row | (x & 15)] = cells[from];
      }
    }
  }
}

/** Each cube takes the biome of its middle. Returns the names. */
function addBiomes(sections: readonly DraftSection[], { biomes }: Contents, left: number, back: number): Id[] {
  if (!biomes) return [];
  const { size, cells, names } = biomes;
  const used: Id[] = [];
  for (const section of sections) {
    const cubes = new Uint8Array(64).map((_, cube) => {
      const [x, y, z] = [left + 4 * (cube & 3), 16 * section.y + 4 * (cube >> 4), back + (cube & 12)];
      const name =
        names[cells[indexIn(size, clamped(x + 2, size[0]), clamped(y + 2, size[1]), clamped(z + 2, size[2]))]];
      if (!used.includes(name) && used.length < MOST_BIOMES) used.push(name);
      return Math.max(0, used.indexOf(name));
    });
    section.biomes = compacted(cubes);
  }
  return used;
}

export function countNonAir({ boxes }: Contents): number {
  let count = 0;
  for (const { cells } of boxes) for (let at = 0; at < cells.length; at++) if (!isAir(cells[at])) count++;
  return count;
}

/** Cuts a chunk out each time that it is asked for, so that only the file's cells are kept. Undefined outside its box. */
export function chunkCutter(contents: Contents): (x: number, z: number) => BuildChunk | undefined {
  const { size, boxes, version } = contents;
  const [blockEntities, entities] = [byChunk(contents.blockEntities, contents), byChunk(contents.entities, contents)];
  return (x, z) => {
    const [left, back, key] = [16 * x, 16 * z, `${x},${z}`];
    if (x < 0 || z < 0 || left >= size[0] || back >= size[2]) return undefined;
    const layers = new Array<Uint16Array | undefined>(Math.ceil(size[1] / 16)).fill(undefined);
    for (const box of boxes) copyInto(layers, box, left, back);
    const sections = layers.map((cells, y): DraftSection => ({ y, states: cells ? compacted(cells) : AIR, light: 0 }));
    const inside = blockEntities.get(key)?.filter(({ at }) => at[0] >> 4 === x && at[2] >> 4 === z);
    return {
      x,
      z,
      sections,
      isLit: false,
      lightAbove: 0,
      biomes: addBiomes(sections, contents, left, back),
      unknown: gatherUnknown(sections, contents.unknown),
      blockEntities: blockEntitiesOf(inside ?? [], sections, version),
      entities: entitiesOf(entities.get(key) ?? [], key, version),
    };
  };
}
