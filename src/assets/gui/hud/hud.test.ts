import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stackOf } from '../../../core/item-stack.ts';
import { SHEET_PLACES } from '../old-sheets.ts';
import { outline, painted } from '../testing/painted.ts';
import { drawHud } from './hud.ts';
import { readHudState } from './read-state.ts';
import { HUD_SAMPLES } from './samples.ts';

const [OLDEST, WITH_DEPTH, LATEST] = [15, 46, 96];
const paint = (state, options = {}) => painted((painter) => drawHud(painter, readHudState(state)), options);

/** On a screen of 401×240. */
function drawn(state, pattern: RegExp, options = {}) {
  return outline(paint(state, options))
    .filter((line) => pattern.test(line))
    .map((line) => line.replace(/^hud\/(heart\/)?| 9×9$/g, ''));
}

test('the hotbar, the off-hand and the locator bar lie where the game has them', () => {
  const hotbar = { slots: [null, stackOf('apple')], selected: 2, offhand: stackOf('bread') };
  const locator = [{ name: '', offset: 10, sprite: 'dot', color: 0, arrow: 'up' }];
  expect(drawn({ gameMode: 'creative', hotbar, locator }, /./, { format: LATEST }).sort()).toEqual([
    'apple 132,221 16×16',
    'bread 83,221 16×16',
    'crosshair 193,112 15×15',
    'dot 206,209',
    'hotbar 109,218 182×22',
    'hotbar_offhand_left 80,217 29×24',
    'hotbar_selection 148,217 24×23',
    'locator_bar_arrow_up 207,205 7×5',
    'locator_bar_background 109,211 182×5',
  ]);
  expect(drawn({ locator }, /_bar_back/)).toEqual(['experience_bar_background 109,211 182×5']);
});

describe('hearts', () => {
  test('come last first, with absorption after health and armour above them all', () => {
    const state = { vitals: { health: 3, absorption: 3, armor: 1 } };
    expect(drawn(state, /heart\/(?!container)|armor_half/)).toEqual([
      'armor_half 109,181',
      'absorbing_half 117,191',
      'absorbing_full 109,191',
      'half 117,201',
      'full 109,201',
    ]);
  });

  test('blink 3 ticks on and 3 off, for 20 after damage and 10 after healing', () => {
    const blinks = (from, ticks) =>
      Array.from({ length: ticks }, (_, tick) => {
        const lines = drawn({ vitals: { health: 10 }, hurt: { from, since: 0 } }, /blinking/, { now: 50 * tick });
        return Number(lines.length > 0);
      }).join('');
    expect([blinks(14, 22), blinks(9, 12)]).toEqual(['0001110001110001110000', '110001110000']);
  });

  test('shake only when few are left, and wave under regeneration', () => {
    const tops = (vitals, tick) => drawn({ vitals, tick }, /heart\/container/).map((line) => line.split(',')[1]);
    expect(new Set(tops({ health: 4 }, 1))).toEqual(new Set(['201', '202']));
    expect(tops({ health: 4 }, 1)).not.toEqual(tops({ health: 4 }, 2));
    expect(tops({ effects: [{ id: 'regeneration' }] }, 27).lastIndexOf('199')).toBe(7);
    expect([4, 5].map((health) => paint({ vitals: { health } }).timed)).toEqual([true, false]);
  });

  test("a mount's take the place of food, and lift the air", () => {
    const vitals = { air: 30, mount: { health: 21, maxHealth: 30 } };
    expect(drawn({ vitals }, /food|vehicle_half|\/air /)).toEqual(['air 282,181', 'vehicle_half 282,191']);
  });
});

test('boss bars stop at a third of the height, and fill as the game does', () => {
  const bossBars = [0, 0.001, 0.5, 1, 1].map((progress) => ({ name: '', progress }));
  expect(drawn({ bossBars }, /white_progress/).map((line) => line.replace(/^\S+ /, ''))).toEqual([
    '109,31 1×5',
    '109,50 91×5',
    '109,69 182×5',
  ]);
});

test('the sidebar leaves room for a colon only beside a score', () => {
  const sidebar = { title: 'T', rows: [{ name: 'ab', score: '1' }, { name: 'abcd' }] };
  expect(drawn({ gameMode: 'creative', sidebar }, /fill|text/)).toEqual([
    'fill 366,98 34×9',
    'fill 366,107 34×19',
    'text 380,99 5×8',
    'text 368,108 11×8',
    'text 394,108 5×8',
    'text 368,117 23×8',
  ]);
});

test('21 players make two columns of 11', () => {
  const players = Array.from({ length: 21 }, () => ({ name: 'ab', ping: 150 }));
  const pings = drawn({ tabList: { players } }, /ping/);
  expect([pings[10], pings[11]]).toEqual(['icon/ping_4 187,100 10×8', 'icon/ping_4 217,10 10×8']);
});

