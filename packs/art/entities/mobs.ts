import type { Skins } from '../../../src/assets/entities/skins.ts';
import { STONE, WOODS } from '../materials.ts';
import { ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { grainAt, isUpright, onFront, type Painter, plain } from './sheet.ts';

const DARK = 0x26222b;
const WHITE = 0xf2efe8;
const LEATHER = 0x5b3d28;
const BONE = 0xd8d2bd;
const PINK = 0xeba3a0;

interface Outfit {
  readonly skin: Color;
  readonly hair: Color;
  /** The lowest row of hair at the back of the head. */
  readonly hairline: number;
  readonly eyes: Color;
  readonly shirt: Color;
  readonly trousers: Color;
  readonly scarf?: Color;
}

function person({ skin, hair, hairline, eyes, shirt, trousers, scarf }: Outfit): Painter {
  const face = grid('dedddedd ddcd33dc c333333c 3cc33cc3 3wD33Dw3 33322333 33211233 23333332', skin, hair, eyes, WHITE);
  return (texel) => {
    const { part, box, side, x, y, z } = texel;
    if (box === 1) {
      const hangs = y >= 10 || (side === 'front' && x === 5 && y >= 6);
      return scarf && part === 'body' && isUpright(texel) && hangs ? ink(scarf, (x + y) % 2 ? 0.4 : -0.3) : undefined;
    }
    if (part === 'head') {
      const isHair = side !== 'bottom' && y >= (z < 3 ? hairline : z < 6 ? 4 : 6);
      return onFront(texel, face) ?? (isHair ? ink(hair, texel.grain * 0.5) : plain(skin, texel));
    }
    if (part.endsWith('Leg')) return y < 3 ? plain(LEATHER, texel, y === 2 ? 1 : 0) : plain(trousers, texel);
    if (part.endsWith('Arm')) return y < 5 ? plain(skin, texel) : plain(shirt, texel, y === 5 ? 1.2 : 0);
    if (y === 2) return side === 'front' && (x === 3 || x === 4) ? ink(0xe0b445) : ink(LEATHER);
    return plain(shirt, texel, side === 'front' && x === 3 && y % 2 ? -1.5 : 0);
  };
}

const CREEPER_FACE = grid('........ .33..33. .3d..d3. ..3..3.. ........ .3.33.3. .333333. ..3..3..', DARK, 0xf2d24a);
const creeper: Painter = (texel) => {
  const leaf = grainAt((texel.x + texel.z + (texel.y >> 1)) >> 1, texel.y >> 1);
  const moss =
    texel.part === 'legs' && texel.y < 2 ? ink(0x36552e, texel.x % 2) : ink(0x5da548, leaf + texel.grain * 0.3);
  return (texel.part === 'head' ? onFront(texel, CREEPER_FACE) : undefined) ?? moss;
};

const PIG_FACE = grid('AB....BA .B....B. .d....d. .3....3.', DARK, WHITE, PINK);
const pig: Painter = (texel) => {
  const { part, box, y } = texel;
  if (part === 'head' && box === 1)
    return onFront(texel, grid('dddd 2dd2 cccc', 0x7c3f48, 0xe58a90)) ?? ink(0xe58a90, -1);
  if (part === 'legs' && y === 0) return ink(0x7c5650);
  const isMuddy = part === 'body' && grainAt((texel.x + texel.z) >> 2, y >> 2) > 0 && texel.inset > 1;
  return (part === 'head' ? onFront(texel, PIG_FACE) : undefined) ?? plain(PINK, texel, isMuddy ? -1 : 0);
};

const COW_FACE = grid('..dddd.. ...dd... .3.dd.3. .3.dd.3. ..dddd..', DARK, WHITE);
const cow: Painter = (texel) => {
  const { part, box, x, y, z } = texel;
  const hide = 0x96572f;
  if (part === 'head' && box === 3) return onFront(texel, grid('dddddd d3dd3d cccccc', DARK, PINK)) ?? ink(PINK, -1);
  if (part === 'head') return box > 0 ? ink(BONE, y - 1) : (onFront(texel, COW_FACE) ?? plain(hide, texel));
  if (part === 'legs') return plain(y < 2 ? DARK : y < 5 ? WHITE : hide, texel, y < 2 ? 1 : 0);
  if (box === 1) return plain(PINK, texel);
  return plain(Math.sin(y * 0.62 + x * 0.3) + Math.sin(z * 0.66 + x * 0.5) > 0.7 ? WHITE : hide, texel, -0.3);
};

const armourStand: Painter = (texel) =>
  texel.part === 'plate'
    ? plain(STONE, texel, texel.inset === 1 ? 1.6 : 0.8)
    : ink(WOODS.oak.planks, texel.grain * 0.3 - ((texel.x + texel.z) % 2) * 0.5);

function skull(bone: Color): Painter {
  const face = grid('........ ........ .dd..dd. .dd..dd. ...dd... 1......1 1d.d.d.1 ........', bone, 0x121016);
  return (texel) => onFront(texel, face) ?? plain(bone, texel, texel.y < 2 ? -0.7 : 0);
}

const PIGLIN_FACE = grid('.......... .33....33. .d3....3d.', DARK, WHITE);
const piglin: Painter = (texel) => {
  const skin = 0xd9946f;
  if (texel.part === 'tusks') return ink(BONE, texel.y);
  if (texel.part === 'snout') return onFront(texel, grid('eeee 3ee3 dddd bbbb', LEATHER, PINK)) ?? ink(PINK, -1);
  if (texel.part !== 'head') return plain(skin, texel, -0.8);
  return onFront(texel, PIGLIN_FACE) ?? plain(texel.y === 7 && Math.abs(texel.x - 4.5) < 2 ? LEATHER : skin, texel);
};

const dragon: Painter = (texel) => {
  const { part, side, x, y, z } = texel;
  if (part === 'horns') return ink(0x9a94a6, (5 - z) * 0.4 - 1);
  const fromMiddle = Math.abs(x - 7.5);
  if (part === 'head' && side === 'front' && fromMiddle > 2 && fromMiddle < 7 && (y === 11 || y === 12)) {
    return fromMiddle === 4.5 ? ink(DARK) : ink(0xd070f5, y - 11);
  }
  const isLip = (part === 'snout' && y === 0) || (part === 'jaw' && y === 3);
  if (isLip && isUpright(texel) && (x + z) % 3 === 0) return ink(BONE);
  if (part === 'jaw' && side === 'top' && texel.inset > 0) return ink(0x7c2f55);
  return ink(0x38304a, (x + z + y * 2) % 4 === 0 ? 1 : texel.grain * 0.3);
};

export const MOB_PAINTERS: Readonly<Record<keyof Skins, Painter>> = {
  wide: person({
    skin: 0xc98f66,
    hair: 0x3b2a22,
    hairline: 2,
    eyes: 0x4a3320,
    shirt: 0xc9973a,
    trousers: 0x46566e,
    scarf: 0xb5402f,
  }),
  slim: person({
    skin: 0x9a6446,
    hair: 0x2a2433,
    hairline: 0,
    eyes: 0x2f6b55,
    shirt: 0x8a5aa8,
    trousers: 0x3f5d52,
    scarf: 0xe8d9a8,
  }),
  zombie: person({ skin: 0x7fa363, hair: 0x4a5c3c, hairline: 4, eyes: 0x8a1f1f, shirt: 0x7a6a58, trousers: 0x4d4654 }),
  creeper,
  pig,
  cow,
  armor_stand: armourStand,
  skeleton: skull(BONE),
  wither_skeleton: skull(0x45434a),
  piglin,
  dragon,
  trident: (texel) => plain(texel.part === 'prongs' ? BONE : 0x4f8f86, texel),
};
