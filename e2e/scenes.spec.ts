import { rmSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from './support/fixtures.ts';
import { GRASS_COLORMAP, mcmeta, STONE, solid, writeFolder } from './support/packs.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ flat: true, viewport: { width: 900, height: 520 } });

const WOLF = 'textures/entity/wolf/wolf_ashen.png';
const mine = (path) => `assets/mine/${path}`;
const games = (path) => `assets/minecraft/${path}`;
const bar = (page) => page.getByRole('region', { name: 'Scene' });

/** How many pixels of the frame are plainly magenta, which nothing of ours is. */
function magenta(page) {
  return page.evaluate(async () => {
    const { rgba } = await window.restitch.capture();
    let count = 0;
    for (let at = 0; at < rgba.length; at += 4)
      count += Number(Math.min(rgba[at], rgba[at + 2]) > 2 * rgba[at + 1] + 40);
    return count;
  });
}

test('each kind of file is shown where it is drawn, and repainting it changes that picture', async ({
  game,
  page,
  temp,
}) => {
  const folder = writeFolder(temp('mine'), {
    'pack.mcmeta': mcmeta(),
    [games('items/stick.json')]: {
      model: {
        type: 'select',
        property: 'custom_model_data',
        cases: [{ when: 'wand', model: { type: 'model', model: 'mine:item/wand' } }],
        fallback: { type: 'model', model: 'item/stick' },
      },
    },
    [mine('models/item/wand.json')]: { parent: 'item/generated', textures: { layer0: 'mine:item/wand' } },
    [mine('font/icons.json')]: {
      providers: [{ type: 'bitmap', file: 'mine:gui/coin.png', ascent: 7, chars: ['\ue000'] }],
    },
    [mine('textures/item/wand.png')]: solid('#808080'),
    [mine('textures/gui/coin.png')]: solid('#808080'),
    [mine('textures/gui/stray.png')]: solid('#808080'),
  });
  await game.drop(folder);
  const cases = [
    [games(WOLF), 'world', 'Entity: wolf, variant ashen'],
    [games('textures/entity/equipment/humanoid/iron.png'), 'world', 'Entity: armor_stand, iron'],
    [games('textures/gui/sprites/container/anvil/error.png'), 'screen', 'Screen: anvil'],
    [games('textures/environment/celestial/moon/new_moon.png'), 'world', 'Sky: new_moon'],
    [games('textures/particle/flame.png'), 'world', 'Particle: flame'],
    [mine('textures/item/wand.png'), 'world', 'Item: stick[custom_model_data={"strings":["wand"]}]'],
    [mine('textures/gui/coin.png'), 'screen', 'Text: mine:icons'],
    [mine('textures/gui/stray.png'), 'flat', 'Shown flat'],
  ];
  await page.setViewportSize({ width: 480, height: 270 });
  for (const [path, place, label] of cases) {
    expect(await game.call('show', path)).toEqual({ place, label: expect.stringContaining(label) });
    expect(await magenta(page), path).toBe(0);
    await game.nextReload(() => writeFolder(folder, { [path]: solid('#ff00ff', 64) }));
    await game.idle();
    expect(await magenta(page), path).toBeGreaterThan(20);
    await expect(bar(page)).toContainText(label);
  }
  expect(await game.call('show', 'mine:nothing.png')).toEqual({
    place: 'none',
    label: 'No selected pack has mine:nothing.png.',
  });
  await expect(game.call('show', 7)).rejects.toThrow("show takes a file's id");
});

test('saves are followed, through a failed one and a refresh, and the camera orbits', async ({ game, page, temp }) => {
  const folder = writeFolder(temp('mine'), { 'pack.mcmeta': mcmeta() });
  const save = (files) => game.nextReload(() => writeFolder(folder, files));
  await game.drop(folder);
  await page.keyboard.press('KeyG');
  await page.getByRole('checkbox', { name: 'Follow my saves' }).check();
  await save({ [STONE]: solid('#ff00ff') });
  await expect(bar(page)).toContainText('Block: stone');

  const pictures = new Set();
  async function expectNewPicture() {
    const picture = (await game.picture()).toString('base64');
    expect(pictures.has(picture)).toBe(false);
    pictures.add(picture);
  }
  await expectNewPicture();
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(260, 320);
  await page.mouse.up();
  await expectNewPicture();
  await page.keyboard.press('ArrowLeft');
  await expectNewPicture();
  await bar(page).getByRole('slider', { name: 'Time of day' }).fill('18000');
  await expectNewPicture();

  expect((await save({ [GRASS_COLORMAP]: 'No image.' })).ok).toBe(false);
  await expect(bar(page)).toContainText('Block: stone');
  await game.nextReload(() => rmSync(`${folder}/${GRASS_COLORMAP}`));
  await save({ [games('sounds.json')]: { 'ui.button.click': { sounds: [] } } });
  await expect(bar(page)).toContainText('Sound: ui.button.click');
  await bar(page).getByRole('button', { name: 'Back to my world' }).click();
  await expect(bar(page)).toBeHidden();

  await game.refresh();
  await page.keyboard.press('KeyG');
  await expect(page.getByRole('checkbox', { name: 'Follow my saves' })).toBeChecked();
});

test('the search finds things by name, and what a pack changes', async ({ game, page, temp }) => {
  const files = {
    'pack.mcmeta': mcmeta(),
    [games('lang/en_us.json')]: { 'entity.minecraft.wolf': 'Loyal Hound' },
    [games('sounds.json')]: { 'ui.button.click': { sounds: [] } },
    [games('textures/entity/chest/ender.png')]: solid('#ff00ff', 64),
    [games(WOLF)]: solid('#ff00ff', 64, 32),
    [GRASS_COLORMAP]: solid('#ff00ff', 256),
  };
  await game.drop(writeFolder(temp('mine'), files));
  await page.keyboard.press('KeyG');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox', { name: 'Changed by' }).selectOption({ label: 'file/mine' });
  const results = page.getByRole('listbox', { name: 'Results' }).getByRole('option');
  for (const text of [
    'Block ender_chest',
    'Item ender_chest',
    'Block grass_block',
    'Sound ui.button.click',
    'Entity wolf',
  ]) {
    await page.getByRole('searchbox').fill(text);
    await expect(results.first()).toContainText(text.replace(' ', ''));
  }
  await page.getByRole('searchbox').fill('block stone');
  await expect(results).toHaveCount(0);
  await page.getByRole('searchbox').fill('loyal hound');
  await page.keyboard.press('Enter');
  await expect(bar(page)).toContainText('Entity: wolf, variant ashen');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run('.workbench, .scene-bar', { resultTypes: ['violations'] }),
  );
  expect(violations.map(({ id }) => id)).toEqual([]);
});

sharedTest("a gallery's preview is a scene, which follows the state that is chosen", async ({ game, page }) => {
  await page.keyboard.press('KeyG');
  await page.getByRole('button', { name: 'Blocks', exact: true }).click();
  await page.getByRole('searchbox').fill('oak_log');
  await page.getByRole('listbox').getByRole('option').first().click();
  await expect(bar(page)).toContainText('Block: oak_log[axis=y]');
  await page.getByRole('combobox', { name: 'axis' }).selectOption({ label: 'x' });
  await expect(bar(page)).toContainText('Block: oak_log[axis=x]');
  await expect(page.getByRole('listbox')).toBeVisible();
  await game.call('show', null);
});
