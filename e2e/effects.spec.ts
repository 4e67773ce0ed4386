import { effectOf, fragmentShader, WORKOUT } from '../src/assets/post-effects/testing/samples.ts';
import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { expect, test } from './support/fixtures.ts';
import { jarFiles, mcmeta, solid, writeZip } from './support/packs.ts';
import { STAGE } from './support/scenes.ts';
import { shareOf } from './support/share-of.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ viewport: { width: 320, height: 180 }, flat: true });

const SKY = 'textures/environment';
const SHADER = 'shaders/post/mine.fsh';

function packOf(path, files) {
  const assets = Object.entries(files).map(([name, content]) => [`assets/minecraft/${name}`, content]);
  return writeZip(path, { 'pack.mcmeta': mcmeta(), ...Object.fromEntries(assets) });
}

sharedTest('a pack changes the clouds, the moon and the particles', async ({ game, temp }) => {
  await game.run('/fill -2 179 -2 2 179 4 stone', '/tp 0.5 180 0.5 0 -90');
  const cloudy = await game.picture();
  await game.drop(packOf(temp('sky.zip'), { [`${SKY}/clouds.png`]: solid('#ffffff') }));
  expect((await game.picture()).equals(cloudy)).toBe(false);
  await game.call('select', ['vanilla']);
  expect((await game.picture()).equals(cloudy)).toBe(true);

  await game.drop(
    packOf(temp('sky.zip'), {
      [`${SKY}/clouds.png`]: solid('#ffffff', 16, 16, 9),
      [`${SKY}/celestial/moon/full_moon.png`]: solid('#ff0000'),
      'particles/flame.json': '{"textures": ["mine"]}',
      'textures/particle/mine.png': solid('#00ff00'),
      'textures/block/bricks.png': solid('#0000ff'),
    }),
  );
  await game.run('/time set 18000');
  // A side of 40 at a distance of 100, in a view 70° high.
  expect(await shareOf(game, 'red')).toBeCloseTo(((0.2 / Math.tan((35 * Math.PI) / 180)) ** 2 * 180) / 320, 2);
  await game.run('/tp 0.5 180 0.5 0 10', '/setblock 0 180 2 torch');
  await expect.poll(() => shareOf(game, 'green')).toBeGreaterThan(0);
  await game.run('/setblock 0 180 2 air');
  expect(await shareOf(game, 'green')).toBe(0);
  await game.run('/particle flame 0.5 181.5 2 0.2 0.2 0.2 0 50');
  expect(await shareOf(game, 'green')).toBeGreaterThan(0);
  await game.run('/time set noon', '/setblock 0 181 2 bricks');
  await game.run('/setblock 0 181 2 air destroy');
  expect(await shareOf(game, 'blue')).toBeGreaterThan(0);
  await expect.poll(() => shareOf(game, 'blue')).toBe(0);
  await game.run('/time set 42000', '/tp 0.5 180 0.5 0 -90');
  expect(await shareOf(game, 'red')).toBe(0);
});

sharedTest('a pack changes the tints of leaves, leaf litter and grass', async ({ game, temp }) => {
  await game.run(...STAGE, '/time set noon', '/setblock 1 250 3 oak_leaves', '/setblock -1 250 3 leaf_litter');
  await game.run('/setblock 0 249 2 grass_block');
  await game.drop(
    packOf(temp('leaves.zip'), {
      'blockstates/leaf_litter.json': '{"variants": {"": {"model": "block/oak_leaves"}}}',
      'textures/block/oak_leaves.png': solid('#ffffff'),
      'textures/block/grass_block_top.png': solid('#ffffff'),
    }),
  );
  expect([await shareOf(game, 'red'), await shareOf(game, 'blue')]).toEqual([0, 0]);
  await game.drop(packOf(temp('foliage.zip'), { 'textures/colormap/foliage.png': solid('#ff0000', 256) }));
  expect(await shareOf(game, 'red')).toBeGreaterThan(0);
  expect(await shareOf(game, 'blue')).toBe(0);
  await game.drop(packOf(temp('dry.zip'), { 'textures/colormap/dry_foliage.png': solid('#0000ff', 256) }));
  expect(await shareOf(game, 'blue')).toBeGreaterThan(0);
  expect(await shareOf(game, 'green')).toBe(0);
  await game.drop(packOf(temp('grass.zip'), { 'textures/colormap/grass.png': solid('#00ff00', 256) }));
  expect(await shareOf(game, 'green')).toBeGreaterThan(0);
});

