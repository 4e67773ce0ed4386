import type { Color } from './paint/color.ts';

export interface Wood {
  readonly planks: Color;
  readonly bark: Color;
  /** What the leaves look like in a temperate place. */
  readonly leaves: Color;
}

export const WOODS = {
  oak: { planks: 0xb48a52, bark: 0x6e5033, leaves: 0x4f9a35 },
  spruce: { planks: 0x86603c, bark: 0x5a3f2b, leaves: 0x3d7350 },
  birch: { planks: 0xd6c08a, bark: 0xdedbd0, leaves: 0x7fae4a },
  jungle: { planks: 0xb17a58, bark: 0x63502a, leaves: 0x3ba233 },
  acacia: { planks: 0xb8623a, bark: 0x6f675e, leaves: 0x869c30 },
  dark_oak: { planks: 0x5f412a, bark: 0x4a3625, leaves: 0x37782c },
  mangrove: { planks: 0x853c36, bark: 0x5a4430, leaves: 0x5c9636 },
  cherry: { planks: 0xe2b0a6, bark: 0x563540, leaves: 0xeda6c6 },
  pale_oak: { planks: 0xe2d8d0, bark: 0x665e59, leaves: 0x909d88 },
} satisfies Record<string, Wood>;

export const DYES = {
  white: 0xe8ebec,
  light_gray: 0x9b9c98,
  gray: 0x4c5157,
  black: 0x23232b,
  brown: 0x7a4e2f,
  red: 0xb3322e,
  orange: 0xec7d22,
  yellow: 0xf2c435,
  lime: 0x7bbd2e,
  green: 0x4f7429,
  cyan: 0x1d8f96,
  light_blue: 0x4eaede,
  blue: 0x3649a8,
  purple: 0x7c38b0,
  magenta: 0xc04db5,
  pink: 0xee93b0,
} satisfies Record<string, Color>;

export const MINERALS = {
  coal: 0x2f3038,
  iron: 0xd9ab8c,
  copper: 0xd3794c,
  gold: 0xf0c238,
  redstone: 0xd22c28,
  lapis: 0x2f57c4,
  diamond: 0x52dcd6,
  emerald: 0x2fc765,
} satisfies Record<string, Color>;

export const STONE = 0x84868a;
export const DEEPSLATE = 0x50525b;
export const DIRT = 0x866042;
export const SAND = 0xdfcf9c;
export const RED_SAND = 0xc06e35;
/** Grass where the game does not tint it. */
export const TURF = 0x649040;
export const MOSS = 0x5f8536;
export const SNOW = 0xeff5fa;
export const STEEL = 0xc4c8ce;
export const WROUGHT_IRON = 0x474c5a;
export const STEM = 0x4c9138;
export const FLAME = 0xffb434;
export const CLAY = 0x9c6048;

/** The base of a texture that the game tints. */
export const TINTABLE = 0xbababa;
