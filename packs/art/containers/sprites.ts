import { CONTAINER_SPRITES } from '../../../src/assets/gui/containers/sprite-table.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { grid } from '../paint/grid.ts';
import { arrow, crossed, flame, GOLD, GREEN, INDIGO, LINEN, panel, patch, pocket, RED } from './cloth.ts';

type Paint = (width: number, height: number, name: string) => Canvas;

const centred = (canvas: Canvas, mark: Canvas): Canvas =>
  canvas.stamp(mark, (canvas.width - mark.width) >> 1, (canvas.height - mark.height) >> 1);
const doubled = (mark: Canvas): Canvas =>
  new Canvas(2 * mark.width, 2 * mark.height).paint((x, y) => mark.get(x >> 1, y >> 1));
const mark = (text: string, color: number): Canvas => doubled(grid(text, color));

const button: Paint = (width, height, name) => {
  const color = /selected|enabled/.test(name) ? GOLD : name.includes('uncraftable') ? RED : LINEN;
  const edge = name.includes('highlighted') ? ink(GOLD, 1) : ink(INDIGO, -1);
  return patch(width, height, ink(color, name.includes('disabled') ? -3 : -1), edge).bevel(1, [
    1,
    1,
    width - 2,
    height - 2,
  ]);
};

/** The first whose pattern matches the sprite's path paints it. */
const PAINTS: readonly (readonly [RegExp, Paint])[] = [
  [/highlight_back/, () => centred(new Canvas(24), new Canvas(16).fill(ink(0xffffff, 0, 96)))],
  [/highlight_front/, () => centred(new Canvas(24), patch(18, 18, ink(0xffffff, 0, 32), ink(GOLD)))],
  [/^container\/slot$/, () => pocket()],
  [/chest_slots/, (width, height) => pocket().crop([0, 0, width, height])],
  [/disabled_slot/, () => crossed(new Canvas(18).fill(ink(LINEN, -1)), 4)],
  [/loom\/error/, (width, height) => patch(width, height, undefined, ink(RED))],
  [/error|villager\/out_of|cancel/, (width, height) => crossed(new Canvas(width, height), 6)],
  [/confirm/, () => centred(new Canvas(18), mark('.....3 ....33 3..33. 3333.. .33...', GREEN))],
  [/lit_progress/, () => flame(ink(GOLD)).retouch((old, _, y) => (y < 7 ? ink(RED, 1) : old))],
  [/burn_progress/, (width, height) => arrow(width, height, ink(INDIGO, 1))],
  [/_redstone/, (width, height, name) => arrow(width, height, name.includes('unpowered') ? ink(LINEN, -2) : ink(RED))],
  [/trade_arrow/, (width, height, name) => arrow(width, height, ink(name.includes('stock') ? RED : LINEN))],
  [
    /bubbles/,
    (width, height) =>
      new Canvas(width, height).paint((x, y) => ((x + (y >> 2) * 3) % 7 < 2 && y % 4 < 2 ? ink(INDIGO, 2) : undefined)),
  ],
  [/brew_progress|fuel_length/, (width, height) => new Canvas(width, height).fill(ink(GOLD)).bevel(1)],
  [/strikethrough/, (width, height) => new Canvas(width, height).fill(ink(RED))],
  [
    /experience/,
    (width, height, name) =>
      patch(
        width,
        height,
        ink(name.endsWith('ground') ? INDIGO : name.endsWith('result') ? GOLD : GREEN),
        ink(INDIGO, -2),
      ),
  ],
  [/locked/, () => mark('.333. .3.3. .3.3. 33333 33033 33033 33333', GOLD)],
  [
    /scaled_map/,
    (width, height) => patch(width, height, ink(LINEN, 1), ink(GOLD, -2)).outline(ink(GOLD, -2), [17, 17, 32, 32]),
  ],
  [/map$/, (width, height) => new Canvas(width, height).stamp(patch(width, width, ink(LINEN, 1), ink(GOLD, -2)))],
  [/text_field/, (width, height, name) => pocket(width, height, name.endsWith('disabled') ? LINEN : INDIGO)],
  [
    /effect_background|overlay_recipe/,
    (width, height, name) => patch(width, height, ink(INDIGO, -1), ink(name.endsWith('ambient') ? GREEN : GOLD, -1)),
  ],
  [
    /level_/,
    (width, height, name) => {
      const canvas = new Canvas(width, height);
      const color = ink(name.endsWith('disabled') ? INDIGO : GREEN);
      for (let pip = 0; pip < Number(name.match(/\d/)); pip++) canvas.fill(color, [2 + 4 * pip, 3, 3, 10]);
      return canvas;
    },
  ],
  [
    /tab_(top|bottom)_/,
    (width, height, name) => {
      const isSelected = !name.includes('unselected');
      const whole = panel(width, height + 8, isSelected ? 0 : -2);
      return whole.crop([0, name.includes('top') ? 0 : 8, width, height]);
    },
  ],
  [
    /scroller/,
    (width, height, name) =>
      patch(width, height, name.endsWith('disabled') ? ink(LINEN, -1) : ink(INDIGO, 1), ink(INDIGO, -1)),
  ],
  [
    /page_/,
    (width, height, name) => {
      const forward = arrow(width, height, ink(name.includes('highlighted') ? GOLD : LINEN));
      return name.includes('forward')
        ? forward
        : new Canvas(width, height).paint((x, y) => forward.get(width - 1 - x, y));
    },
  ],
  [
    /recipe_book\/button/,
    (width, height, name) => centred(button(width, height, name), mark('33.33 35353 35353 33333', GREEN)),
  ],
  [
    /filter/,
    (width, height, name) =>
      centred(
        button(width, height, name),
        mark(name.includes('furnace') ? '..3.. .333. 33333 .333.' : '33333 .333. ..3.. ..3..', INDIGO),
      ),
  ],
  [/many/, (width, height, name) => button(width, height, name).fill(ink(INDIGO), [width - 5, 2, 3, 3])],
  [/./, button],
];

