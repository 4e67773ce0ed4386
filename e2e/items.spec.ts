import { expect } from './support/fixtures.ts';
import { mcmeta, solid, writeZip } from './support/packs.ts';
import { colorsOf } from './support/pixels.ts';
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

/** The colour in the middle of a slot. */
async function middleOf(game, slot) {
  const { x, y, width, height } = await slot.boundingBox();
  await game.call('showGui', true);
  const colors = await colorsOf(game);
  return colors[Math.floor(y + height / 2) * game.page.viewportSize().width + Math.floor(x + width / 2)];
}

test.use({ viewport: { width: 720, height: 420 } });

test("a pack's item shows in the inventory and the hand, and follows its components and reloads", async ({
  game,
  temp,
}) => {
  const { page } = game;
  const world = () => game.picture();
  const firstSlot = page.getByRole('button', { name: 'hotbar 1' });
  await game.run(...STAGE);
  await game.drop(writeZip(temp('wand.zip'), wandPack('ffff00')));

  await page.keyboard.press('KeyE');
  await page.getByRole('searchbox').fill('charms wand');
  await expect(page.getByRole('button', { name: 'Magic Wand #red' })).toBeAttached();
  await page.getByRole('button', { name: 'Magic Wand', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('On the pointer');
  await page.keyboard.press('Digit1');
  await page.getByRole('button', { name: 'Empty', exact: true }).first().click();
  await expect.poll(() => middleOf(game, firstSlot)).toBe(0xffff00);
  const yellowInHand = await world();

  await game.run(
    '/item replace entity @s hotbar.0 with stick[item_model="charms:magic_wand",custom_model_data={strings:["red"]}]',
  );
  await expect.poll(() => middleOf(game, firstSlot)).toBe(0xff0000);
  const redInHand = await world();
  expect(redInHand.equals(yellowInHand)).toBe(false);

  await game.run('/item replace entity @s hotbar.0 with stick[item_model="charms:magic_wand"]');
  await expect.poll(() => middleOf(game, firstSlot)).toBe(0xffff00);
  await game.run('/time add 4d');
  await expect.poll(() => middleOf(game, firstSlot)).toBe(0x00ff00);
  const greenInHand = await world();

  await page.keyboard.press('Escape');
  await game.drop(writeZip(temp('wand.zip'), wandPack('004000')));
  const darkInHand = await world();
  expect(darkInHand.equals(greenInHand)).toBe(false);
  await page.keyboard.press('F1');
  expect((await world()).equals(darkInHand)).toBe(false);
  await page.keyboard.press('F1');
});
