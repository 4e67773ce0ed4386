import { readFileSync } from 'node:fs';
import { expect } from './support/fixtures.ts';
import { jarFiles, mcmeta, solid, writeZip } from './support/packs.ts';
import { sharedTest as test } from './support/shared-page.ts';

test.use({ viewport: { width: 880, height: 520 } });

/** Of the world's area, beside the narrowest panel. */
const [WIDTH, HEIGHT] = [460, 520];
const CAMERA = { x: 0.5, y: 0.5, z: -2, yaw: 0, pitch: 0, fov: 70 };
const ASSETS = 'assets/minecraft';

const stack = (id) => ({ id: `minecraft:${id}`, count: 1, components: {} });
const model = (name) => ({ type: 'model', model: `item/${name}` });
const packOf = (files) => ({
  'pack.mcmeta': mcmeta(),
  ...Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      `${ASSETS}/${path}`,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    ]),
  ),
});
const flatItems = (...names) =>
  Object.fromEntries(
    names.flatMap((name) => [
      [`models/item/${name}.json`, { parent: 'item/generated', textures: { layer0: `item/${name}` } }],
      [`textures/item/${name}.png`, solid('#ff8800')],
    ]),
  );
const cube = (name, color) => ({
  [`models/block/${name}.json`]: { parent: 'block/cube_all', textures: { all: `block/${name}` } },
  [`textures/block/${name}.png`]: solid(color),
});

const topOf = (page) => page.locator('.sighting').first();

async function aimAt(page, x, y) {
  for (const [name, value] of Object.entries({ x, y })) {
    await page.getByRole('spinbutton', { name }).fill(String(Math.floor(value)));
    await page.keyboard.press('Enter');
  }
}

test.afterEach(({ game }) => game.call('scene', null));

test('a clock, a compass, a trident and a shield are named as the hand drew them', async ({ game, page, temp }) => {
  const halves = (property, first, second) => ({
    model: {
      type: 'range_dispatch',
      ...property,
      entries: [0, 0.25, 0.75].map((threshold, at) => ({ threshold, model: model(at === 1 ? second : first) })),
    },
  });
  const special = { type: 'special', base: 'item/trident', model: { type: 'trident' } };
  const files = {
    ...flatItems('day', 'night', 'ahead', 'behind', 'icon'),
    'items/clock.json': halves({ property: 'time', source: 'daytime' }, 'day', 'night'),
    'items/compass.json': halves({ property: 'compass', target: 'spawn' }, 'ahead', 'behind'),
    'items/trident.json': {
      model: {
        type: 'select',
        property: 'display_context',
        cases: [{ when: 'gui', model: model('icon') }],
        fallback: special,
      },
    },
  };
  await game.drop(writeZip(temp('mine.zip'), packOf(files)));
  await page.keyboard.press('KeyI');
  const held = page.getByRole('region', { name: 'Item in hand' });
  const hold = (id, more) => game.call('scene', { camera: CAMERA, hand: stack(id), ...more });

  for (const [time, name] of [
    [18000, 'item/night'],
    [6000, 'item/day'],
  ]) {
    await hold('clock', { time });
    await expect(held.locator('.drawn-models')).toHaveText(name);
  }
  // The spawn lies far to the south of this camera.
  for (const [yaw, name] of [
    [180, 'item/behind'],
    [0, 'item/ahead'],
  ]) {
    await hold('compass', { camera: { ...CAMERA, z: -5000, yaw } });
    await expect(held.locator('.drawn-models')).toHaveText(name);
  }
  await hold('trident');
  await expect(held.locator('.drawn-models')).toHaveText('item/trident');
  await expect(held).toContainText('textures/entity/trident/trident.png');
  await expect(held.getByRole('combobox')).toHaveCount(1);
  await held.getByRole('combobox').selectOption({ label: 'gui' });
  await expect(held.locator('.drawn-models')).toHaveText('item/icon');
  await expect(held).toContainText('not what the frame drew');
  await hold('shield');
  await expect(held).toContainText('textures/entity/shield/shield_base_nopattern.png');
});

