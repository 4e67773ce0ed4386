import type { Nbt, NbtArray, NbtCompound } from './nbt.ts';
import { NbtCursor, TAG_TYPES, WIDTHS } from './nbt-cursor.ts';

/**
 * Big-endian NBT, already inflated. Throws a `FaultError`.
 * The root's `skipped` keys are checked but left out, which is many times faster than building them.
 */
export function readNbt(bytes: Uint8Array, skipped: readonly string[] = []): NbtCompound {
  return new NbtReader(bytes).compound(1, skipped);
}

class NbtReader extends NbtCursor {
  compound(depth: number, skipped?: readonly string[]): NbtCompound {
    const compound = new Map<string, Nbt>();
    for (let type = this.byte(); type !== 0; type = this.byte()) {
      const key = this.string();
      if (skipped?.includes(key)) this.skip(type, depth);
      else compound.set(key, this.#value(type, depth));
    }
    return compound;
  }

  #value(code: number, depth: number): Nbt {
    this.check(code, depth);
    const type = TAG_TYPES[code];
    const view = this.view;
    switch (type) {
      case 'byte':
        return { type, value: view.getInt8(this.take(1)) };
      case 'short':
        return { type, value: view.getInt16(this.take(2)) };
      case 'int':
        return { type, value: view.getInt32(this.take(4)) };
      case 'long':
        return { type, value: view.getBigInt64(this.take(8)) };
      case 'float':
        return { type, value: view.getFloat32(this.take(4)) };
      case 'double':
        return { type, value: view.getFloat64(this.take(8)) };
      case 'string':
        return this.string();
      case 'list': {
        const itemType = this.byte();
        return Array.from({ length: this.count() }, () => this.#value(itemType, depth + 1));
      }
      case 'compound':
        return this.compound(depth + 1);
      default:
        return this.#array(type as NbtArray['type'], WIDTHS[code]);
    }
  }

  #array(type: NbtArray['type'], width: number): NbtArray {
    const values = Array.from({ length: this.count() }, () => {
      const at = this.take(width);
      if (width === 8) return this.view.getBigInt64(at);
      return BigInt(width === 4 ? this.view.getInt32(at) : this.view.getInt8(at));
    });
    return { type, values };
  }
}
