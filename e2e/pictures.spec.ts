import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { listenOn } from '../src/node/listen.ts';
import { LAUNCH_OPTIONS } from './support/browser.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { brokenPack, solid, stonePack, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

const [RED, CLEAR] = ['255,0,0,255', '0,0,0,0'];

function render(args, env = { ...process.env, CHROMIUM_PATH: LAUNCH_OPTIONS.executablePath }) {
  return spawnSync(process.execPath, [RESTITCH, 'render', ...args], { encoding: 'utf8', env });
}

/** By the browser's own decoder: for each frame, its time and the pixels in a corner and in the middle. */
function decode(page, path) {
  return page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: 'image/png', data: Uint8Array.from(bytes) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        const at = (x, y) => context.getImageData(x, y, 1, 1).data.join();
        frames.push({
          width,
          height,
          ms: image.duration / 1000,
          corner: at(0, 0),
          middle: at(width >> 1, height >> 1),
        });
      }
      return frames;
    },
    Array.from(readFileSync(path)),
  );
}

test.use({ flat: true, permissions: ['clipboard-read', 'clipboard-write'] });

test('render writes each kind of picture inside its folder', async ({ page, site, temp }) => {
  const pack = writeFolder(
    temp('pack'),
    stonePack('#ff0000', {
      'assets/minecraft/textures/block/glass.png': solid('#0000ff', 16, 16, 128),
      'assets/minecraft/optifine/ctm/stone.properties': 'matchBlocks=stone\nmethod=fixed\ntiles=0',
      'assets/minecraft/optifine/ctm/0.png': solid('#00ff00'),
      'assets/my/items/con.json': { model: { type: 'model', model: 'my:gem' } },
      'assets/my/models/gem.json': { parent: 'item/generated', textures: { layer0: 'my:item/gem' } },
      'assets/my/textures/item/gem.png': pngOf(16, 32, (_, y) => (y < 16 ? 0xff0000ff : 0xff00ff00)),
      'assets/my/textures/item/gem.png.mcmeta': { animation: { frames: [{ index: 0, time: 3 }, 1] } },
    }),
  );
  const shots =
    '--item my:con --item ../../up --block stone --entity creeper --screen furnace --file textures/block/glass.png';
  const { status, stdout, stderr } = render([
    pack,
    '-o',
    temp('out'),
    '--size=50',
    '--format=json',
    ...shots.split(' '),
  ]);
  expect(stderr).toContain('No picture of item ../../up');
  expect(stderr).toContain('OptiFine textures (connected) are left out');
  expect(status).toBe(2);
  const paths = JSON.parse(stdout).pictures.map(({ path }) => path);
  expect(paths).toEqual([
    'item/my/con_.png',
    'block/minecraft/stone.png',
    'entity/minecraft/creeper.png',
    'screen/minecraft/furnace.png',
    'file/minecraft/textures/block/glass.png',
  ]);
  expect(readdirSync(temp())).toEqual(['out', 'pack']);

  // The decoder needs a secure origin.
  await page.goto(`${site}icon.svg`);
  const pictures = [];
  for (const path of paths) pictures.push(await decode(page, temp('out', path)));
  const [gem, stone, creeper, furnace, glass] = pictures;
  expect(gem).toMatchObject([
    { width: 50, height: 50, ms: 150, middle: RED },
    { ms: 50, middle: '0,255,0,255' },
  ]);
  expect(stone).toMatchObject([{ corner: CLEAR, middle: expect.stringMatching(/^[12]\d\d,0,0,255$/) }]);
  expect(creeper[0]).toMatchObject({ corner: CLEAR, middle: expect.stringMatching(/,255$/) });
  expect(furnace).toMatchObject([{ width: 50, height: 47, middle: expect.stringMatching(/,255$/) }]);
  expect(glass).toMatchObject([{ corner: CLEAR, middle: expect.stringMatching(/^0,0,[12]\d\d,12[789]$/) }]);
});

test("render draws in spite of a pack's errors, and exits as check does", ({ temp }) => {
  const pack = writeFolder(temp('pack'), stonePack('#ff0000', { 'assets/minecraft/models/block/dirt.json': '{' }));
  expect(render([pack, '-o', temp('out'), '--item', 'apple'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Wrote 1 picture'),
  });
});

test('render says why it draws nothing', ({ temp }) => {
  const args = ['-o', temp('out'), '--item', 'apple'];
  const failed = render([writeFolder(temp('pack'), brokenPack()), ...args]);
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining('The packs do not load. file/pack')]);
  expect(render([...args, '--size', '1.5'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('whole number'),
  });
  // Elsewhere browsers have fixed places.
  if (process.platform === 'linux') {
    expect(render(args, { PATH: '', PLAYWRIGHT_BROWSERS_PATH: temp() })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/npx playwright@[\d.]+ install chromium\n$/),
    });
  }
  expect(readdirSync(temp())).toEqual(['pack']);
});

test('a link brings up a pack, a scene and a camera, of which pictures are saved', async ({ blank, site, temp }) => {
  const zip = readFileSync(writeZip(temp('red.zip'), stonePack('#ff0000')));
  const host = createServer((_, response) => response.setHeader('Access-Control-Allow-Origin', '*').end(zip)).unref();
  const pack = `http://127.0.0.1:${await listenOn(host, 0, '127.0.0.1')}/red.zip`;
  const { page } = await blank.open(`${site}?pack=${pack}&block=stone_slab[type=top]&camera=10,80,-1`, QUICK_OPTIONS);
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  async function saved(action) {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    return [download.suggestedFilename(), ...(await decode(page, await download.path()))];
  }

  await press('Load the pack');
  await expect(page.locator('.scene-bar')).toContainText('stone_slab[type=top');
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/camera=25,80,-1$/);
  await press('Copy link');
  await expect(page.getByText('The link is copied')).toBeVisible();
  expect(decodeURIComponent(await page.evaluate(() => navigator.clipboard.readText()))).toBe(
    `${site}?pack=${pack}&block=stone_slab[type=top,waterlogged=false]&camera=25,80,-1`,
  );
  await blank.refresh();
  expect(await saved(() => page.keyboard.press('F2'))).toMatchObject([
    expect.stringMatching(/^restitch-[\d_.-]+\.png$/),
    { width: 480, height: 270, middle: expect.stringMatching(/^2\d\d,\d,\d,255$/) },
  ]);

  const before = await blank.picture();
  await page.setViewportSize({ width: 800, height: 600 });
  await page.keyboard.press('KeyG');
  await press('Pictures');
  await page.getByLabel('Size in pixels').fill('40');
  await press('Take the picture');
  expect(await saved(() => press('Save the picture'))).toMatchObject(['stone_slab.png', { width: 40, corner: CLEAR }]);
  await press('Galleries');
  await press('Copy the picture');
  await expect(page.getByText('The picture is copied')).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png']);
  await press('Screens');
  expect(await saved(() => press('Save the picture'))).toMatchObject([
    'generic_9x6.png',
    { middle: expect.stringMatching(/,255$/) },
  ]);
  await press('Done');
  await page.setViewportSize({ width: 480, height: 270 });
  await blank.idle();
  expect(Buffer.compare(await blank.picture(), before)).toBe(0);
  await press('Back to my world');
  await expect(page).toHaveURL(site);
  host.close();
});
