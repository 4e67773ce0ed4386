import { MINERALS, STEEL, STONE } from '../materials.ts';
import { ink, type Pixel } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { eyeAt } from './creatures.ts';
import { DARK, LEATHER, WHITE } from './hides.ts';
import type { ModelPainter, ModelTexel } from './model-sheet.ts';
import { grainAt, isUpright } from './sheet.ts';

type Overlay = (texel: ModelTexel, name: string, model: string) => Pixel;

const EYES = { spider: 0xe02828, enderman: 0xd070f5, dragon: 0xd070f5, phantom: 0x7cf04a, breeze: 0xdcf0ff };
const ROBES = {
  plains: 0x7a5840,
  desert: 0xd89a48,
  jungle: 0xb8a038,
  savanna: 0xb04a30,
  snow: 0x6a9ab0,
  swamp: 0x5c4a7c,
  taiga: 0x8a7a66,
};
const APRONS = {
  armorer: 0x3c3c44,
  butcher: 0xe8d8d4,
  cartographer: 0xd8b860,
  cleric: 0x8a3c9c,
  farmer: 0xdcc060,
  fisherman: 0x4a8ab0,
  fletcher: 0x9ab070,
  leatherworker: 0x9a5a2c,
  librarian: 0xc04038,
  mason: 0x74767c,
  nitwit: 0x4c8a44,
  shepherd: 0xf0ece0,
  toolsmith: 0x4c382c,
  weaponsmith: 0x28262c,
};
const BADGES = { stone: STONE, iron: STEEL, gold: MINERALS.gold, emerald: MINERALS.emerald, diamond: MINERALS.diamond };
const CRACKS = { low: 19, medium: 11, high: 6 };

const pick = (from: Record<string, number>, name: string): number | undefined =>
  Object.entries(from).find(([key]) => name.includes(key))?.[1];
const where = (is: boolean, color: Color | undefined, alpha = 255): Pixel =>
  is ? ink(color ?? WHITE, 0, alpha) : undefined;
const isTrunk = ({ part }: ModelTexel): boolean => /^(body|jacket|bb_main)/.test(part);
const blotch = ({ x, y, z }: ModelTexel, shift: number, seed = 0): boolean =>
  grainAt(((x + z) >> shift) + seed, y >> shift) > 0;
const isDotted = ({ x, y, z }: ModelTexel, offset = 0): boolean => (x + z + offset) % 4 === 0 && y % 4 === 2;

/** The layers that leave most of a sheet clear. The first whose pattern is in a texture's name paints it. */
const OVERLAYS: readonly (readonly [RegExp, Overlay])[] = [
  [/_eyes/, (texel, name, model) => where(eyeAt(model, texel) !== undefined, pick(EYES, name) ?? 0xffa030)],
  [
    /_collar/,
    ({ isFace, part, side, y, z, size }) =>
      where(isFace ? z === 0 && side !== 'back' : part === 'upper_body' && y === size[1] - 1, WHITE),
  ],
  [/wool_(undercoat|baby)/, (texel) => where(isTrunk(texel), WHITE)],
  [
    /sheep_wool/,
    (texel) => (texel.isFace && texel.side === 'front' ? undefined : ink(WHITE, blotch(texel, 2) ? -0.5 : 0)),
  ],
  [/crackiness/, ({ x, y, z }, name) => where((x + z + Math.abs((y % 6) - 3)) % (pick(CRACKS, name) ?? 1) === 4, DARK)],
  [/markings_whitefield/, (texel) => where(!texel.isFace && blotch(texel, 2), WHITE)],
  [/markings_\w+dots/, (texel, name) => where(isTrunk(texel) && isDotted(texel), /black/.test(name) ? DARK : WHITE)],
  [/markings/, ({ part, y }) => where(/leg/.test(part) && y < 4, WHITE)],
  [
    /_pattern_/,
    ({ part, y, z }, name) => {
      const number = Number(name.at(-1));
      return where(part === 'body' ? [z, y, y + z][number % 3] % (number > 3 ? 2 : 3) === 0 : number > 3, WHITE);
    },
  ],
  [/(creeper|wither)_armor/, ({ x, y, z }) => where((x + y + z) % 8 < 2, 0x5ca0f0)],
  [/_wind|wind_/, ({ x, y, z }) => ink(0xdce4fa, 0, (x + z + 2 * y) % 8 < 4 ? 190 : 70)],
  [
    /_overlay|outer_layer/,
    (texel, name) => where(!/head|hat/.test(texel.part) && blotch(texel, 2), /stray/.test(name) ? 0x5c7074 : 0x4f7c48),
  ],
  [/_ropes/, ({ part, x, z }) => where(part === 'body' && (x === 3 || z === 3), LEATHER)],
  [/warden_heart/, ({ part, side, inset }) => where(part === 'body' && side === 'front' && inset > 6, 0x3ce0e8)],
  [/warden_/, (texel, name) => where(isDotted(texel, name.length + Number(name.endsWith('2'))), 0x2cc4d0)],
  [/villager\/(type|baby)\//, (texel, name) => where(isTrunk(texel) || /arm/.test(texel.part), pick(ROBES, name))],
  [
    /profession\//,
    (texel, name) => {
      const isApron = isTrunk(texel) && texel.side === 'front' && texel.inset > 0;
      return where(isApron || (texel.part === 'hat' && texel.y >= texel.size[1] - 2), pick(APRONS, name));
    },
  ],
  [
    /profession_level/,
    (texel, name) => {
      const { side, x, y, size } = texel;
      const isBadge = side === 'front' && x >> 1 === 2 && (size[1] - y) >> 1 === 5;
      return where(isTrunk(texel) && isBadge, pick(BADGES, name));
    },
  ],
];

export function overlayFor(name: string, model: string): ModelPainter | undefined {
  const overlay = OVERLAYS.find(([pattern]) => pattern.test(name))?.[1];
  return overlay && ((texel) => overlay(texel, name, model));
}

/** Where a kind of equipment covers its wearer. */
export function gear(type: string, color: Color): ModelPainter {
  return (texel) => {
    const { part, side, x, y, z, size, inset } = texel;
    const isMiddle = (at: number, axis: number): boolean => Math.abs(at + 0.5 - size[axis] / 2) < size[axis] / 4;
    // The trunks of some mobs are upright boxes that lie down, so their backs are on top.
    const lies = /^(pig|llama|wolf)/.test(type);
    const isBack = side === (lies ? 'back' : 'top');
    const isUpper = lies ? z < size[2] * 0.6 : y >= size[1] * 0.4;
    const isBulk = /^(body|upper_body|shell)$/.test(part);
    const isWorn = type.endsWith('_saddle')
      ? /saddle|bridle|reins/.test(part) ||
        (/^(pig|strider|nautilus)/.test(type) &&
          isBulk &&
          isBack &&
          isMiddle(x, 0) &&
          isMiddle(lies ? y : z, lies ? 1 : 2))
      : type === 'happy_ghast_body'
        ? part === 'goggles' || y >= size[1] - 4 || (isUpright(texel) && side !== 'front' && (x === 7 || z === 7))
        : type === 'wings' || (isBulk && isUpper);
    return isWorn ? ink(color, inset === 0 ? -1.2 : 0) : undefined;
  };
}
