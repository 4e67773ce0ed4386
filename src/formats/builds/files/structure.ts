import { compoundIn, listIn, numberIn, type Plain, type PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Position } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { checkExtent, Damage, tooOld } from '../faults.ts';
import { floored, type Placed, positionIn } from '../placed.ts';
import { StateTable } from '../states.ts';
import { type Contents, indexIn, ORIGIN, volumeOf } from './contents.ts';

/** A structure's `blocks`, taken one by one as they are read: there may be millions, and its size may come after them. */
export class BlockList {
  /** x, y, z and the index in the palette, for each. */
  numbers = new Int32Array(4096);
  length = 0;
  readonly blockEntities: Placed[] = [];

  add(item: Plain): boolean {
    const { pos, state, nbt } = compoundIn(item);
    const at = positionIn(pos);
    if (!at) throw new Damage('one of its "blocks" has no position');
    if (this.length === this.numbers.length) {
      const full = this.numbers;
      this.numbers = new Int32Array(2 * full.length);
      this.numbers.set(full);
    }
    for (const part of at) this.numbers[this.length++] = part;
    this.numbers[this.length++] = numberIn(state);
    if (nbt) this.blockEntities.push({ at: floored(at), nbt: compoundIn(nbt) });
    return nbt !== undefined;
  }
}

const isInside = (size: Position, x: number, y: number, z: number): boolean =>
  x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];

/** Of several palettes, the first is taken. */
export function readStructure(root: PlainCompound, { numbers, length, blockEntities }: BlockList): Contents {
  // Only the first structures had a `version` in its place. Tools that write neither use today's names.
  const version = numberIn(root.DataVersion, root.version === undefined ? SINCE.release1_13 : 0);
  if (version < SINCE.namedBlocks) throw tooOld('a structure', 'Load it in a newer game, and save it again.');
  const size = floored(positionIn(root.size) ?? [-1, -1, -1]);
  if (size.some((side) => side < 0)) throw new Damage('its "size" is not three lengths');
  checkExtent(volumeOf(size), size[1]);
  const states = new StateTable(version);
  const palette = listIn(listIn(root.palettes)[0] ?? root.palette).map((entry) => states.numberOf(entry));
  const cells = new Uint16Array(volumeOf(size));
  for (let at = 0; at < length; at += 4) {
    const [x, y, z] = [numbers[at], numbers[at + 1], numbers[at + 2]];
    // As in the game, an entry that the palette lacks is air.
    if (isInside(size, x, y, z)) cells[indexIn(size, x, y, z)] = palette[numbers[at + 3]] ?? 0;
  }
  const entities = listIn(root.entities).flatMap((entity) => {
    const { pos, nbt } = compoundIn(entity);
    const at = positionIn(pos);
    return at ? { at, nbt: compoundIn(nbt) } : [];
  });
  const boxes = [{ corner: ORIGIN, size, cells }];
  return { format: 'structure', version, size, boxes, unknown: states.unknown, blockEntities, entities };
}