/** Each is 7 by 7, and is drawn at twice that. */
const ICONS: Readonly<Record<string, string>> = {
  helmet: '....... .33333. 3333333 33...33 33...33 ....... .......',
  chestplate: '33...33 3333333 3333333 .33333. .33333. .33333. .......',
  leggings: '.33333. .33333. .33.33. .33.33. .33.33. .33.33. .......',
  boots: '....... .33.33. .33.33. .33.33. 333.333 333.333 .......',
  shield: '.33333. .3.3.3. .33333. .3.3.3. .33333. ..333.. ...3...',
  potion: '..333.. ...3... ..3.3.. .3...3. .3...3. .3...3. ..333..',
  brewing_fuel: '....... ...3... ....... ..3.3.. .33333. 3333333 .......',
  lapis_lazuli: '....... ...333. ..3333. .33333. .3333.. .333... .......',
  banner: '3333333 .3...3. .3...3. .3...3. .33333. ...3... ...3...',
  dye: '...3... ...3... ..333.. .33333. .33333. ..333.. .......',
  banner_pattern: '3333333 3.....3 3.3.3.3 3..3..3 3.3.3.3 3.....3 3333333',
  saddle: '....... 3.....3 33...33 3333333 ..333.. ...3... ..333..',
  horse_armor: '.....3. ....333 ....333 333333. 333333. 3....3. .......',
  llama_armor: '....... 3333333 3.3.3.3 3333333 3333333 3.3.3.3 .......',
  nautilus_armor: '..333.. .3...3. 3..3..3 3.3.3.3 3.3..3. .33333. .......',
  nautilus_armor_inventory: '..333.. .3...3. 3..3..3 3.3.3.3 3.3..3. .333333 ....333',
  sword: '.....33 ....333 ...333. 3.333.. .333... .33.... 3..3...',
  spear: '....333 .....33 ....3.3 ...3... ..3.... .3..... 3......',
  pickaxe: '.33333. 3..3..3 ...3... ...3... ...3... ...3... ...3...',
  axe: '.333... 33333.. .333... ...3... ...3... ...3... ...3...',
  hoe: '.333... 3..3... ...3... ...3... ...3... ...3... ...3...',
  shovel: '...3... ..333.. ..333.. ...3... ...3... ...3... ...3...',
  ingot: '....... ....... .33333. 3333333 3333333 ....... .......',
  redstone_dust: '....... ....... ...3... ..333.. .33333. 3333333 .......',
  quartz: '....... .3..... .33.3.. .33333. .33333. ..333.. .......',
  diamond: '....... .33333. 3333333 .33333. ..333.. ...3... .......',
  emerald: '...3... ..333.. .33333. .33333. .33333. ..333.. ...3...',
  amethyst_shard: '.....33 ....333 ...333. ..333.. .333... .33.... .......',
  smithing_template_armor_trim: '.33333. .3...3. .33.33. .3.3.3. .33.33. .3...3. .33333.',
  smithing_template_netherite_upgrade: '.33333. .3...3. .3.3.3. .33333. .3.3.3. .3.3.3. .33333.',
};

/** Only older versions have these, and their jars bring them. */
const BYGONE = /(horse|loom)\/\w+_slot$|_(large|small)$/;

/** By their paths in `textures/gui/sprites`. */
export function sprites(): Record<string, Canvas> {
  const painted = [...CONTAINER_SPRITES]
    .filter(([name]) => !BYGONE.test(name))
    .map(([name, { width, height }]) => [name, PAINTS.find(([names]) => names.test(name))?.[1](width, height, name)]);
  const icons = Object.entries(ICONS).map(([name, text]) => [
    `container/slot/${name}`,
    centred(new Canvas(16), mark(text, LINEN).shade(-1)),
  ]);
  return Object.fromEntries([...painted, ...icons]);
}
