import { DEFAULT_KEYS } from '../src/ui/options.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ flat: true, viewport: { width: 640, height: 400 } });

const debugScreen = (page) => page.getByRole('region', { name: 'Debug screen' });
const debugRow = (page, label) => debugScreen(page).locator(`dt:text-is("${label}") + dd`);
const selectedSlot = (page) => page.getByRole('group', { name: 'Hotbar' }).getByRole('button', { pressed: true });

test('F3+T reloads without Find, chat or the debug screen, also from a text field', async ({ game, page }) => {
  const presses = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener('keydown', (event) => seen.push(`${event.code} ${event.defaultPrevented}`));
    return seen;
  });
  const warm = await game.nextReload(() => page.keyboard.press('F3+KeyT'));
  expect(warm).toMatchObject({ ok: true, reason: 'manual', work: { imagesDecoded: 0 } });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(debugScreen(page)).toHaveCount(0);
  for (const key of ['F1', 'F1', 'F5']) await page.keyboard.press(key);
  expect(await presses.jsonValue()).toEqual(['F3 true', 'KeyT true', 'F1 true', 'F1 true', 'F5 true']);

  await page.keyboard.press('KeyE');
  await expect(page.getByRole('searchbox')).toBeFocused();
  const cold = await game.nextReload(() => page.keyboard.press('F3+Shift+KeyT'));
  expect(cold.work.imagesDecoded).toBeGreaterThan(0);
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await page.keyboard.press('Escape');
  await page.keyboard.press('F3');
  for (const { name } of cold.listeners) await expect(debugScreen(page).getByRole('table')).toContainText(name);
});

test('keys and mouse move the player and work the hotbar', async ({ game, page }) => {
  await game.run('/fill -2 199 -8 2 199 2 gold_block', '/tp 0.5 200 0.5 180 0');
  await page.keyboard.press('F3');
  await expect(debugRow(page, 'Position')).toHaveText('0.50 / 200.00 / 0.50');
  await page.keyboard.down('KeyW');
  await expect(debugRow(page, 'Position')).toHaveText(/^0\.50 \/ 200\.00 \/ -/);
  await page.keyboard.up('KeyW');

  await game.run('/tp 0.5 200 0.5 180 90');
  await expect(debugRow(page, 'Looking at')).toContainText('gold_block');
  await page.mouse.move(560, 200);
  await page.keyboard.press('Digit9');
  await expect(selectedSlot(page)).toHaveAccessibleName(/^Slot 9/);
  await page.mouse.wheel(0, 120);
  await expect(selectedSlot(page)).toHaveAccessibleName(/^Slot 1/);

  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByText('Click to look around')).toBeHidden();
  await page.mouse.down({ button: 'middle' });
  await page.mouse.up({ button: 'middle' });
  await expect(selectedSlot(page)).toHaveAccessibleName(/Gold/);

  await page.evaluate(() => document.exitPointerLock());
  await expect(page.getByText('Click to look around')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the command line runs commands and recalls them; the picker finds a block', async ({ game: { page } }) => {
  await page.keyboard.press('Slash');
  await page.keyboard.type('nonsense');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log').locator('[data-tone="error"]').first()).toContainText('Unknown');
  await page.keyboard.press('KeyT');
  await expect(page.getByRole('textbox')).toHaveValue('');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('textbox')).toHaveValue('/nonsense');
  await page.keyboard.press('Escape');

  await page.keyboard.press('KeyE');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('ore diamond');
  await page.keyboard.press('Enter');
  await expect(selectedSlot(page)).toHaveAccessibleName('Slot 1: Diamond Ore');
});

sharedTest('in survival, E shows what is carried, and offers creative mode', async ({ game, page }) => {
  await game.run('/gamemode survival', '/item replace entity @s inventory.5 with diamond 3');
  await page.keyboard.press('KeyE');
  await page.getByRole('button', { name: '3 × Diamond, inventory 6' }).hover();
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('button', { name: '3 × Diamond, hotbar 1' })).toBeAttached();
  await page.getByRole('button', { name: 'Switch to creative' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
});

test('the welcome card shows every key', async ({ blank, site, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await blank.open(site, { ...QUICK_OPTIONS, hintSeen: false });
  const card = page.getByRole('region', { name: 'Welcome to Restitch' });
  await card.getByText('More keys').click();
  const caps = await card.locator('kbd:visible').allTextContents();
  for (const code of Object.values(DEFAULT_KEYS)) {
    expect(caps).toContain(code.replace(/^(Key|Digit)|Left$/, '').replace('Slash', '/'));
  }
  await card.getByRole('button', { name: 'Got it' }).click();
  await expect(card).toHaveCount(0);
});
