import { DYE_COLORS } from '../../../src/assets/entities/dyes.ts';
import {
  ADVANCEMENT_BACKGROUNDS,
  ADVANCEMENT_FRAMES,
  MAP_DECORATIONS,
  TAB_SIDES,
  WOODS,
} from '../../../src/assets/gui/menus/names.ts';
import type { ExtraFiles } from '../extras.ts';
import { letterOf } from '../font/letters.ts';
import { Canvas, type Ink, ink } from '../paint/canvas.ts';
import { grid } from '../paint/grid.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';

const [CLOTH, THREAD, LINEN, PAPER, WHITE, BLACK] = [0x232b4d, 0xf6c560, 0xc9c2b0, 0xf1e6c8, 0xffffff, 0x101010];
const WOOD_COLORS = [
  0xb8945f, 0x82613a, 0xd7c88e, 0xb88764, 0xba6337, 0x65462a, 0x8c3f38, 0xe5b7b0, 0xe8dedb, 0xa89f8c, 0xd3bf5a,
  0x7e3a56, 0x398382,
];

/** Each with the width of its border, if it is nine-sliced. */
type Pictures = Record<string, Canvas | readonly [Canvas, number]>;

const each = <Item>(items: readonly Item[], make: (item: Item, at: number) => Pictures): Pictures =>
  Object.assign({}, ...items.map(make));

function plate(width: number, height: number, fill: Ink | undefined, edge = ink(CLOTH, -2)): Canvas {
  const canvas = new Canvas(width, height)
    .fill(fill)
    .bevel(1, [1, 1, width - 2, height - 2])
    .outline(edge);
  for (const x of [0, width - 1]) for (const y of [0, height - 1]) canvas.set(x, y, undefined);
  return canvas;
}

/** A sprite and its `_highlighted` twin, which is edged in thread. */
function twins(name: string, make: (edge: Ink) => Pictures[string]): Pictures {
  return { [name]: make(ink(CLOTH, -2)), [`${name}_highlighted`]: make(ink(THREAD)) };
}

function lettered(
  text: string,
  scale: number,
  color: number,
  [width, height]: readonly [number, number],
  top: number,
): Canvas {
  const line = new Canvas(width, height);
  let pen = 0;
  for (const character of text) {
    const points = letterOf(character) ?? [];
    for (const [x, y] of points) line.fill(ink(color, 1 - y / 3), [pen + x * scale, top + y * scale, scale, scale]);
    pen += (Math.max(1, ...points.map(([x]) => x)) + 2) * scale;
  }
  const left = (width - pen + scale) >> 1;
  const shadow = line.crop().retouch(() => ink(CLOTH, -1));
  return new Canvas(width, height).stamp(shadow, left + 1, (scale + 1) >> 1).stamp(line, left, 0);
}

const icon = (character: string): Canvas => lettered(character, 1, WHITE, [15, 15], 4);
const TICK = grid('........3 .......33 3.....33. 33...33.. .33.33... ..333.... ...3.....', THREAD);
const arrow = (edge: Ink, turn: (x: number) => number): Canvas =>
  new Canvas(23, 13).paint((x, y) => {
    const reach = turn(x) < 4 ? -1 : turn(x) < 13 ? 1 : 18 - turn(x);
    return Math.abs(y - 6) <= reach ? { ...edge, tone: -1 } : undefined;
  });

