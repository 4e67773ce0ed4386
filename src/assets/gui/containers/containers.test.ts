import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stackOf } from '../../../core/item-stack.ts';
import { paintScreen } from '../screens/screens.ts';
import { outline, painted } from '../testing/painted.ts';
import { CONTAINER_SCREENS } from './containers.ts';
import { groupOf } from './item-groups.ts';

const GUI = new URL('../../../../packs/vanilla/assets/minecraft/textures/gui/', import.meta.url);
const ITEMS = Array.from({ length: 60 }, (_, at) => stackOf(`minecraft:${at < 50 ? 'stone' : 'apple'}`));
const ASSETS = { resourceFormat: 97, has: () => true, items: () => ITEMS, nameOf: ({ id }) => id };

const PATTERNS = {
  registries: { banner_pattern: Object.fromEntries([...'abcdefghijklmnopqrst'].map((id) => [id, {}])) },
};

/** On 401 by 240. */
function drawn(screen, format = 97) {
  const assets = { ...ASSETS, resourceFormat: format, entities: screen.name === 'loom' ? PATTERNS : undefined };
  return painted((painter) => paintScreen(painter, screen, assets), { format });
}

test('a chest is two cuts of its sheet, and its title lies under its label, highlight and items', () => {
  const screen = { name: 'generic_9x2', title: 'a'.repeat(20), slots: [stackOf('minecraft:egg')], focus: 'slot 1' };
  expect(outline(drawn(screen))).toEqual(
    expect.arrayContaining([
      'textures/gui/container/generic_54.png 112,45 176×53',
      'textures/gui/container/generic_54.png 112,98 176×96',
      'text 120,51 119×8',
      'egg 120,63 16×16',
      'container/slot_highlight_back 134,59 24×24',
    ]),
  );
  const order = (format) => outline(drawn({ ...screen, focus: 'slot 0' }, format)).map((each) => each.split(' ')[0]);
  expect(order(46).slice(3, 8)).toEqual([
    'container/slot_highlight_back',
    'egg',
    'container/slot_highlight_front',
    'text',
    'text',
  ]);
  expect(order(34).slice(3, 7)).toEqual(['egg', 'fill', 'text', 'text']);
});

test('progress crops its sprites in place, and before 1.20.2 cuts them from the sheet', () => {
  const furnace = { name: 'furnace', state: { lit: 0.5, progress: 0.51 } };
  expect(outline(drawn(furnace, 46)).slice(2, 4)).toEqual([
    'container/furnace/lit_progress 168,79 14×8',
    'container/furnace/burn_progress 191,71 13×16',
  ]);
  const { skin, quads } = drawn(furnace, 15).elements[3];
  expect([skin.file, 256 * quads[0].uvs[0], 256 * quads[0].uvs[1]]).toEqual([
    'minecraft:textures/gui/container/furnace.png',
    176,
    14,
  ]);
});

test('the open recipe book moves the panel aside', () => {
  expect(outline(drawn({ name: 'crafting', state: { book: true } }))).toEqual(
    expect.arrayContaining([
      'textures/gui/container/crafting_table.png 189,37 176×166',
      'textures/gui/recipe_book.png 41,37 147×166',
    ]),
  );
});

test('between them the states show every sprite and sheet of our art, and ask for none that it lacks', () => {
  const files = CONTAINER_SCREENS.flatMap(({ name, states }) =>
    Object.values(states).flatMap((state) => drawn({ name, ...state }).elements.map(({ skin }) => skin)),
  ).flatMap((skin) =>
    skin?.sprite ? `sprites/${skin.sprite.slice(10)}.png` : (skin?.file.replace('minecraft:textures/gui/', '') ?? []),
  );
  const ours = ['container', 'sprites/container', 'sprites/recipe_book']
    .flatMap((folder) => readdirSync(new URL(folder, GUI), { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith('.png') && !/bundle|gamemode/.test(path));
  expect(ours.filter((path) => !files.includes(path))).toEqual([]);
  expect(files.filter((path) => /container|recipe_book/.test(path) && !existsSync(new URL(path, GUI)))).toEqual([]);
});

test('a state of the wrong type or out of range is drawn as far as it can be', () => {
  const keys = new Set(
    CONTAINER_SCREENS.flatMap(({ states }) => Object.values(states).flatMap(({ state = {} }) => Object.keys(state))),
  );
  for (const value of [-3, 1e9, 0.5, 'x', null, [null, 7, {}], {}]) {
    const state = {
      ...Object.fromEntries([...keys, 'scroll', 'search', 'book_tab'].map((key) => [key, value])),
      book: true,
    };
    for (const { name } of CONTAINER_SCREENS) expect(drawn({ name, state }).elements.length).toBeGreaterThan(1);
  }
});

test('items go on the tab that their name suggests', () => {
  const tabs = {
    oak_stairs: 'buildingBlocks',
    red_bed: 'coloredBlocks',
    poppy: 'natural',
    loom: 'functional',
    bow: 'combat',
    stick: 'ingredients',
  };
  expect(Object.keys(tabs).map((path) => groupOf(`minecraft:${path}`))).toEqual(Object.values(tabs));
});

test('the cartography table lays a map that has an id where each use puts it', () => {
  const mapsWith = (path, components = { 'minecraft:map_id': 3 }) => {
    const slots = [stackOf('minecraft:filled_map', 1, components), stackOf(`minecraft:${path}`)];
    const [, ...maps] = drawn({ name: 'cartography_table', slots }).elements.filter(({ kind }) => kind === 'fill');
    return maps.map(({ bounds: { left, top, right } }) => [left - 112, top - 37, Math.round(right - left)]);
  };
  expect(mapsWith('glass_pane')).toEqual([[71, 17, 58]]);
  expect(mapsWith('paper')).toEqual([[85, 31, 29]]);
  expect(mapsWith('map')).toEqual([
    [86, 16, 44],
    [70, 32, 44],
  ]);
  expect(mapsWith('map', {})).toEqual([]);
});

test("a stonecutter's list may be shorter than what was scrolled to", () => {
  const state = { scroll: 9, results: [{ id: 'minecraft:egg' }] };
  expect(outline(drawn({ name: 'stonecutter', state }))).toContain('egg 164,53 16×16');
});
