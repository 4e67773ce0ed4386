import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { GamePage } from './game-page.ts';
import { startPlay } from './play-process.ts';

/** Few chunks and no waiting for the logo, which keeps software rendering quick. */
export const QUICK_OPTIONS = { viewDistance: 2, hintSeen: true, thinReloadBar: true };

export const test = base.extend({
  /** The URL of one `restitch play` for all tests. Each test has a browser profile of its own. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const play = await startPlay();
      await use(play.url);
      await play.stop();
    },
    { scope: 'worker' },
  ],
  /** A path in a folder that is removed after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  temp: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'restitch-e2e-'));
    await use((...steps) => join(folder, ...steps));
    rmSync(folder, { recursive: true, force: true });
  },
  flat: [false, { option: true }],
  /** A page that is not open yet. The test fails if it throws an exception that nothing catches. */
  blank: async ({ page, flat }, use) => {
    const game = new GamePage(page, { flat });
    await use(game);
    expect(game.errors).toEqual([]);
  },
  /** The world, loaded and idle. */
  game: async ({ blank, site }, use) => use(await blank.open(site, QUICK_OPTIONS)),
});

export { expect };