const WIDGETS: Pictures = {
  ...twins('widget/button', (edge) => [plate(20, 20, ink(CLOTH, 3), edge), 3]),
  'widget/button_disabled': [plate(20, 20, ink(CLOTH, 0)), 3],
  ...twins('widget/slider', (edge) => [plate(20, 20, ink(CLOTH, -1), edge), 3]),
  ...twins('widget/slider_handle', (edge) => plate(8, 20, ink(CLOTH, 5), edge)),
  ...twins('widget/text_field', (edge) => [
    new Canvas(20).fill(ink(BLACK)).outline(edge.color === THREAD ? edge : ink(LINEN)),
    1,
  ]),
  ...twins('widget/checkbox', (edge) => plate(17, 17, ink(CLOTH, 1), edge)),
  ...twins('widget/checkbox_selected', (edge) => plate(17, 17, ink(CLOTH, 1), edge).stamp(TICK, 4, 5)),
  ...twins('widget/page_forward', (edge) => arrow(edge, (x) => x)),
  ...twins('widget/page_backward', (edge) => arrow(edge, (x) => 22 - x)),
  'widget/scroller': [plate(6, 8, ink(LINEN)), 2],
  'widget/scroller_background': new Canvas(1).fill(ink(BLACK)),
  ...twins('dialog/warning_button', (edge) => plate(20, 20, ink(CLOTH, 3), edge).stamp(icon('!'), 2, 2)),
  'icon/language': icon('A'),
  'icon/accessibility': icon('+'),
  'friends/friends': icon('&'),
  'pause_menu/bug': icon('!'),
  'pause_menu/social_interactions': icon('@'),
  'pause_menu/player_reporting': icon('?'),
};

const BUNDLE: Pictures = {
  slot_background: new Canvas(24).stamp(plate(22, 22, ink(CLOTH, 2)), 1, 1),
  slot_highlight_back: new Canvas(24).stamp(plate(22, 22, ink(CLOTH, 5)), 1, 1),
  slot_highlight_front: plate(24, 24, undefined, ink(THREAD)),
  bundle_progressbar_border: [plate(12, 13, undefined, ink(LINEN)), 2],
  bundle_progressbar_fill: new Canvas(1).fill(ink(0x4f6fd0)),
  bundle_progressbar_full: new Canvas(1).fill(ink(0xc8503c)),
};

/** A square, a disc and a diamond. */
function frame(shape: number, color: number): Canvas {
  return new Canvas(26).paint((x, y) => {
    const [across, down] = [Math.abs(x - 12.5), Math.abs(y - 12.5)];
    const inside = [
      12 - Math.max(across, down),
      13 - Math.hypot(across, down),
      Math.min(18 - across - down, 13 - across, 13 - down),
    ][shape];
    return inside < 0 ? undefined : inside < 1 ? ink(BLACK) : ink(color, inside < 2 ? 2 : 0);
  });
}

const ADVANCEMENTS: Pictures = {
  ...each(ADVANCEMENT_FRAMES, (name, at) => ({
    [`${name}_frame_obtained`]: frame(at, THREAD),
    [`${name}_frame_unobtained`]: frame(at, LINEN),
  })),
  ...each(TAB_SIDES, ({ side, size: [width, height], places }) =>
    each(places, (place) => ({
      [`tab_${side}_${place}`]: new Canvas(width, height).stamp(plate(width - 4, height - 4, ink(LINEN, -3)), 2, 2),
      [`tab_${side}_${place}_selected`]: plate(width, height, ink(LINEN)),
    })),
  ),
  box_obtained: [new Canvas(26).stamp(plate(26, 20, ink(THREAD, -4)), 0, 3), 6],
  box_unobtained: [new Canvas(26).stamp(plate(26, 20, ink(CLOTH, 4)), 0, 3), 6],
  title_box: [new Canvas(26).stamp(plate(26, 20, ink(CLOTH, -1)), 0, 3), 6],
};

/** Sky and hills by the direction in which each texel lies, so that the faces meet. */
function panoramaFace(face: number): Canvas {
  return new Canvas(64).paint((column, row) => {
    const [right, down] = [column, row].map((texel) => (texel - 31.5) / 32);
    const [x, y, z] = face < 4 ? [right, -down, 1] : face === 4 ? [right, 1, down] : [right, -1, -down];
    const bearing = Math.atan2(x, z) + (face < 4 ? (face * Math.PI) / 2 : 0);
    const height = Math.atan2(y, Math.hypot(x, z));
    const ridge = [0, 1, 2].findLast(
      (at) => height < -0.22 * at + 0.09 * Math.sin((3 + at) * bearing + 2 * at) + 0.04 * Math.sin(7 * bearing + at),
    );
    return ridge === undefined
      ? ink(0x7fb2e8, Math.round(4 - 8 * height) / 2)
      : ink([0x6f9c9a, 0x5c9a58, 0x3f7a3c][ridge]);
  });
}

