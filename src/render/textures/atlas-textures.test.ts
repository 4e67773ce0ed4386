import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { LAUNCH_OPTIONS } from '../../../e2e/support/browser.ts';

test('a real context shows pages, frames and patches, survives its loss, and frees all', async () => {
  const entry = fileURLToPath(new URL('./testing/gpu-scenario.ts', import.meta.url));
  const lib = { entry, name: 'scenario', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });

  expect(await page.evaluate(() => window.scenario.run())).toEqual({
    cold: [2, true],
    edges: [0, 15, 240, 255],
    ticks: [
      [false, 0],
      [true, 256],
      [false, 256],
      [true, 0],
    ],
    repaint: [1, 900, true],
    uploadsFromSlot: [48, 24, 12, 6, 3].map((side, level) => ({ level, offset: [-16, -16], size: [side, side] })),
    toggle: [true, true, false],
    resize: { isFewUploads: true, equalsCold: true, keepsOld: true },
    error: 0,
    restored: [5, true],
    released: [false, true],
    disposed: [false, false],
  });
});
