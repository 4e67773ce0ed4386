import { expect } from './support/fixtures.ts';
import { mcmeta, solid, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { sharedTest as test } from './support/shared-page.ts';

const wand = (tint) => ({ type: 'model', model: 'charms:item/wand', tints: [{ type: 'constant', value: tint }] });

function wandPack(color) {
  const cases = [{ when: 'red', model: wand(0xff0000) }];
  const entries = [{ threshold: 0.5, model: wand(0x00ff00) }];
  const byMoon = { type: 'range_dispatch', property: 'time', source: 'moon_phase', entries, fallback: wand(-1) };
  return {
    'pack.mcmeta': mcmeta(),
    'assets/charms/textures/item/wand.png': solid(color),
    'assets/charms/models/item/wand.json': JSON.stringify({
      parent: 'item/handheld',
      textures: { layer0: 'charms:item/wand' },
    }),
    'assets/charms/items/magic_wand.json': JSON.stringify({
      model: { type: 'select', property: 'custom_model_data', cases, fallback: byMoon },
    }),
  };
}

const middleOf = (canvas) =>
  canvas.evaluate((element) => [
    ...element.getContext('2d').getImageData(element.width / 2, element.height / 2, 1, 1).data,
  ]);

test.use({ viewport: { width: 720, height: 420 } });

test("a pack's item shows in the inventory and the hand, and follows its components and reloads", async ({
  game,
  temp,
}) => {
  const { page } = game;
  const world = () => game.picture();
  const firstSlot = page.getByRole('button', { name: 'Fill slot 1' }).locator('canvas');
  await game.run(...STAGE);
  await game.drop(writeZip(temp('wand.zip'), wandPack('ffff00')));

  await page.keyboard.press('KeyE');
  await page.keyboard.type('charms wand');
  await expect(page.getByRole('option')).toHaveText(['Magic Wand', 'Magic Wand #red']);
  await page.getByRole('option').first().click();
  await expect.poll(() => middleOf(firstSlot)).toEqual([255, 255, 0, 255]);
  const yellowInHand = await world();

  await game.run(
    '/item replace entity @s hotbar.0 with stick[item_model="charms:magic_wand",custom_model_data={strings:["red"]}]',
  );
  await expect.poll(() => middleOf(firstSlot)).toEqual([255, 0, 0, 255]);
  const redInHand = await world();
  expect(redInHand.equals(yellowInHand)).toBe(false);

  await game.run('/item replace entity @s hotbar.0 with stick[item_model="charms:magic_wand"]');
  await expect.poll(() => middleOf(firstSlot)).toEqual([255, 255, 0, 255]);
  await game.run('/time add 4d');
  await expect.poll(() => middleOf(firstSlot)).toEqual([0, 255, 0, 255]);
  const greenInHand = await world();

  await page.keyboard.press('Escape');
  await game.drop(writeZip(temp('wand.zip'), wandPack('004000')));
  const darkInHand = await world();
  expect(darkInHand.equals(greenInHand)).toBe(false);
  await page.keyboard.press('F1');
  expect((await world()).equals(darkInHand)).toBe(false);
  await page.keyboard.press('F1');
});
