import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from './browser.ts';
import { GamePage } from './game-page.ts';
import { startPlay } from './play-process.ts';

/** The arguments of `npm run compat` and `npm run bench`. Paths count from where npm was called. */
export function parsePackArguments(usage, options = {}) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { base: { type: 'string' }, ...options },
  });
  if (!values.base) {
    console.error(`Usage: ${usage}`);
    process.exit(2);
  }
  const locate = (path) => resolve(process.env.INIT_CWD ?? '.', path);
  return { ...values, base: locate(values.base), packs: positionals.map(locate), locate };
}

/** Runs `use` with a function that opens the built client in a new profile of one browser. */
export async function withBrowser(use, args = []) {
  const [play, browser] = await Promise.all([
    startPlay(),
    chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, ...args] }),
  ]);
  try {
    return await use(async (viewport, options, url = play.url) => {
      const page = await browser.newPage({ viewport });
      // tsx wraps named functions in this helper, those that are sent to the page too.
      await page.addInitScript('globalThis.__name = (named) => named;');
      return new GamePage(page).open(url, { hintSeen: true, thinReloadBar: true, ...options });
    });
  } finally {
    await Promise.all([browser.close(), play.stop()]);
  }
}
