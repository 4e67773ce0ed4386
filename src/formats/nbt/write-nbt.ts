import { isCompound, isList, type Nbt, type NbtCompound } from './nbt.ts';
import { TAG_TYPES } from './nbt-cursor.ts';

const WIDTHS = { byte: 1, short: 2, int: 4, long: 8, byte_array: 1, int_array: 4, long_array: 8 };

/** Big-endian and not compressed. A list's items must be of one type. */
export function writeNbt(root: NbtCompound): Uint8Array {
  return Uint8Array.from(named('', root));
}

function named(name: string, nbt: Nbt): number[] {
  return [typeOf(nbt), ...payload(name), ...payload(nbt)];
}

function typeOf(nbt: Nbt): number {
  if (typeof nbt !== 'object') return TAG_TYPES.indexOf(typeof nbt === 'string' ? 'string' : 'byte');
  return TAG_TYPES.indexOf(isList(nbt) ? 'list' : isCompound(nbt) ? 'compound' : nbt.type);
}

function payload(nbt: Nbt): number[] {
  if (typeof nbt === 'boolean') return [Number(nbt)];
  if (typeof nbt === 'string') {
    const bytes = nbt.split('').flatMap((unit) => modifiedUtf8(unit.charCodeAt(0)));
    return [...integer(bytes.length, 2), ...bytes];
  }
  if (isList(nbt)) return [nbt.length > 0 ? typeOf(nbt[0]) : 0, ...integer(nbt.length, 4), ...nbt.flatMap(payload)];
  if (isCompound(nbt)) return [...[...nbt].flatMap(([name, value]) => named(name, value)), 0];
  if ('values' in nbt) {
    return [...integer(nbt.values.length, 4), ...nbt.values.flatMap((value) => integer(value, WIDTHS[nbt.type]))];
  }
  if (nbt.type === 'float') return integer(new Uint32Array(Float32Array.of(nbt.value).buffer)[0], 4);
  if (nbt.type === 'double') return integer(new BigUint64Array(Float64Array.of(nbt.value).buffer)[0], 8);
  return integer(nbt.value, WIDTHS[nbt.type]);
}

function integer(value: number | bigint, width: number): number[] {
  return Array.from({ length: width }, (_, at) => Number((BigInt(value) >> BigInt(8 * (width - 1 - at))) & 0xffn));
}

function modifiedUtf8(unit: number): number[] {
  if (unit > 0 && unit < 0x80) return [unit];
  const last = 0x80 | (unit & 0x3f);
  return unit < 0x800 ? [0xc0 | (unit >> 6), last] : [0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), last];
}
