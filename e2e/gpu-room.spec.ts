import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, STONE, solid, writeZip } from './support/packs.ts';

test.use({ flat: true });

/** Runs in the page. Past the limits in `window.room`, an allocation is one that the real GPU refuses. */
function limitGpu() {
  window.room = { atlas: Infinity, texture: Infinity, buffers: true };
  const gl = WebGL2RenderingContext.prototype;
  const { texStorage2D, bufferData, getError } = gl;
  let lacksMemory = false;
  gl.texStorage2D = function (target, levels, format, width, height) {
    // Only the blocks atlas has mips.
    const most = levels > 1 ? room.atlas : room.texture;
    texStorage2D.call(this, target, width * height > most ? 99 : levels, format, width, height);
  };
  gl.bufferData = function (...args) {
    lacksMemory ||= !room.buffers;
    bufferData.apply(this, args);
  };
  gl.getError = function () {
    const error = lacksMemory ? this.OUT_OF_MEMORY : getError.call(this);
    lacksMemory = false;
    return error;
  };
}

test('what the GPU has no room for is drawn smaller, fails the reload, or is told', async ({ blank, site, temp }) => {
  await blank.page.addInitScript(limitGpu);
  const game = await blank.open(site, QUICK_OPTIONS);
  const setRoom = (limits) => game.page.evaluate((given) => Object.assign(window.room, given), limits);
  const drop = async (name, files) => {
    await game.drop(writeZip(temp(name), { 'pack.mcmeta': mcmeta(), ...files }));
    return game.lastReload();
  };
  const widthOf = (id) =>
    game.page.evaluate(async (name) => (await restitch.sprite('minecraft:blocks', name)).width, id);

  // A reload replaces only the textures that have been drawn.
  await game.run('item replace entity @s weapon.mainhand with stick[enchantment_glint_override=true]');
  await game.idle();

  await setRoom({ atlas: 2 ** 22 });
  const shrunk = await drop('large.zip', { [STONE]: solid('#ff0000', 2048) });
  expect(shrunk).toMatchObject({ ok: true, problems: [{ code: 'atlas/shrunk', path: STONE }] });
  const notice = game.page.getByText('Some textures are drawn smaller');
  await expect(notice).toBeVisible();
  expect(await game.colorOf('minecraft:block/stone')).toBe('#ff0000');
  expect(await widthOf('minecraft:block/stone')).toBeLessThan(2048);
  expect(await widthOf('minecraft:block/dirt')).toBe(16);

  await setRoom({ buffers: false });
  await game.run('setblock ~ ~ ~2 stone');
  await expect(game.page.getByText('The GPU is out of memory').first()).toBeVisible();

  await setRoom({ buffers: true, atlas: 0 });
  const refused = await drop('green.zip', { [STONE]: solid('#00ff00', 64) });
  expect(refused.problems[0].message).toMatch(/no room for the atlases, of which minecraft:blocks .*INVALID_OPERATION/);
  expect(await game.colorOf('minecraft:block/stone')).toBe('#ff0000');

  await setRoom({ atlas: Infinity, texture: 2 ** 16 });
  const glint = { 'assets/minecraft/textures/misc/enchanted_glint_item.png': solid('#0000ff', 512) };
  expect((await drop('glint.zip', glint)).problems[0].message).toMatch(/no room for the textures.*glint_item.*512×512/);

  await setRoom({ texture: Infinity });
  expect(await game.call('reload')).toMatchObject({ ok: true, problems: [] });
  expect(await game.colorOf('minecraft:block/stone')).toBe('#00ff00');
  await expect(notice).toBeHidden();
});
