import { EFFECT_COLORS } from '../../../src/core/effects.ts';
import { BAR_COLORS, BAR_STYLES } from '../../../src/core/hud.ts';
import type { ExtraFiles } from '../extras.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';
import { CLOTH, nineSlice, patch, stitched, THREAD } from './gui-sprites.ts';

type Sprites = Record<string, Canvas>;

const WHITE = 0xffffff;
const LINEN = 0xeadfc8;

// Each icon is an edge in the second colour round a filling in the first.
const HEART = '.aaa.aaa. a554a433a a5333332a a3333332a a3333322a .a33322a. ..a322a.. ...a2a... ....a....';
const BUN = '......... ..aaaaa.. .a55554a. a5353533a a3333333a a3333332a a2222221a .aaaaaaa. .........';
const SHIELD = 'aaaaaaaaa a5554332a a5334332a a4444442a a5334332a .a33432a. .a33432a. ..a322a.. ...aaa...';
const BUBBLE = '..aaaaa.. .a33333a. a3663333a a3633333a a3333333a a3333323a a3333223a .a33333a. ..aaaaa..';
const BURST = '....3.... .3.....3. ......... ......... 3...5...3 ......... ......... .3.....3. ....3....';

const shape = (rows: string, color: Color, edge: Color = CLOTH): Canvas => grid(rows, color, edge);
const hollow = (rows: string, edge?: Color): Canvas => shape(rows.replace(/\d/g, '3'), CLOTH, edge);
const filling = (rows: string, color: Color): Canvas => grid(rows.replaceAll('a', '.'), color);
/** Rows on the right of the screen empty from the left. */
const halved = (whole: Canvas, keeps: 'left' | 'right'): Canvas =>
  whole.crop().fill(undefined, [keeps === 'left' ? 5 : 0, 0, 4, 9]);

function hearts(): Sprites {
  const kinds = { '': 0xe23b4e, poisoned_: 0x93a832, withered_: 0x5a5360, frozen_: 0x8fd8f5, absorbing_: THREAD };
  const sprites: Sprites = {};
  for (const isHardcore of [false, true]) {
    for (const end of ['', '_blinking']) {
      const edge = end ? WHITE : isHardcore ? 0x5a1020 : CLOTH;
      sprites[`container${isHardcore ? '_hardcore' : ''}${end}`] = hollow(HEART, edge);
      for (const [kind, color] of Object.entries(kinds)) {
        const full = filling(HEART, color).shade(end ? 3 : 0);
        if (isHardcore) full.shade(-5, [2, 3, 2, 1]).shade(-5, [5, 3, 2, 1]);
        const name = kind + (isHardcore ? 'hardcore_' : '');
        Object.assign(sprites, { [`${name}full${end}`]: full, [`${name}half${end}`]: halved(full, 'left') });
      }
    }
  }
  const mount = filling(HEART, 0xd9823b);
  return { ...sprites, vehicle_container: hollow(HEART), vehicle_full: mount, vehicle_half: halved(mount, 'right') };
}

function food(end: string, color: Color, edge: Color): Sprites {
  const full = filling(BUN, color);
  return {
    [`food_empty${end}`]: hollow(BUN, edge),
    [`food_full${end}`]: full,
    [`food_half${end}`]: halved(full, 'right'),
  };
}

const track = (color: Color): Canvas => patch(182, 5, ink(color, -6), ink(CLOTH, -2));
const thread = (color: Color): Canvas => patch(182, 5, ink(color), ink(CLOTH, -2)).shade(2, [1, 1, 180, 1]);
const meter = (name: string, color: Color): Sprites => ({
  [`${name}_background`]: track(color),
  [`${name}_progress`]: thread(color),
});

function notches(style: string): Sprites {
  const count = Number(style.split('_')[1]);
  const marks = (alpha: number): Canvas => {
    const canvas = new Canvas(182, 5);
    for (let at = 1; at < count; at++) canvas.fill(ink(CLOTH, -2, alpha), [Math.round((181 * at) / count), 1, 1, 3]);
    return canvas;
  };
  return { [`${style}_background`]: marks(255), [`${style}_progress`]: marks(170) };
}

const BAR_TINTS = [0xf070c0, 0x48b0f0, 0xe84838, 0x58d048, 0xf0d838, 0x9858e8, 0xeeeeee];

function ping(bars: number): Canvas {
  const canvas = new Canvas(10, 8);
  const color = bars > 3 ? 0x58d048 : bars > 1 ? THREAD : 0xe84838;
  for (let at = 0; at < 5; at++) canvas.fill(at < bars ? ink(color) : ink(0x707070), [2 * at, 5 - at, 1, at + 2]);
  return canvas;
}

const needle = (color: Color, alpha?: number): Canvas =>
  new Canvas(16, 4).fill(ink(color, 0, alpha), [0, 1, 16, 2]).fill(undefined, [2, 1, 2, 1]);
const spool = (color: Color): Canvas => new Canvas(18).stamp(patch(8, 18, ink(color), ink(color, -3)), 5, 0);
const offhand = (left: number): Canvas =>
  new Canvas(29, 24).stamp(
    patch(22, 22, ink(CLOTH, -1, 200), ink(CLOTH, -2)).outline(ink(CLOTH), [1, 1, 20, 20]),
    left,
    1,
  );

