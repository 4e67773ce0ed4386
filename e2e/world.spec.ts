import { expect, test } from './support/fixtures.ts';
import { SHOWCASE } from './support/scenes.ts';

test('the picture comes back after a lost context, and the world after a refresh', async ({ game }) => {
  await game.run(...SHOWCASE);
  const picture = await game.picture();
  await game.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    await Promise.all([event('webglcontextlost'), extension.loseContext()]);
    await Promise.all([event('webglcontextrestored'), extension.restoreContext()]);
  });
  expect(await game.picture()).toEqual(picture);
  await game.refresh();
  expect(await game.picture()).toEqual(picture);
});

test('chunks stream in far from the spawn, and those left behind are freed', async ({ game }) => {
  // Its notices fade with time.
  await game.call('showGui', false);
  await game.run('/tp 100000 200 -100000 0 60');
  const far = await game.call('stats');
  expect(far.quadsDrawn).toBeGreaterThan(1000);
  await game.run('/tp -50000 200 70000', '/tp 5000 200 5000');
  await game.run('/tp 100000 200 -100000 0 60');
  expect(await game.call('stats')).toEqual(far);
});
