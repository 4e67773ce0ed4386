import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOutTree } from '../../../core/advancement-tree.ts';
import { clickEventOf, webAddress } from '../../../core/text/events.ts';
import { paintScreen } from '../screens/screens.ts';
import { outline, painted } from '../testing/painted.ts';
import { DIALOG_SAMPLES } from './dialog-samples.ts';
import { MENU_SCREENS } from './menus.ts';
import { optionsIn } from './options.ts';

/** On 401 by 240. */
function shown(screen, { format = 96, ...more } = {}) {
  let widgets = {};
  const assets = { resourceFormat: format, nameOf: ({ id }) => id, has: () => true, ...more };
  const picture = painted(
    (painter) => {
      widgets = paintScreen(painter, screen, assets);
    },
    { format },
  );
  const control = (id) => widgets.controls.find((each) => each.id === id);
  return {
    ...picture,
    parts: outline(picture),
    said: widgets.said,
    controls: widgets.controls,
    tooltip: widgets.tooltip,
    control,
  };
}

test('our art has every sprite and sheet of every state, and no two controls share an id', () => {
  const absent = new Set();
  for (const { name, states } of MENU_SCREENS) {
    for (const state of Object.values(states)) {
      const { elements, controls } = shown({ name, ...state });
      for (const { skin } of elements.filter(({ kind }) => kind === 'image')) {
        const path = (skin.file ?? `textures/gui/sprites/${skin.sprite}.png`).replace('minecraft:', '');
        if (!existsSync(`packs/vanilla/assets/minecraft/${path}`)) absent.add(path);
      }
      expect(new Set(controls.map(({ id }) => id)).size).toBe(controls.length);
    }
  }
  expect([...absent]).toEqual([]);
});

test('the menus that 1.20.1 has need no GUI sprite there', () => {
  const sprites = MENU_SCREENS.filter(({ name }) => name !== 'dialog').flatMap(({ name, states }) =>
    Object.values(states).flatMap((state) =>
      shown({ name, ...state }, { format: 15 }).elements.flatMap(({ skin }) => skin?.sprite ?? []),
    ),
  );
  expect([...new Set(sprites)]).toEqual([]);
});

test("the advancements' states show all 33 of their sprites", () => {
  const { states } = MENU_SCREENS.find(({ name }) => name === 'advancements');
  const sprites = Object.values(states).flatMap((state) =>
    shown({ name: 'advancements', ...state }).elements.map(({ skin }) => skin?.sprite),
  );
  expect(new Set(sprites.filter((sprite) => sprite?.includes('advancements/'))).size).toBe(33);
});

test('a book lies where the game has it, shows 14 lines, and follows its links', () => {
  const link = {
    text: 'go',
    clickEvent: { action: 'change_page', value: '2' },
    hoverEvent: { action: 'show_item', contents: { id: 'apple' } },
  };
  const book = shown({
    name: 'book',
    state: { pages: [{ raw: ['§lab ', link, '\nx'.repeat(20)] }, 'b'] },
    focus: 'link.0.0',
  });
  expect(book.parts).toEqual(
    expect.arrayContaining(['textures/gui/book.png 104,2 192×192', 'widget/page_forward 220,159 23×13']),
  );
  expect(book.parts.filter((part) => part.startsWith('text 140,'))).toHaveLength(14);
  expect(book.control('link.0.0')).toMatchObject({ place: [161, 32, 12, 9], action: { state: { page: 1 } } });
  expect(book.tooltip.stack.id).toBe('minecraft:apple');
  expect(book.control('backward')).toBeUndefined();
});

test('a menu blurs from 1.20.5, and lies on the panorama without a world', () => {
  expect(shown({ name: 'pause' }).backdrop).toMatchObject({ blurred: true });
  expect(shown({ name: 'pause' }, { format: 15 }).backdrop).toBeUndefined();
  expect(shown({ name: 'options', state: { inWorld: false } }).backdrop).toEqual({ blurred: true, panorama: 0 });
  expect(shown({ name: 'title', state: { seconds: 10 } }).backdrop).toEqual({ panorama: 20 });
});

test("the options list starts from the user's, and what is scrolled away takes no clicks", () => {
  const list = (state) => shown({ name: 'options', state }, { options: { fieldOfView: 70 } });
  expect(list().control('fieldOfView')).toMatchObject({ value: 40, place: [45, 37, 150, 20] });
  expect(list({ scroll: 99 }).control('fieldOfView')).toBeUndefined();
  expect(optionsIn({ fieldOfView: 50, clouds: false, scroll: 3 })).toEqual({ fieldOfView: 80, clouds: false });
});

test("a dialog's button fills its template from the inputs", () => {
  const commandOf = (state) =>
    shown({ name: 'dialog', state: { dialog: DIALOG_SAMPLES.confirmation, ...state } }).control('exit0').action;
  expect(commandOf()).toEqual({
    open: null,
    request: { action: 'run_command', value: 'me orders wool with 6 buttons for Robin' },
  });
  expect(commandOf({ 'input.name': 'a"b', 'input.cloth': 1, 'input.buttons': 0 }).request.value).toBe(
    'me orders linen with 2 buttons for a\\"b',
  );
});

test('a list of dialogs finds ids and tags, and after_action decides what stays open', () => {
  const assets = {
    entities: { registries: { dialog: { 'a:b': DIALOG_SAMPLES.notice } } },
    dialogTags: { 'a:t': ['a:b'] },
  };
  const dialog = {
    type: 'minecraft:dialog_list',
    title: '',
    dialogs: ['a:b', '#a:t', 'a:absent'],
    after_action: 'none',
  };
  const buttons = shown({ name: 'dialog', state: { dialog } }, assets).controls.filter(({ action }) => action);
  expect(buttons.map(({ place }) => place)).toEqual([
    [49, 63, 150, 20],
    [201, 63, 150, 20],
  ]);
  expect(buttons[1].action).toEqual({ request: { action: 'show_dialog', dialog: DIALOG_SAMPLES.notice } });
});

test('branches of advancements do not overlap, and a parent lies between its children', () => {
  const all = ['r', 'ra', 'rb', 'rc', 'rax', 'ray', 'rcx', 'rcy'].map((id) => ({
    id,
    parent: id.slice(0, -1) || undefined,
  }));
  expect(
    layOutTree(all[0], all)
      .map(({ advancement, x, y }) => `${advancement.id} ${x},${y}`)
      .join(' '),
  ).toBe('r 0,1.5 ra 1,0.5 rax 2,0 ray 2,1 rb 1,1.5 rc 1,2.5 rcx 2,2 rcy 2,3');
});

test('only http and https addresses are links, and no text opens a file', () => {
  const addresses = ['HTTPS://example.com', 'javascript:1', ' data:text/plain,a', 'file:///a', '/relative'];
  expect(addresses.map(webAddress)).toEqual(['https://example.com/', ...Array(4).fill(undefined)]);
  expect(clickEventOf({ action: 'open_file', value: 'a' })).toBeUndefined();
});

test('the title screen says when the jar has no panorama', () => {
  const keysOf = (lacksPanorama) => shown({ name: 'title' }, { lacksPanorama }).said.map(({ translate }) => translate);
  expect(keysOf(true)).toContain('restitch.menu.no_panorama');
  expect(keysOf(false)).not.toContain('restitch.menu.no_panorama');
});
