import { beforeAll, describe, expect, test } from 'vitest';
import { initPngInNode } from '../formats/png/testing/init-png.ts';
import { pngOf } from '../formats/png/testing/png-of.ts';
import { atlasesListener } from './atlases/listener.ts';
import { countryOf } from './notifications/country.ts';
import { notificationsListener } from './notifications/listener.ts';
import { dueBetween } from './notifications/schedule.ts';
import { splashesListener } from './splashes/listener.ts';
import { author, outlineOf } from './testing/author.ts';
import { warnlistListener } from './warnlist/listener.ts';
import { waypointStylesListener } from './waypoints/listener.ts';
import { locate } from './waypoints/locator.ts';
import { spriteAtDistance } from './waypoints/style.ts';

beforeAll(initPngInNode);

/** Also checks that a second reload costs nothing. */
async function load(preparers, files, settings = {}) {
  const packs = author(preparers);
  const { value, problems } = await packs.save({ mine: files }, settings);
  const again = await packs.reload(settings);
  expect(again.value).toBe(value);
  expect(again).toMatchObject({ filesRead: 0, problems });
  return { value, problems: problems.map(outlineOf) };
}

test('splashes are trimmed lines, with blanks kept and one hash left out', async () => {
  const text = '\ufeff  Déjà vu! \r\n\r\nA^EQ\r\nLast\r\n';
  expect((await load([splashesListener], { 'texts/splashes.txt': text })).value).toEqual(['Déjà vu!', '', 'Last']);
  expect((await load([splashesListener], {})).value).toEqual([]);
});

describe('the GPU warnlist', () => {
  const GPU = { renderer: 'ANGLE (Apple, Metal Renderer)', version: 'WebGL 2.0', vendor: 'Apple' };
  const warnlist = (text) => load([warnlistListener], { 'gpu_warnlist.json': text }, { gpu: GPU });

  test('matches anywhere, in any case, each list against its own string', async () => {
    const { value } = await warnlist(
      JSON.stringify({ renderer: ['\\bmetal\\b', 'x'], version: ['Apple'], vendor: [] }),
    );
    expect(value).toEqual([{ field: 'renderer', found: 'Metal' }]);
  });

  test('is empty after bad syntax', async () => {
    const { value, problems } = await warnlist('{\n"renderer": [,]}');
    expect([value, problems]).toEqual([[], ['error json/syntax mine gpu_warnlist.json:2']]);
  });

  test.each(['[]', '{"renderer": [], "version": []}', '{"renderer": ["("], "version": [], "vendor": []}'])(
    'fails the reload at %s',
    (text) => expect(warnlist(text)).rejects.toMatchObject({ problem: { code: 'warnlist/invalid', line: 1 } }),
  );
});

describe('notifications', () => {
  const hourly = { period: 60, title: 'hours', message: 'rest' };
  const notifications = (list) =>
    load([notificationsListener], { 'regional_compliancies.json': JSON.stringify({ KOR: list }) });

  test('the first that is due shows, with the periods that have passed', async () => {
    const list = (await notifications([{ ...hourly, delay: 1440, title: 'day' }, hourly])).value.get('KOR');
    const shown = [59, 60, 61, 120, 1440].map((now) => dueBetween(list, now - 1, now));
    expect(shown.map((due) => due && `${due.title} ${due.count}`)).toEqual([
      undefined,
      'hours 1',
      undefined,
      'hours 2',
      'day 24',
    ]);
  });

  test('a period of 0 disables all', async () => {
    const { value, problems } = await notifications([hourly, { ...hourly, period: 0 }]);
    expect([value.size, problems]).toEqual([0, ['error notification/invalid mine regional_compliancies.json:1']]);
  });

  test('a language tag gives its country', () => {
    expect(['ko-KR', 'ko', 'de-AT', 'es-419'].map(countryOf)).toEqual(['KOR', 'KOR', 'AUT', undefined]);
  });
});

describe('waypoint styles', () => {
  test('take their defaults, and name what is invalid or absent', async () => {
    const { value, problems } = await load([atlasesListener, waypointStylesListener], {
      'atlases/gui.json': JSON.stringify({ sources: [{ type: 'directory', source: 'gui/sprites', prefix: '' }] }),
      'textures/gui/sprites/hud/locator_bar_dot/a.png': pngOf(9, 9, () => 0),
      'waypoint_style/good.json': '{"sprites": ["a",\n"my:b"]}',
      'waypoint_style/bad.json': '{"sprites": ["a"],\n"far_distance": 128}',
    });
    const sprites = ['minecraft:hud/locator_bar_dot/a', 'my:hud/locator_bar_dot/b'];
    expect([...value]).toMatchObject([['minecraft:good', { near: 128, far: 332, sprites }]]);
    expect(problems).toEqual([
      'error waypoint/missing-sprite mine waypoint_style/good.json:2',
      'error waypoint/invalid mine waypoint_style/bad.json:2',
    ]);
  });

  test.each([
    ['abcd', 'abbcd'],
    ['ab', 'abbbb'],
    ['a', 'aaaaa'],
  ])('%s are picked by distance', (sprites, picked) => {
    const style = { near: 100, far: 200, sprites: [...sprites] };
    expect([99, 100, 149, 150, 200].map((distance) => spriteAtDistance(style, distance)).join('')).toBe(picked);
  });

  test('a dot lies at its bearing, right being positive, with an arrow when above or below the view', () => {
    const north = { x: 0, y: 0, z: 0, yaw: 180 + 720, pitch: 0, fov: 70 };
    const at = (x, y, z) => locate(north, { x, y, z }, undefined);
    expect(at(10, 0, -10)).toMatchObject({ offset: 64, arrow: undefined, sprite: 'minecraft:missingno' });
    expect(at(-10, 20, -10)).toMatchObject({ offset: -65, arrow: 'up' });
    expect(at(0, -20, -10).arrow).toBe('down');
    expect(at(10, 0, -5)).toBeUndefined();
  });
});