sharedTest('an older jar has its moon in one plain texture', async ({ game, temp }) => {
  const phases = pngOf(8, 4, (x, y) => (x < 2 && y < 2 ? 0xff0000ff : 0xff00ff00));
  const files = jarFiles({ id: '1.21.9', resource: 69 }, { [`assets/minecraft/${SKY}/moon_phases.png`]: phases });
  await game.drop(writeZip(temp('old.jar'), files));
  await game.run(...STAGE, '/tp 0.5 250 0.5 0 -90', '/time set 18000');
  expect(await shareOf(game, 'red')).toBeGreaterThan(0.04);
});

sharedTest(
  'end_of_frame runs with its textures, depth and uniforms, and a command adds effects after it',
  async ({ game, temp }) => {
    const inputs = [
      { sampler_name: 'Noise', location: 'noise', width: 7, height: 9 },
      { sampler_name: 'Depth', target: 'main', use_depth_buffer: true },
    ];
    const Config = [
      { type: 'int', value: 3 },
      { type: 'vec3', value: [1, 0.5, 0.25] },
      { type: 'float', value: 2 },
    ];
    await game.run(...STAGE);
    const plain = await game.picture();
    await game.drop(
      packOf(temp('effect.zip'), {
        'post_effect/end_of_frame.json': effectOf('post/mine', { inputs, uniforms: { Config } }),
        'textures/effect/noise.png': solid('#0000ff'),
        [SHADER]: WORKOUT,
      }),
    );
    expect((await game.lastReload()).problems).toEqual([]);
    expect(await shareOf(game, 'green')).toBe(1);
    await game.run('/posteffect add @s invert');
    expect(await shareOf(game, 'green')).toBe(0);
    await game.call('select', ['vanilla']);
    await game.run(...['blur', 'ink', 'handheld'].map((name) => `/posteffect add @s ${name}`));
    expect((await game.call('reload')).problems).toEqual([]);
    await game.run('/posteffect clear @s');
    expect((await game.picture()).equals(plain)).toBe(true);
  },
);

test('an effect beyond WebGL is not previewed, and a broken one rolls back at first use', async ({ game, temp }) => {
  const beyond = fragmentShader('vec4 a[1], b[1]; a = uv.x > 0 ? a : b; color = a[0];');
  await game.drop(
    packOf(temp('effects.zip'), {
      'post_effect/beyond.json': effectOf('post/beyond'),
      'shaders/post/beyond.fsh': beyond,
      'post_effect/broken.json': effectOf('post/mine'),
      [SHADER]: fragmentShader('color = colour;'),
    }),
  );
  const culprit = { code: 'post-effect/broken', pack: 'file/effects.zip', path: `assets/minecraft/${SHADER}`, line: 8 };
  expect(await game.lastReload()).toMatchObject({ ok: true, problems: [{ ...culprit, severity: 'error' }] });

  await game.page.keyboard.press('Slash');
  await game.page.keyboard.type('posteffect add @s bey');
  await expect(game.page.getByRole('list', { name: 'Suggestions' })).toContainText('beyond');
  await game.page.keyboard.press('Tab');
  await game.page.keyboard.press('Enter');
  await expect(game.page.getByText('minecraft:beyond is not previewed')).toBeVisible();
  expect(await game.call('selection')).toEqual(['vanilla', 'file/effects.zip']);

  await game.run('/posteffect add @s broken');
  expect(await game.call('selection')).toEqual(['vanilla']);
  const [failed, recovery] = (await game.call('reloads')).slice(-2);
  expect(failed.problems).toContainEqual(expect.objectContaining({ ...culprit, severity: 'fatal' }));
  expect(recovery).toMatchObject({ ok: true, reason: 'recovery' });
});
