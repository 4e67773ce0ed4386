import { expect } from './support/fixtures.ts';
import { mcmeta, solid, writeFolder } from './support/packs.ts';
import { colorsOf } from './support/pixels.ts';
import { sharedTest as test } from './support/shared-page.ts';

test.use({ viewport: { width: 880, height: 520 } });

const OPTIFINE = 'assets/minecraft/optifine';
const RULE = `${OPTIFINE}/ctm/row.properties`;
const ROW = 'matchBlocks=bricks\nmethod=horizontal\n';
const CAMERA = { x: 0.5, y: 0.5, z: 3, yaw: 180, pitch: 0 };

test.afterEach(({ game }) => game.call('scene', null));

test('connected and glowing faces follow saves, are named by the Inspector, and have one switch', async ({
  game,
  page,
  temp,
}) => {
  const folder = writeFolder(temp('work'), {
    'pack.mcmeta': mcmeta(),
    [RULE]: `${ROW}tiles=0-3`,
    [`${OPTIFINE}/emissive.properties`]: 'suffix.emissive=_e',
    [`${OPTIFINE}/ctm/1_e.png`]: solid('#ff00ff'),
    ...Object.fromEntries([0, 1, 2, 3].map((tile) => [`${OPTIFINE}/ctm/${tile}.png`, solid('#004000')])),
  });
  const save = (files) => game.nextReload(() => writeFolder(folder, files));
  /** The brightest light is a little short of white. */
  const shows = async (color) =>
    (await colorsOf(game)).filter((each) => (each & 0xc0c0c0) === (color & 0xc0c0c0)).length > 1000;
  await game.drop(folder);
  const blocks = [
    { state: 'bricks', at: [-1, 0, 0], to: [1, 0, 0] },
    { state: 'stone', at: [0, 0, -20] },
  ];
  await game.call('scene', { camera: CAMERA, blocks, time: 18000 });
  expect(await shows(0xff00ff)).toBe(true);

  const repaint = await save({ [`${OPTIFINE}/ctm/1_e.png`]: solid('#00ffff') });
  expect(repaint.work).toEqual({ filesRead: 1, imagesDecoded: 1, sectionsInvalidated: 0 });
  expect(await shows(0x00ffff)).toBe(true);

  await page.keyboard.press('KeyI');
  await expect(page.locator('.sighting .rule').first()).toHaveText(
    /horizontal → tile 1: optifine\/ctm\/1\.png.*row\.properties:3/,
  );

  const toggle = page.getByRole('switch', { name: /connected, emissive/ });
  await game.nextReload(() => toggle.uncheck());
  expect(await shows(0x00ffff)).toBe(false);
  await game.nextReload(() => toggle.check());
  expect(await shows(0x00ffff)).toBe(true);

  const { problems } = await save({ [RULE]: `${ROW}tiles=0-2` });
  expect(problems).toMatchObject([{ severity: 'warning', code: 'optifine/skipped', line: 3 }]);
  expect(await shows(0x00ffff)).toBe(false);
  await save({ [RULE]: `${ROW}tiles=0-3` });
  expect(await game.call('show', 'minecraft:optifine/ctm/1_e.png')).toEqual({
    place: 'world',
    label: 'Connected-texture rule: row.properties (horizontal)',
  });
  expect(await shows(0x00ffff)).toBe(true);
});