const weave = (color: number, alpha = 255): Canvas =>
  new Canvas(16).paint((x, y) => ink(color, ((x >> 2) + (y >> 2)) % 2 ? 0.5 : 0, alpha));

const SHEETS: Pictures = {
  book: new Canvas(256)
    .stamp(plate(146, 180, ink(CLOTH, 2)), 20, 1)
    .stamp(plate(132, 170, ink(PAPER), ink(PAPER, -3)), 28, 6),
  'advancements/window': new Canvas(256)
    .stamp(plate(252, 140, ink(LINEN)))
    .outline(ink(CLOTH, -2), [8, 17, 236, 115])
    .fill(undefined, [9, 18, 234, 113]),
  ...each(ADVANCEMENT_BACKGROUNDS, (name, at) => ({
    [`advancements/backgrounds/${name}`]: weave([0x6d7178, 0x9a8a5c, 0x6b7f45, 0x6e2f2f, 0x8a8a68][at]),
  })),
  ...each(['', 'inworld_'], (prefix) => ({
    [`${prefix}menu_background`]: new Canvas(1).fill(ink(CLOTH, -2, 110)),
    [`${prefix}menu_list_background`]: new Canvas(1).fill(ink(BLACK, 0, 110)),
    ...each(['header', 'footer'], (bar) => ({
      [`${prefix}${bar}_separator`]: new Canvas(32, 2).paint((x, y) =>
        y === 0 && x % 4 > 1 ? ink(THREAD, -2) : ink(CLOTH, -2, 200),
      ),
    })),
  })),
  ...each(WOODS, (wood, at) => {
    const grain = (_: number, y: number): Ink => ink(WOOD_COLORS[at], y % 4 === 3 ? -0.7 : 0);
    const chains = new Canvas(16).fill(ink(CLOTH, 2), [3, 0, 1, 6]).fill(ink(CLOTH, 2), [12, 0, 1, 6]);
    return {
      [`signs/${wood}`]: new Canvas(24, 26)
        .paint(grain, [0, 0, 24, 12])
        .fill(ink(WOOD_COLORS[at], -2), [11, 12, 2, 14]),
      [`hanging_signs/${wood}`]: chains.paint(grain, [1, 6, 14, 10]),
    };
  }),
  'title/minecraft': lettered('RESTITCH', 4, THREAD, [256, 64], 4),
  'title/minceraft': lettered('RESTICTH', 4, THREAD, [256, 64], 4),
  'title/edition': lettered('SAVE AND SEE', 1, WHITE, [128, 16], 3),
  'title/background/panorama_overlay': new Canvas(1, 16).paint((_, y) => ink(CLOTH, 0, 4 * y)),
  ...each([0, 1, 2, 3, 4, 5], (face) => ({ [`title/background/panorama_${face}`]: panoramaFace(face) })),
};

const MARKS = {
  pointer: '...aa... ..a33a.. ..a33a.. .a3333a. .a3333a. a333333a a33aa33a .aa..aa.',
  flag: '.aaaaaa. .a3333a. .a3333a. .a3333a. .a3333a. .a3aa3a. .aa..aa. ........',
  cross: '33....33 333..333 .333333. ..3333.. ..3333.. .333333. 333..333 33....33',
  house: '...aa... ..a33a.. .a3333a. a333333a .a4444a. .a4aa4a. .a4aa4a. .aaaaaa.',
};

