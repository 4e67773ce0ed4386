import type { Atlas } from '../../assets/atlases/atlas.ts';
import { cellImage } from '../../assets/atlases/packed-rows.ts';
import type { RgbaImage } from '../../formats/image.ts';

const LONGEST_SIDE = 1024;

/** One page with each sprite's first cell. A large page is thinned out. */
export function pagePicture({ layout, sprites }: Atlas, page: number, longestSide = LONGEST_SIDE): RgbaImage {
  const step = Math.ceil(Math.max(layout.width, layout.height) / longestSide);
  const [width, height] = [Math.ceil(layout.width / step), Math.ceil(layout.height / step)];
  const pixels = new Uint32Array(width * height);
  for (const [id, slot] of layout.slots) {
    const sprite = slot.page === page && sprites.get(id);
    if (!sprite) continue;
    const cell = cellImage(sprite, 0);
    for (let y = Math.ceil(slot.y / step); y * step < slot.y + slot.height; y++) {
      // A slot may be smaller than its sprite.
      const row = Math.floor(((y * step - slot.y) * cell.height) / slot.height) * cell.width;
      for (let x = Math.ceil(slot.x / step); x * step < slot.x + slot.width; x++) {
        pixels[y * width + x] = cell.pixels[row + Math.floor(((x * step - slot.x) * cell.width) / slot.width)];
      }
    }
  }
  return { width, height, pixels };
}
