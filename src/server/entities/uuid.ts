import type { Nbt } from '../../formats/nbt/nbt.ts';
import { numbersIn } from '../nbt/tags.ts';

function uuidOf(words: readonly number[]): string {
  const digits = words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function newUuid(): string {
  return uuidOf([...crypto.getRandomValues(new Uint32Array(4))]);
}

/** NBT has a UUID as four ints. */
export function uuidIn(nbt: Nbt | undefined): string | undefined {
  const words = numbersIn(nbt, 4);
  return words && uuidOf(words);
}

export function uuidTag(uuid: string): Nbt {
  const words = uuid.replaceAll('-', '').match(/[\da-f]{8}/g) ?? [];
  return { type: 'int_array', values: words.map((word) => BigInt.asIntN(32, BigInt(`0x${word}`))) };
}
