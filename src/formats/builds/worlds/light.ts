import type { Plain } from '../../nbt/plain-nbt.ts';
import { SECTION_CELLS } from '../block-at.ts';
import { compacted, type DraftSection } from '../sections.ts';

const LAYER_BYTES = 128;
const NO_LIGHT = new Uint8Array(SECTION_CELLS / 2);
const FULL_LIGHT = new Uint8Array(LAYER_BYTES).fill(255);
export const OPEN_SKY = 0xf0;

/** Two cells a byte, the even one in the low bits. */
export const nibblesIn = (value: Plain | undefined): Uint8Array | undefined =>
  value instanceof Uint8Array && value.length === NO_LIGHT.length ? value : undefined;

export interface StoredLight {
  readonly sky?: Uint8Array;
  readonly block?: Uint8Array;
}

/** Sky light that is not stored is that of the lowest layer of the next section above that has some. */
export function addLight(sections: readonly DraftSection[], stored: readonly StoredLight[], hasSky: boolean): void {
  let above: Uint8Array = hasSky ? FULL_LIGHT : NO_LIGHT;
  for (let index = sections.length - 1; index >= 0; index--) {
    const { sky, block = NO_LIGHT } = stored[index];
    if (!sky && block === NO_LIGHT && (above === FULL_LIGHT || above === NO_LIGHT)) {
      sections[index].light = hasSky ? OPEN_SKY : 0;
      continue;
    }
    above = sky ?? above;
    const mask = (sky ? sky.length : LAYER_BYTES) - 1;
    const light = new Uint8Array(SECTION_CELLS);
    for (let at = 0; at < block.length; at++) {
      light[2 * at] = (above[at & mask] << 4) | (block[at] & 15);
      light[2 * at + 1] = (above[at & mask] & 0xf0) | (block[at] >> 4);
    }
    sections[index].light = compacted(light);
  }
}
