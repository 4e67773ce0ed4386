// Playwright drives only its own build of Firefox, so this test uses Puppeteer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../.ci/find-program.mjs';
import { whySkipped } from '../.ci/optional-suites.mjs';
import { test as base, expect, QUICK_OPTIONS } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { mcmeta, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { startPlay } from './support/play-process.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    // Without a display, Firefox has no WebGL2.
    const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
    try {
      const [number] = await once(createInterface(display.stdout), 'line');
      const browser = await launch({
        browser: 'firefox',
        executablePath: findFirefox(),
        headless: false,
        env: { ...process.env, DISPLAY: `:${number}` },
        defaultViewport: { width: 640, height: 400 },
      });
      await use(browser);
      await browser.close();
    } finally {
      display.kill();
    }
  },
});

test.skip(Boolean(whySkipped('firefox')), whySkipped('firefox'));

const dirtPack = (color) => ({ 'pack.mcmeta': mcmeta(), 'assets/minecraft/textures/block/dirt.png': solid(color) });

/** Puppeteer cannot drag a file in from outside, so the file is picked first, and dropped by a script. */
async function drop(page, path) {
  const input = await page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }));
  await input.uploadFile(path);
  await input.evaluate(({ files }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(files[0]);
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
}

/** Which of red, green and blue are lit in the middle of a frame that a block fills. */
function channelsOf(page, state) {
  return page.evaluate(async (state) => {
    const camera = { x: 0.5, y: 0.5, z: -1, yaw: 0, pitch: 0 };
    await window.restitch.scene({ camera, blocks: [{ state, at: [0, 0, 0] }] });
    await window.restitch.idle();
    const { width, height, rgba } = await window.restitch.capture();
    await window.restitch.scene(null);
    // Beside the crosshair.
    const at = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2) + 40);
    return Array.from(rgba.subarray(at, at + 3), (channel) => channel > 100);
  }, state);
}

test('Firefox starts, draws, installs a zip, reloads, and follows a folder also while hidden', async ({
  firefox,
  temp,
}) => {
  const play = await startPlay(writeFolder(temp('work'), dirtPack('#00ff00')));
  try {
    const page = await firefox.newPage();
    const game = new GamePage(page, { flat: true });
    await page.goto(new URL('icon.svg', play.url).href);
    await game.fill({ options: { ...QUICK_OPTIONS, version: 1 } });
    await game.open(play.url);
    expect(await game.colorOf('block/dirt')).toBe('#00ff00');
    expect(await channelsOf(page, 'dirt')).toEqual([false, true, false]);

    await game.nextReload(() => drop(page, writeZip(temp('red.zip'), stonePack('#ff0000'))));
    await game.idle();
    await game.refresh();
    await page.keyboard.down('F3');
    const reloaded = await game.nextReload(() => page.keyboard.press('KeyT'));
    await page.keyboard.up('F3');
    expect(reloaded).toMatchObject({ ok: true, reason: 'manual', problems: [] });
    expect(await game.colorOf('block/stone')).toBe('#ff0000');
    await game.idle();

    await firefox.newPage();
    await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
    const saved = await game.nextReload(() => writeFolder(temp('work'), dirtPack('#0000ff')));
    expect(saved).toMatchObject({ ok: true, reason: 'watch' });
    expect(await game.colorOf('block/dirt')).toBe('#0000ff');
    expect(game.errors).toEqual([]);
  } finally {
    await play.stop();
  }
});