function decoration(name: string, at: number): Pictures {
  const dye = DYE_COLORS.get(name.replace('_banner', ''));
  const shape = dye !== undefined ? 'flag' : /_x$/.test(name) ? 'cross' : at < 8 ? 'pointer' : 'house';
  const color =
    dye ??
    (/red|target/.test(name)
      ? 0xd04030
      : /blue/.test(name)
        ? 0x4f6fd0
        : at < 8
          ? WHITE
          : WOOD_COLORS[at % WOODS.length]);
  return { [name]: grid(MARKS[shape], color, BLACK) };
}

/** Marks over a row's icon, by their names, each a character at a place. */
function marks(folder: string, placed: Record<string, readonly [string, number, number]>): Pictures {
  return each(Object.entries(placed), ([name, [character, x, y]]) =>
    twins(`${folder}/${name}`, ({ color }) =>
      new Canvas(32).stamp(lettered(character, 2, color === THREAD ? THREAD : WHITE, [16, 18], 0), x, y),
    ),
  );
}

const bars = (count: number, color: number): Canvas =>
  new Canvas(10, 8).paint((x, y) => (x % 2 === 0 && y >= 6 - x / 1.5 ? ink(x < 2 * count ? color : CLOTH) : undefined));

const LISTS: Pictures = {
  ...marks('transferable_list', {
    select: ['>', 8, 8],
    unselect: ['<', 0, 8],
    move_up: ['^', 16, 0],
    move_down: ['v', 16, 14],
  }),
  ...marks('world_list', { join: ['>', 8, 8], marked_join: ['>', 16, 8], warning: ['?', 0, 8], error: ['!', 0, 8] }),
  ...marks('server_list', { join: ['>', 16, 8], move_up: ['^', 0, 0], move_down: ['v', 0, 14] }),
  ...each([1, 2, 3, 4, 5], (count) => ({
    [`server_list/ping_${count}`]: bars(count, 0x58c060),
    [`server_list/pinging_${count}`]: bars(count, LINEN),
  })),
  'server_list/incompatible': bars(5, THREAD),
  'server_list/unreachable': bars(5, 0xd04030),
  'statistics/header': plate(18, 18, ink(CLOTH, 3)),
  ...each(
    Object.entries({
      block_mined: 'M',
      item_broken: 'B',
      item_crafted: 'C',
      item_used: 'U',
      item_picked_up: '+',
      item_dropped: '-',
      sort_up: '^',
      sort_down: 'v',
    }),
    ([name, character]) => ({ [`statistics/${name}`]: lettered(character, 1, WHITE, [18, 18], 5) }),
  ),
};

const FOLDERS: Record<string, Pictures> = {
  gui: SHEETS,
  'gui/sprites': { ...WIDGETS, ...LISTS },
  misc: { unknown_pack: plate(32, 32, ink(CLOTH, 2)), unknown_server: plate(32, 32, ink(CLOTH, 4)) },
  'gui/sprites/advancements': ADVANCEMENTS,
  'gui/sprites/container/bundle': BUNDLE,
  map: {
    map_background_checkerboard: plate(64, 64, ink(PAPER), ink(PAPER, -4)).paint(
      (x, y) => ink(PAPER, (x + y) % 2 ? -1 : 0),
      [3, 3, 58, 58],
    ),
  },
  'map/decorations': each(MAP_DECORATIONS, decoration),
};

export async function files({ ramp }: Style): Promise<ExtraFiles> {
  const made: Record<string, Uint8Array | object> = {};
  for (const [folder, pictures] of Object.entries(FOLDERS)) {
    for (const [name, picture] of Object.entries(pictures)) {
      const [canvas, border] = picture instanceof Canvas ? [picture] : picture;
      const path = `assets/minecraft/textures/${folder}/${name}.png`;
      made[path] = await renderTexture({ ...ramp, hueShift: 0 }, asTexture(canvas));
      const { width, height } = canvas;
      if (border) made[`${path}.mcmeta`] = { gui: { scaling: { type: 'nine_slice', width, height, border } } };
    }
  }
  return made;
}