/** A badge in the effect's colour, with a cross-stitch that its name decides. */
function badge(name: string, color: Color): Canvas {
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 9;
  return new Canvas(18).paint((x, y) => {
    const distance = Math.hypot(x - 8.5, y - 8.5);
    if (distance > 7.5) return distance < 8.7 ? ink(LINEN) : undefined;
    const [column, row] = [Math.abs(((x - 4) >> 1) - 2), (y - 4) >> 1];
    const isStitch = column < 3 && row >= 0 && row < 5 && (hash >> (3 * row + column)) & 1;
    return ink(color, isStitch ? ((color >> 8) % 256 > 150 ? -5 : 5) : 0);
  });
}

const TUTORIAL_ICONS = {
  movement_keys: '...333... ...353... ...333... 333333333 353353353 333333333',
  mouse: '.33333. 3553553 3553553 3333333 3555553 3555553 .33333.',
  right_click: '.33333. 3553aa3 3553aa3 3333333 3555553 3555553 .33333.',
  tree: '..AAA.. .ADDDA. ADDDDDA .ADDDA. ...u... ...u... ..uuu..',
  wooden_planks: 'wwwuwww uuuuuuu wuwwwww uuuuuuu wwwwuww uuuuuuu wwuwwww',
  recipe_book: 'ADDDDDD ADFFFDD ADDDDDD ADDDDDD ADDDDDD A666666 AAAAAAA',
  social_interactions: '3333333 3666663 3636363 3666663 3333333 .33.... .3.....',
};

function doubled(small: Canvas, side: number): Canvas {
  const big = new Canvas(2 * small.width, 2 * small.height).paint((x, y) => small.get(x >> 1, y >> 1));
  return new Canvas(side).stamp(big, side / 2 - small.width, side / 2 - small.height);
}

const card = (color: Color, seam: Color): Canvas => stitched(patch(160, 32, ink(color), ink(CLOTH, -2)), 2, ink(seam));

const FOLDERS: Readonly<Record<string, Sprites>> = {
  'gui/sprites/hud/heart': hearts(),
  'gui/sprites/hud': {
    ...food('', 0xd99a4a, CLOTH),
    ...food('_hunger', 0x7d9a48, 0x2c4018),
    armor_full: shape(SHIELD, 0xc8d0dc),
    armor_half: hollow(SHIELD).stamp(halved(filling(SHIELD, 0xc8d0dc), 'left')),
    armor_empty: hollow(SHIELD),
    air: shape(BUBBLE, 0x68b8f0),
    air_bursting: grid(BURST, 0x68b8f0),
    air_empty: grid(BUBBLE.replace(/\d/g, '.').replaceAll('a', '3'), CLOTH),
    ...meter('experience_bar', 0x8fe04a),
    ...meter('jump_bar', 0xd9823b),
    jump_bar_cooldown: thread(0x8088a8),
    hotbar_offhand_left: offhand(0),
    hotbar_offhand_right: offhand(7),
    crosshair_attack_indicator_background: needle(0x505050),
    crosshair_attack_indicator_progress: needle(WHITE),
    crosshair_attack_indicator_full: new Canvas(16).stamp(needle(WHITE)).fill(ink(WHITE), [7, 4, 2, 3]),
    hotbar_attack_indicator_background: spool(CLOTH),
    hotbar_attack_indicator_progress: spool(THREAD),
    effect_background: patch(24, 24, ink(CLOTH, 0, 235), ink(CLOTH, -2)),
    effect_background_ambient: patch(24, 24, ink(CLOTH, 0, 235), ink(0x58d8d8)),
  },
  'gui/sprites/boss_bar': Object.assign(
    {},
    ...BAR_COLORS.map((name, at) => meter(name, BAR_TINTS[at])),
    ...BAR_STYLES.slice(1).map(notches),
  ),
  'gui/sprites/icon': {
    ...Object.fromEntries([1, 2, 3, 4, 5].map((bars) => [`ping_${bars}`, ping(bars)])),
    ping_unknown: ping(0),
    music_notes: doubled(grid('..33333 ..3...3 ..3...3 ..3...3 333.333 333.333', THREAD), 16),
  },
  'gui/sprites/toast': {
    recipe: card(LINEN, 0xb07050),
    tutorial: card(LINEN, 0x5070b0),
    now_playing: card(CLOTH, THREAD),
    ...Object.fromEntries(
      Object.entries(TUTORIAL_ICONS).map(([name, rows]) => [
        name,
        doubled(grid(rows, 0x7880a0, 0xe84838, 0x48a048, 0xb08850), 20),
      ]),
    ),
  },
  mob_effect: Object.fromEntries([...EFFECT_COLORS].map(([name, color]) => [name, badge(name, color)])),
};

export async function files({ ramp }: Style): Promise<ExtraFiles> {
  const made: Record<string, Uint8Array | object> = {
    'assets/minecraft/textures/gui/sprites/toast/now_playing.png.mcmeta': nineSlice(160, 32, 4),
  };
  for (const [folder, sprites] of Object.entries(FOLDERS)) {
    for (const [name, canvas] of Object.entries(sprites)) {
      const path = `assets/minecraft/textures/${folder}/${name}.png`;
      made[path] = await renderTexture({ ...ramp, hueShift: 0 }, asTexture(canvas));
    }
  }
  return made;
}