test('a coordinate that is half typed outlasts a new answer', async ({ game, page }) => {
  await page.keyboard.press('KeyI');
  const field = page.getByRole('spinbutton', { name: 'x' });
  await field.fill('12');
  await game.call('scene', { camera: CAMERA, blocks: [{ state: 'gold_block', at: [0, 0, 0] }] });
  await expect(topOf(page).locator('summary')).toContainText('gold_block');
  await expect(field).toHaveValue('12');
  await field.fill(String(WIDTH));
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue(String(WIDTH / 2));
});

test('blocks and entities are named by what was drawn at their place', async ({ game, page, temp }) => {
  const either = [{ model: 'block/red' }, { model: 'block/blue' }];
  const files = {
    ...cube('red', '#ff0000'),
    ...cube('blue', '#0000ff'),
    'blockstates/stone.json': { variants: { '': either } },
    'blockstates/oak_log.json': {
      multipart: [
        { when: { axis: 'x' }, apply: { model: 'block/stone' } },
        { when: { axis: 'y' }, apply: either },
      ],
    },
    'textures/entity/chest/normal.png': solid('#00ff00', 64),
  };
  await game.drop(writeZip(temp('mine.zip'), packOf(files)));
  await page.keyboard.press('KeyI');
  const top = topOf(page);

  const rows = ['stone', 'oak_log[axis=y]'].map((state, y) => ({
    state,
    at: [-2, 2 * y - 1, 3],
    to: [2, 2 * y - 1, 3],
  }));
  await game.call('scene', { camera: CAMERA, fullBright: true, blocks: rows });
  await game.idle();
  const pixelsToABlock = HEIGHT / 2 / Math.tan((35 * Math.PI) / 180) / 5;
  const places = [-1, 1].flatMap((y) =>
    [-2, -1, 0, 1].map((x) => [x, y, WIDTH / 2 - x * pixelsToABlock, HEIGHT / 2 - y * pixelsToABlock].map(Math.floor)),
  );
  const colors = await page.evaluate(async (all) => {
    const { width, rgba } = await restitch.capture();
    return all.map(([, , x, y]) => (rgba[4 * (y * width + x)] > 100 ? 'red' : 'blue'));
  }, places);
  expect(new Set(colors).size).toBe(2);
  for (const [at, [x, y, ...pixel]] of places.entries()) {
    await aimAt(page, ...pixel);
    await expect(top.locator('summary')).toContainText(`block at ${x}, ${y}, 3`);
    await expect(top.locator('.chain > :first-child code')).toHaveText([`models/block/${colors[at]}.json`]);
  }

  await page.getByRole('button', { name: 'Crosshair' }).click();
  const item = stack('stick');
  const entity = (type, at, data, equipment) => ({
    entities: [{ type: `minecraft:${type}`, at, yaw: 180, data, equipment }],
  });
  for (const [scene, title, named] of [
    [{ blocks: [{ state: 'chest', at: [0, 0, 0] }] }, 'chest', /entity\/chest\/normal.png\s*from file\/mine.zip/],
    [
      entity('zombie', [0.5, -0.6, 0], {}, { chest: stack('iron_chestplate') }),
      'zombie',
      /humanoid\/iron.png.*zombie\/zombie.png.*equipment\/iron.json.*core\/entity.vsh/,
    ],
    [
      entity('block_display', [0, 0, 0], { block_state: { Name: 'stone' } }),
      'block_display',
      /models\/block\/red.json/,
    ],
    [entity('item_display', [0.5, 0.5, 0], { item: stack('dirt') }), 'item_display', /dirt as none/],
    [entity('item_frame', [0.5, 0.5, 0.97], { Item: item, Facing: 2 }), 'item_frame', /stick as fixed/],
    [entity('item', [0.5, 0.2, 0], { Item: stack('dirt') }), 'item', /dirt as ground/],
  ]) {
    await game.call('scene', {
      camera: title === 'block_display' ? { ...CAMERA, x: -0.5 } : CAMERA,
      tick: 0,
      ...scene,
    });
    await expect(top.locator('summary')).toHaveText(new RegExp(`^${title}[ \\[]`));
    await expect(top).toContainText(named);
  }

  // Until 26.2 code draws a bed.
  const bed = { [`${ASSETS}/textures/entity/bed/red.png`]: solid('#ff0000', 64) };
  await game.drop(writeZip(temp('old.jar'), jarFiles({ id: '1.21.11', resource: 75 }, bed)));
  await game.call('scene', { camera: CAMERA, blocks: [{ state: 'red_bed', at: [0, 0, 0] }] });
  await expect(top).toContainText(/entity\/bed\/red.png\s*from vanilla/);
});

