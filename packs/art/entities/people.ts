import { ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { LEATHER, WHITE } from './hides.ts';
import type { ModelPainter } from './model-sheet.ts';
import { isUpright, onFront } from './sheet.ts';

/** `hairline` is the lowest row of hair at the back of the head. */
type Outfit = readonly [skin: Color, hair: Color, hairline: number, shirt: Color, trousers: Color, scarf: Color];

const OUTFITS: Readonly<Record<string, Outfit>> = {
  steve: [0xc98f66, 0x3b2a22, 2, 0xc9973a, 0x46566e, 0xb5402f],
  alex: [0x9a6446, 0x2a2433, 0, 0x8a5aa8, 0x3f5d52, 0xe8d9a8],
  ari: [0xe8b894, 0x8a4a28, 1, 0x3f8a84, 0x54463c, 0xe8c860],
  efe: [0x7a4c34, 0x1f1c22, 3, 0xd8d0bc, 0x7c3a34, 0x3a78b0],
  kai: [0xdca878, 0xd8bc68, 2, 0x4c64a8, 0x3a3a44, 0xe8e4dc],
  makena: [0x5f3c2a, 0x241c1c, 0, 0xd8743a, 0x35484c, 0x58a060],
  noor: [0xb8805a, 0x4a2c20, 1, 0x6a9440, 0x5a4c6c, 0xd88ca0],
  sunny: [0xf0c4a0, 0x38343c, 3, 0xc04848, 0x6a6250, 0x38343c],
  zuri: [0x8a5838, 0xb0aca8, 2, 0x5c5c68, 0x8a6a3c, 0xe0a030],
};

/** A default skin, by its name. */
export function person(name: string): ModelPainter {
  const [skin, hair, hairline, shirt, trousers, scarf] = OUTFITS[name];
  const face = grid(
    'dedddedd ddcd33dc c333333c 3cc33cc3 3wD33Dw3 33322333 33211233 23333332',
    skin,
    hair,
    0x4a3320,
    WHITE,
  );
  return (texel) => {
    const { part, side, x, y, z } = texel;
    if (texel.isOuter) {
      const hangs = y >= 10 || (side === 'front' && x === 5 && y >= 6);
      return part === 'jacket' && isUpright(texel) && hangs ? ink(scarf, (x + y) % 2 ? 0.4 : -0.3) : undefined;
    }
    if (part === 'head') {
      const isHair = side !== 'bottom' && y >= (z < 3 ? hairline : z < 6 ? 4 : 6);
      return onFront(texel, face) ?? ink(isHair ? hair : skin);
    }
    if (part.endsWith('leg')) return y < 3 ? ink(LEATHER, y === 2 ? 1 : 0) : ink(trousers);
    if (part.endsWith('arm')) return y < 5 ? ink(skin) : ink(shirt, y === 5 ? 1.2 : 0);
    if (y === 2) return side === 'front' && (x === 3 || x === 4) ? ink(0xe0b445) : ink(LEATHER);
    return ink(shirt, side === 'front' && x === 3 && y % 2 ? -1.5 : 0);
  };
}
