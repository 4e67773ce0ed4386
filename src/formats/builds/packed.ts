import type { Plain } from '../nbt/plain-nbt.ts';
import { Damage } from './faults.ts';

/** The bits that tell this many entries apart. */
export const bitsFor = (entries: number): number => (entries > 1 ? 32 - Math.clz32(entries - 1) : 0);

function outOfPalette(index: number): Damage {
  return new Damage(`it names entry ${index}, which its palette lacks`);
}

/**
 * Fills `cells` with the palette's entries that the longs name, low bits first. If `padded`, no index runs from one
 * long into the next.
 */
export function unpackLongs<Cells extends Uint8Array | Uint16Array>(
  longs: Plain | undefined,
  { bits, padded }: { readonly bits: number; readonly padded: boolean },
  palette: readonly number[],
  cells: Cells,
): Cells {
  const perLong = padded ? Math.floor(64 / bits) : 64 / bits;
  const needed = Math.ceil(padded ? cells.length / perLong : (cells.length * bits) / 64);
  const given = longs instanceof DataView ? longs.byteLength / 8 : 0;
  if (!(longs instanceof DataView) || given < needed || (padded && given > needed)) {
    throw new Damage(`it has ${given} longs of data where its palette calls for ${needed}`);
  }
  const mask = 2 ** bits - 1;
  for (let cell = 0, bit = 0; cell < cells.length; cell++, bit += bits) {
    if (padded && (bit & 63) + bits > 64) bit = (bit | 63) + 1;
    // A long's low half is its second.
    const word = bit >>> 5;
    const shift = bit & 31;
    let index = longs.getUint32(4 * (word ^ 1)) >>> shift;
    if (shift + bits > 32) index |= longs.getUint32(4 * ((word + 1) ^ 1)) << (32 - shift);
    index &= mask;
    if (index >= palette.length) throw outOfPalette(index);
    cells[cell] = palette[index];
  }
  return cells;
}

/** The same for varints: seven bits a byte, the low ones first. */
export function unpackVarints(
  data: Plain | undefined,
  palette: ReadonlyMap<number, number>,
  count: number,
): Uint16Array {
  const short = (): Damage => new Damage(`its data is too short for ${count} cells`);
  if (!(data instanceof Uint8Array) || data.length < count) throw short();
  const cells = new Uint16Array(count);
  let [last, entry]: (number | undefined)[] = [];
  for (let cell = 0, at = 0; cell < count; cell++) {
    let index = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) {
      if (at === data.length) throw short();
      byte = data[at++];
      index |= (byte & 127) << shift;
    }
    if (index !== last) {
      entry = palette.get(index);
      last = index;
    }
    if (entry === undefined) throw outOfPalette(index);
    cells[cell] = entry;
  }
  return cells;
}
