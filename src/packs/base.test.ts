import { expect, test } from 'vitest';
import { fillsIn } from '../authoring/advice/claims.ts';
import { decodePng } from '../formats/png/png.ts';
import { openBase } from './base.ts';
import { filesOf } from './testing/files-of.ts';

const face = (name) => `assets/minecraft/textures/gui/title/background/panorama_${name}.png`;
const sourceOf = (contents) => ({ open: async () => ({ files: await filesOf(contents) }), forget() {} });

async function copiesOver(jar, path, art = {}) {
  const sources = {
    permanent: sourceOf({}),
    art: sourceOf(art),
    fillsIn,
    jar: { name: 'a.jar', source: sourceOf(jar) },
  };
  const layers = (await openBase(sources, false)).stacked.layers.filter(({ files }) => files.files.has(path));
  return Promise.all(layers.map(async ({ files }) => (await files.read([path]))[0].bytes));
}

test("a jar without the launcher's panorama gets stand-ins, and one with it none", async () => {
  for (const name of [0, 5, 'overlay']) {
    expect((await copiesOver({}, face(name))).map((bytes) => decodePng(bytes).width)).toEqual([1]);
  }
  expect(await copiesOver({ [face(0)]: 'own' }, face(0))).toEqual([new TextEncoder().encode('own')]);
});

test.each([
  ['waypoint_style/default.json', 0],
  ['atlases/gui.json', 1],
  ['textures/gui/sprites/hud/hotbar.png', 0],
  ['textures/gui/sprites/tooltip/frame.png.mcmeta', 1],
  ['atlases/items.json', 0],
  ['textures/block/stone.png', 0],
])("under a jar that lacks it, the art's %s shows %i times", async (name, times) => {
  const path = `assets/minecraft/${name}`;
  expect(await copiesOver({}, path, { [path]: 'art' })).toHaveLength(times);
  expect(await copiesOver({ [path]: 'own' }, path, { [path]: 'art' })).toHaveLength(1);
});
