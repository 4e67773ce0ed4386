import { type Family, SPRITE_PARTICLES } from '../../../src/assets/particles/types.ts';
import { pathOf } from '../../../src/core/identifier.ts';
import type { ExtraFiles } from '../extras.ts';
import { type Color, mix } from '../paint/color.ts';
import { gridRows } from '../paint/grid.ts';
import { encodePng } from '../paint/png.ts';

type Png = Promise<Uint8Array>;

const WHITE = 0xffffff;
const FLAME = '....0... ...00... ...010.. ..0110.. ..01210. ..01210. ..01110. ...000..';
const HEART = '........ .00.00.. 0210110. 0111110. 0111110. .01110.. ..010... ...0....';
const NOTE = '...000.. ...0110. ...0..0. ...0.... ...0.... .110.... 0110.... .00.....';
const STAR = '........ ...0.... ...1.... .01210.. ...1.... ...0.... ........ ........';
const CROSS = '........ .0...0.. ..1.1... ...2.... ..1.1... .0...0.. ........ ........';
const BUBBLE = '........ ..000... .02..0.. .0...0.. .0...0.. ..000... ........ ........';
const DROP = '........ ........ ...0.... ...1.... ..021... ..010... ........ ........';
const LEAF = '........ ....00.. ..0110.. .01210.. .0110... .100.... ........ ........';
const STORM = '..000... .011100. 01111110 .000000. ...22... ..22.... ...2.... ..2.....';

/** The digits of the grid pick its colours. */
function drawn(text: string, ...colors: Color[]): Png {
  const rows = gridRows(text);
  return encodePng(8, 8, (x, y) => (rows[y][x] === '.' ? [0, 0] : [colors[Number(rows[y][x])], 255]));
}

/** A grey shape. `covers` gets a point's distance from the middle, where 1 is the edge, and its angle. */
function shape(side: number, covers: (distance: number, angle: number) => boolean, color = WHITE, alpha = 255): Png {
  return encodePng(side, side, (x, y) => {
    const [across, down] = [x, y].map((value) => (2 * value + 1) / side - 1);
    const shade = mix(color, 0, Math.max(0, Math.round(across + down + 0.4)) * 0.12);
    return covers(Math.hypot(across, down), Math.atan2(down, across)) ? [shade, alpha] : [0, 0];
  });
}

const numbered = (name: string, count: number): string[] => Array.from({ length: count }, (_, at) => `${name}_${at}`);

/** `size` grows to 1 over the frames. */
function frames(name: string, count: number, draw: (size: number) => Png): Record<string, Png> {
  return Object.fromEntries(numbered(name, count).map((frame, at) => [frame, draw((at + 1) / count)]));
}

const lumpy = (angle: number, size: number): number => 0.88 + 0.12 * Math.sin(angle * 3 + size * 9);

function sprites(): Record<string, Png> {
  return {
    flame: drawn(FLAME, 0xf06010, 0xffb828, 0xfff8c8),
    soul_fire_flame: drawn(FLAME, 0x1088b0, 0x50e0f0, 0xe8ffff),
    copper_fire_flame: drawn(FLAME, 0x209838, 0x78f078, 0xf0ffe0),
    heart: drawn(HEART, 0x901020, 0xf03040, 0xffc8c8),
    damage: drawn(HEART, 0x200808, 0x501018, 0x884048),
    note: drawn(NOTE, 0xd0d0d0, WHITE),
    angry: drawn(STORM, 0x404048, 0x686870, 0xffd030),
    glint: drawn(STAR, 0x20a040, 0x60e870, 0xe0ffe0),
    critical_hit: drawn(CROSS, 0xc8b890, 0xf0e0b8, WHITE),
    bubble: drawn(BUBBLE, 0x98c8ff, WHITE, WHITE),
    drip_fall: drawn(DROP, 0xc8c8c8, 0xe8e8e8, WHITE),
    splash_0: drawn(DROP, 0x2858d0, 0x4888f0, 0xc0e0ff),
    lava: drawn(DROP, 0xc02808, 0xff7010, 0xffe060),
    cherry_0: drawn(LEAF, 0xe088b0, 0xf8b8d0, 0xffe0ec),
    leaf_0: drawn(LEAF, 0xa0a0a0, 0xd0d0d0, 0xf0f0f0),
    ...frames('generic', 8, (size) => shape(8, (far, angle) => far < 0.2 + 0.75 * size * lumpy(angle, size))),
    ...frames('effect', 8, (size) => shape(8, (far, angle) => Math.abs(far - size * (0.6 + angle / 9)) < 0.2)),
    ...frames('glitter', 8, (size) => shape(8, (far, angle) => far < 0.2 + size * Math.cos(2 * angle) ** 2 * 0.8)),
    ...frames('big_smoke', 4, (size) => shape(16, (far, angle) => far < 0.9 * lumpy(angle, size), 0x98928c, 170)),
    ...frames('explosion', 8, (size) =>
      shape(32, (far, angle) => far < (0.4 + 0.6 * size) * lumpy(angle, size) && far > 1.4 * size - 0.6),
    ),
  };
}

const SHRINKING = numbered('generic', 8).toReversed();

const BY_FAMILY: Readonly<Record<Family, readonly string[]>> = {
  flame: ['flame'],
  smoke: SHRINKING,
  puff: SHRINKING,
  plume: numbered('big_smoke', 4),
  dust: SHRINKING,
  spore: ['generic_0'],
  swirl: numbered('effect', 8).toReversed(),
  spark: numbered('glitter', 8).toReversed(),
  glint: ['glint'],
  emblem: ['heart'],
  blast: numbered('explosion', 8),
  bubble: ['bubble'],
  drop: ['drip_fall'],
  leaf: ['leaf_0'],
};

/** Particles with a sprite that is not their family's. */
const OWN_SPRITES: Readonly<Record<string, string>> = {
  soul_fire_flame: 'soul_fire_flame',
  copper_fire_flame: 'copper_fire_flame',
  note: 'note',
  angry_villager: 'angry',
  damage_indicator: 'damage',
  crit: 'critical_hit',
  enchanted_hit: 'critical_hit',
  rain: 'splash_0',
  splash: 'splash_0',
  fishing: 'splash_0',
  lava: 'lava',
  cherry_leaves: 'cherry_0',
};

export async function files(): Promise<ExtraFiles> {
  const made: Record<string, Uint8Array | object> = {};
  for (const [name, png] of Object.entries(sprites()))
    made[`assets/minecraft/textures/particle/${name}.png`] = await png;
  for (const [id, family] of SPRITE_PARTICLES) {
    const name = pathOf(id);
    const textures = [OWN_SPRITES[name] ?? BY_FAMILY[family]].flat().map((sprite) => `minecraft:${sprite}`);
    made[`assets/minecraft/particles/${name}.json`] = { textures };
  }
  return made;
}
