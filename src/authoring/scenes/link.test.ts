import { expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { readSceneLink, withSceneLink } from './link.ts';

const PAGE = 'https://restitch.example/play/';

test.each([
  { entry: { kind: 'entity', id: 'minecraft:wolf' }, camera: { yaw: -12.5, pitch: 20, zoom: 1 }, dayTime: 0 },
  { entry: { kind: 'entity', id: 'minecraft:wolf', file: 'my:textures/a.png' } },
  { entry: { kind: 'block', id: 'minecraft:furnace' }, properties: '[facing=east,lit=true]' },
  {
    entry: { kind: 'block', id: 'minecraft:vine' },
    climate: { biome: 'minecraft:swamp', weather: 'rain', dimension: 'my:moon' },
  },
  { entry: { kind: 'screen', id: 'anvil' } },
  { entry: { kind: 'file', id: 'minecraft:textures/block/stone.png' } },
  {
    entry: { kind: 'item', id: 'minecraft:bow', stack: stackOf('minecraft:bow', 1, { 'my:a': 'b&c=%2C+#' }) },
    transforms: true,
  },
])('a link to a $entry.kind reads back', (link) => {
  expect(readSceneLink(withSceneLink(PAGE, link))).toMatchObject(link);
});

test("a scene takes an earlier one's place, and the packs stay as they were", () => {
  const pack = 'https://packs.example/a%2Fb.zip?key=1&x=a+b';
  const before = `${PAGE}?pack=${encodeURIComponent(pack)}&block=stone&time=5#top`;
  const after = withSceneLink(before, { entry: { kind: 'entity', id: 'minecraft:cow' } });
  expect([...new URL(after).searchParams]).toEqual([
    ['pack', pack],
    ['entity', 'cow'],
  ]);
  expect(withSceneLink(`${PAGE}?entity=cow&camera=1,2#top`, undefined)).toBe(`${PAGE}#top`);
  expect(readSceneLink(`${PAGE}?pack=a.zip`)).toBeUndefined();
});

test.each([
  ['entity=Wolf!', 'names no id'],
  ['entity=wolf&camera=1', 'a yaw, a pitch'],
  ['entity=wolf&camera=1,,2', 'a yaw, a pitch'],
  ['entity=wolf&camera=1,1e999', 'a yaw, a pitch'],
  ['entity=wolf&time=noon', 'number of ticks'],
  ['entity=wolf&weather=hail', 'one of'],
  ['item=bow&components=[]', 'JSON object'],
])('%s is refused', (query, cause) => expect(() => readSceneLink(`${PAGE}?${query}`)).toThrow(cause));
