import { createHash } from 'node:crypto';
import { DEFAULT_SEED } from '../../src/world/terrain/spawn.ts';
import { dumpDatabases, fillDatabases } from './databases.ts';
import { expect, QUICK_OPTIONS, test } from './fixtures.ts';
import { FLAT_WORLD, GamePage } from './game-page.ts';

const VIEWPORT = { width: 480, height: 270 };

/** Runs in the page. */
function trackPresses() {
  window.held = new Set();
  for (const type of ['keydown', 'mousedown']) addEventListener(type, (e) => held.add(e.code ?? e.button), true);
  for (const type of ['keyup', 'mouseup']) addEventListener(type, (e) => held.delete(e.code ?? e.button), true);
}

/** Runs in the page: the names that scripts have added to the browser's own objects, or put a function under. */
function patches() {
  const isScript = (value) => typeof value === 'function' && !String(value).includes('[native code]');
  const fieldsOf = (object) => Object.entries(Object.getOwnPropertyDescriptors(object));
  const prototypes = fieldsOf(window).flatMap(([, { value }]) => value?.prototype ?? []);
  const owners = [window, document, navigator, navigator.storage, document.getElementById('world')];
  return [
    ...owners.flatMap(Object.keys).filter((name) => !name.startsWith('__playwright')),
    ...[window, ...prototypes].flatMap(fieldsOf).flatMap(([name, { value }]) => (isScript(value) ? name : [])),
  ];
}

/** What a test could leave behind for the next. The world is not among it, since each test gets a new one. */
async function stateOf(game) {
  const { page } = game;
  const { 'restitch-worlds': _, ...databases } = JSON.parse(await dumpDatabases(page));
  return {
    picture: createHash('sha1')
      .update(await game.picture())
      .digest('hex'),
    screen: await page.locator('#ui').ariaSnapshot(),
    stored: Object.values(databases).flat(),
    patches: await page.evaluate(patches),
    tabs: page.context().pages().length,
    errors: [...game.errors],
    ...(await page.evaluate(() => ({
      url: location.href,
      packs: restitch.packs(),
      selection: restitch.selection(),
      held: [...held],
      pointerLocked: Boolean(document.pointerLockElement),
      localStorage: { ...localStorage },
    }))),
  };
}

/** Puts packs and options back as another tab would: it writes to their database, and says so. */
async function restoreRecords(game, records) {
  await fillDatabases(game.page, JSON.stringify({ restitch: Object.entries(records) }), { replace: true });
  await game.page.evaluate(async () => {
    // Channels are served oldest first, so the game has heard when this one does.
    const channels = [new BroadcastChannel('restitch'), new BroadcastChannel('restitch')];
    await new Promise((resolve) => {
      channels[0].onmessage = resolve;
      channels[1].postMessage(null);
    });
    for (const channel of channels) channel.close();
    await restitch.idle();
  });
}

async function enterNewWorld({ page }) {
  await page.keyboard.press('KeyM');
  const form = page.locator('.new-world');
  await form.getByLabel('Terrain').selectOption(FLAT_WORLD.preset);
  await form.evaluate((element, seed) => {
    element.elements.seed.value = seed;
    if (element.elements.packs) element.elements.packs.checked = false;
    element.requestSubmit();
  }, String(DEFAULT_SEED));
  await form.waitFor({ state: 'hidden' });
}

async function reset(game, records) {
  const { page } = game;
  await Promise.all([page.unrouteAll(), page.context().unrouteAll(), page.setViewportSize(VIEWPORT)]);
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  await game.idle();
  await restoreRecords(game, records);
  await enterNewWorld(game);
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    for (const dismiss of document.querySelectorAll('.toasts .notice > button')) dismiss.click();
    document.activeElement.blur();
  });
}

/**
 * As `test`, but `game` and `page` are one page that stays loaded from test to test. Each test gets a new flat world,
 * and the first packs and options. `restitch.reloads()`, the list of worlds and the author's panels keep their past.
 * A test fails if it leaves anything else behind, and after any failure Playwright starts a new browser.
 */
export const sharedTest = test.extend({
  shared: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US' });
      await page.addInitScript(trackPresses);
      const game = await new GamePage(page, { flat: true }).open(site, QUICK_OPTIONS);
      await use({ game, records: await game.stored(), state: await stateOf(game) });
      await page.close();
    },
    { scope: 'worker' },
  ],
  game: async ({ shared: { game, records, state }, viewport }, use, info) => {
    await game.page.setViewportSize(viewport);
    await game.call('showGui', true);
    await game.idle();
    await use(game);
    if (info.status !== 'passed') return;
    await reset(game, records);
    await expect.poll(() => stateOf(game), 'the shared page after its reset; undo this, or use `test`').toEqual(state);
  },
  page: ({ game }, use) => use(game.page),
  context: ({ page }, use) => use(page.context()),
});
