import { expect, test } from 'vitest';
import { author, outlineOf } from '../../assets/testing/author.ts';
import { reportNotPreviewed } from './not-previewed.ts';

const lister = { name: 'folders', prepare: (context) => context.memo('folders', [], reportNotPreviewed) };

test("each pack's OptiFine folder is listed once", async () => {
  const files = { 'optifine/a.properties': '', 'optifine/ctm/b.png': '' };
  const { problems } = await author([lister]).save({ one: files, two: files });
  expect(problems.map(outlineOf)).toEqual(['one', 'two'].map((pack) => `info optifine/not-previewed ${pack} optifine`));
});

test('connected, emissive and random textures are not listed, but custom items, entity models and skies are', async () => {
  const pack = (...paths) => Object.fromEntries(paths.map((path) => [`optifine/${path}`, '']));
  const { problems } = await author([lister]).save({
    shown: pack('ctm/a/b.properties', 'ctm/0.png', 'emissive.properties', 'random/entity/a2.png', 'mob/a2.png'),
    items: pack('cit/a.properties'),
    models: pack('cem/cow.jem'),
    skies: pack('sky/world0/sky1.properties'),
  });
  expect(problems.map(({ pack }) => pack).sort()).toEqual(['items', 'models', 'skies']);
});

test("a pack's screens, overlays and weather are listed, but not the textures beside them that are drawn", async () => {
  const pack = (...names) => Object.fromEntries(names.map((name) => [`textures/${name}.png`, '']));
  const { problems } = await author([lister]).save({
    drawn: pack(
      'gui/sprites/hud/hotbar',
      'misc/enchanted_glint_item',
      'environment/clouds',
      'environment/rain',
      'environment/celestial/sun',
    ),
    undrawn: pack('gui/realms/upload', 'misc/forcefield'),
    font: { 'assets/mine/textures/gui/menu.png': '' },
  });
  expect(problems.map(outlineOf)).toEqual(
    ['gui', 'misc'].map((folder) => `info texture/not-previewed undrawn textures/${folder}`),
  );
});