test('each part has its z in the era of depth', () => {
  const { elements } = paint({ ...HUD_SAMPLES.survival, ...HUD_SAMPLES.boss_bars_1 }, { format: WITH_DEPTH });
  const zOf = (name) => elements.find(({ skin }) => skin?.sprite?.includes(name))?.z;
  expect(['hud/crosshair', 'hud/hotbar', 'heart', 'boss_bar'].map(zOf)).toEqual([200, 310, 400, 1000]);
});

test('a title fades in and out, and then stops the clock', () => {
  const at = (ticks) => paint({ titles: { title: { text: 'a', since: 0 } } }, { now: ticks * 50 });
  expect([5, 40, 95].map((ticks) => at(ticks).elements.at(-1).quads[0].color >>> 24)).toEqual([127, 255, 63]);
  expect(at(100).timed).toBe(false);
});

test('toasts slide in by the square of the time, and stack in steps of 32', () => {
  const toasts = ['system', 'advancement'].map((kind) => ({ kind, title: 'a', message: 'b\nc', since: 0 }));
  const at = (now) => drawn({ toasts }, /toast/, { now });
  expect(at(300)[0]).toBe('toast/system 361,0 160×44');
  expect(at(600)).toEqual(['toast/system 241,0 160×44', 'toast/advancement 241,64 160×32']);
  expect(at(6200)).toEqual([]);
});

test('the spyglass hides what is worn, and F1 all but water and fire', () => {
  const overlays = { spyglass: {}, worn: ['misc/pumpkinblur'] };
  expect(drawn({ overlays }, /misc/)).toEqual(['textures/misc/spyglass_scope.png 65,-15 270×270']);
  expect(drawn({ overlays, hidden: true, vitals: { burning: true } }, /./)).toEqual([
    expect.stringContaining('fire_1'),
  ]);
});

describe('the samples', () => {
  const TEXTURES = new URL('../../../../packs/vanilla/assets/minecraft/textures/', import.meta.url);
  const skinsIn = (format) =>
    Object.values(HUD_SAMPLES)
      .flatMap((state) => paint(state, { format }).elements)
      .flatMap(({ kind, skin }) => (kind === 'image' ? (skin.sprite ?? skin.file).replace('minecraft:', '') : []));

  test('show every sprite of ours that the game draws, and none that we lack', () => {
    const shown = new Set(skinsIn(LATEST));
    const ours = ['gui/sprites/hud', 'gui/sprites/boss_bar', 'gui/sprites/toast', 'mob_effect'].flatMap((folder) =>
      readdirSync(new URL(folder, TEXTURES), { recursive: true })
        .filter((name) => name.endsWith('.png'))
        .map((name) => `${folder.replace('gui/sprites/', '')}/${name.slice(0, -4)}`),
    );
    expect(ours.filter((name) => !shown.has(name)).sort()).toEqual(
      ['full', 'half'].map((fill) => `hud/heart/absorbing_hardcore_${fill}_blinking`),
    );
    const places = (name) => [`../${name}`, `${name}.png`, `gui/sprites/${name}.png`];
    expect([...shown].filter((name) => !places(name).some((path) => existsSync(new URL(path, TEXTURES))))).toEqual([]);
  });

  test('need no GUI sprite before 1.20.2', () => {
    expect(skinsIn(OLDEST).filter((name) => !/^(textures|block)\//.test(name))).toEqual([]);
  });
});

test.each([
  ['hud/heart/withered_hardcore_half_blinking', 'icons', 151, 45],
  ['hud/heart/frozen_half_blinking', 'icons', 187, 0],
  ['icon/ping_unknown', 'icons', 0, 216],
  ['boss_bar/notched_12_progress', 'bars', 0, 105],
  ['widget/button', 'widgets', 0, 66],
  ['server_list/move_up_highlighted', 'server_selection', 96, 32],
  ['statistics/block_mined', 'container/stats_icons', 54, 18],
  ['container/villager/out_of_stock', 'container/villager2', 311, 0],
])('%s was on %s at %i,%i', (sprite, sheet, u, v) => {
  const file = `minecraft:textures/gui/${sheet}.png`;
  expect(SHEET_PLACES.get(`minecraft:${sprite}`)).toMatchObject({ file, origin: [u, v] });
});

test('a bar that is cut from a sheet is cropped on that sheet', () => {
  const { elements } = paint({ vitals: { progress: 0.35 } }, { format: OLDEST });
  expect(elements.at(-1).quads[0].uvs.map((share) => share * 256)).toEqual([0, 69, 0, 74, 64, 74, 64, 69]);
});

test('a state that makes no sense is refused by its field', () => {
  expect(() => readHudState({ vitals: { health: 1e9 } })).toThrow('vitals.health');
  expect(() => readHudState({ bossBars: [{ name: {} }] })).toThrow('bossBars.0.name');
  expect(() => readHudState({ hearts: 3 })).toThrow('hearts');
});