test('a pixel of the HUD or a screen is named, where a shader has moved it too', async ({ game, page, temp }) => {
  const path = 'shaders/core/position_tex_color.vsh';
  const shader = readFileSync(new URL(`../packs/vanilla/${ASSETS}/${path}`, import.meta.url), 'utf8');
  const files = {
    'textures/gui/sprites/hud/hotbar.png': solid('#ff0000', 182, 22),
    'textures/font/coin.png': solid('#ffff00', 8),
    'font/icons.json': {
      providers: [{ type: 'bitmap', file: 'font/coin.png', height: 8, ascent: 7, chars: ['\ue000'] }],
    },
  };
  await game.drop(writeZip(temp('mine.zip'), packOf(files)));
  await page.keyboard.press('KeyI');
  const seen = page.getByRole('region', { name: 'In view' });
  await expect(topOf(page)).toBeVisible();
  await page.mouse.move(WIDTH / 2 + 20, HEIGHT - 1);
  await expect(seen).toContainText(/Sprite hud\/hotbar .*hud\/hotbar.png\s*from file\/mine.zip/);

  await game.call('screen', 'generic_9x3', { title: { text: '\ue000', font: 'icons' }, slots: { 0: 'stick' } });
  const [left, top] = [(WIDTH - 176) / 2, (HEIGHT - 168) / 2];
  await page.mouse.move(left + 9, top + 19);
  await expect(seen).toContainText(/slot 0.*stick as gui.*container\/generic_54.png/);
  await page.mouse.move(left + 12, top + 10);
  await expect(topOf(page)).toContainText(/Glyph U\+E000.*advance of 9.*font\/coin.png\s*from file\/mine.zip/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);

  const lifted = shader.replace(/}\s*$/, 'gl_Position.y += gl_Position.w;\n}');
  await game.drop(writeZip(temp('lifted.zip'), packOf({ [path]: lifted })));
  await page.mouse.move(WIDTH / 2 + 20, HEIGHT / 2 - 1);
  await expect(seen).toContainText(/Sprite hud\/hotbar .*position_tex_color.vsh\s*from file\/lifted.zip/);
});

test("holding C shows a scene's own blocks and camera without the pack", async ({ game, page, temp }) => {
  const files = { ...cube('red', '#ff0000'), 'blockstates/stone.json': { variants: { '': { model: 'block/red' } } } };
  await game.drop(writeZip(temp('mine.zip'), packOf(files)));
  await game.call('show', 'minecraft:textures/block/red.png');
  await page.keyboard.press('KeyI');
  const top = topOf(page);
  await expect(top).toContainText(/^stone .*block\/red.png/);
  const place = await top.locator('summary').innerText();
  await game.nextReload(() => page.keyboard.down('KeyC'));
  await expect(top).toContainText(/^stone .*block\/stone.png\s*from vanilla/);
  expect(await top.locator('summary').innerText()).toBe(place);
  await game.nextReload(() => page.keyboard.up('KeyC'));
  await expect(top).toContainText(/^stone .*block\/red.png/);
});
