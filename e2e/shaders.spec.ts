import { pipelinesFor } from '../src/assets/shaders/pipelines.ts';
import { inDialect } from '../src/assets/shaders/testing/era-shaders.ts';
import { DESKTOP_HABITS, halvingEffect, painting } from '../src/assets/shaders/testing/samples.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { jarFiles, mcmeta, writeFolder, writeZip } from './support/packs.ts';
import { SHOWCASE, STAGE } from './support/scenes.ts';
import { shareOf } from './support/share-of.ts';
import { sharedTest } from './support/shared-page.ts';

test.use({ viewport: { width: 320, height: 180 }, flat: true });

const TERRAIN = 'shaders/core/terrain.fsh';
const [RED, GREEN] = ['vec4(1, 0, 0, 1)', 'vec4(0, 1, 0, 1)'];

function packOf(files, format = 97) {
  const assets = Object.entries(files).map(([name, content]) => [`assets/minecraft/${name}`, content]);
  const meta = format < 65 ? JSON.stringify({ pack: { description: '', pack_format: format } }) : mcmeta();
  return { 'pack.mcmeta': meta, ...Object.fromEntries(assets) };
}

sharedTest("every era draws with its jar's shaders, a pack's and its post effects", async ({ game, temp }) => {
  const complaints = [];
  const listen = (message) => /GL_INVALID|WebGL: /.test(message.text()) && complaints.push(message.text());
  game.page.on('console', listen);
  await game.run(...SHOWCASE, '/time set noon', '/summon pig 0.5 250 3', '/give @s stick');
  const eras = { '1.20.1': 15, '1.21.4': 46, '1.21.5': 55, '1.21.8': 64, '26.2': 88 };
  for (const [id, resource] of Object.entries(eras)) {
    await game.call('select', ['vanilla']);
    await game.drop(writeZip(temp(`${id}.jar`), jarFiles({ id, resource })));
    expect(await shareOf(game, 'green'), id).toBeLessThan(0.01);
    const [solid, mob] = ['solid', 'entityCutout'].map((name) => {
      const { program, fragment } = pipelinesFor(resource).get(name);
      return `shaders/core/${resource < 42 ? program : fragment}.fsh`;
    });
    const files = {
      ...(resource === 64 ? DESKTOP_HABITS : { [solid]: inDialect(painting(GREEN), resource) }),
      [mob]: inDialect(painting(RED), resource),
      ...(resource >= 42 && halvingEffect(resource)),
    };
    await game.drop(writeZip(temp(`${id}.zip`), packOf(files, resource)));
    const { ok, problems } = await game.lastReload();
    expect([ok, problems.filter(({ code }) => /^(shader|post-effect)/.test(code))], id).toEqual([true, []]);
    expect(await shareOf(game, 'green'), id).toBeGreaterThan(0.1);
    expect(await shareOf(game, 'red'), id).toBeGreaterThan(0.001);
    expect(await shareOf(game, 'blue'), id).toBeCloseTo(resource < 42 ? 0 : 0.5, 1);
    await expect(game.page.getByText(/shader/)).toHaveCount(0);
  }
  game.page.off('console', listen);
  expect(complaints).toEqual([]);
});

/** A driver that links in the background until `driver.isSlow` is off, and loses its context at one colour. */
function patchDriver() {
  const proto = WebGL2RenderingContext.prototype;
  const { getExtension, getProgramParameter, linkProgram, drawElements } = proto;
  const driver = { isSlow: false, links: 0, polls: 0, fatal: '', marks: [] };
  window.driver = driver;
  proto.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR: 0x91b1 } : getExtension.call(this, name);
  };
  proto.getProgramParameter = function (program, name) {
    if (name !== 0x91b1) return getProgramParameter.call(this, program, name);
    driver.polls++;
    program.polls = (program.polls ?? 0) + 1;
    return !driver.isSlow && program.polls > 2;
  };
  proto.linkProgram = function (program) {
    driver.links++;
    program.code = this.getAttachedShaders(program)
      .map((shader) => this.getShaderSource(shader))
      .join();
    linkProgram.call(this, program);
  };
  proto.drawElements = function (...values) {
    if (driver.fatal && !this.isContextLost() && this.getParameter(this.CURRENT_PROGRAM).code.includes(driver.fatal)) {
      driver.marks = Object.keys(localStorage).filter((key) => key.includes('shader'));
      const loser = getExtension.call(this, 'WEBGL_lose_context');
      this.canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()), { once: true });
      loser.loseContext();
    }
    drawElements.apply(this, values);
  };
}

test('a save relinks what uses it, a bad one keeps the picture, and one that hangs is left out', async ({
  blank,
  site,
  temp,
}) => {
  const { page } = blank;
  await page.addInitScript(patchDriver);
  const game = await blank.open(site, QUICK_OPTIONS);
  const driver = (changes = {}) => page.evaluate((values) => Object.assign(window.driver, values), changes);
  const include = 'shaders/include/mine.glsl';
  const giving = (color) => ({ [include]: `vec4 mine() {\n  return ${color};\n}` });
  const files = { [TERRAIN]: painting('mine()', '#include <mine.glsl>'), ...giving(GREEN) };
  const folder = writeFolder(temp('work'), packOf(files));
  const write = (color) => writeFolder(folder, { [`assets/minecraft/${include}`]: giving(color)[include] });
  async function save(color) {
    const report = await game.nextReload(() => write(color));
    await game.idle();
    return report;
  }
  // The held item's name fades from over the floor.
  await game.call('showGui', false);
  await game.run(...STAGE, '/time set noon');
  await game.drop(folder);
  const floor = await shareOf(game, 'green');
  expect(floor).toBeGreaterThan(0.3);
  const { glObjects } = await game.call('stats');

  // The old program draws until the new one is linked.
  await driver({ isSlow: true, links: 0, polls: 0 });
  const saving = save(RED);
  await page.waitForFunction(() => window.driver.polls > 3);
  expect(await shareOf(game, 'green')).toBe(floor);
  await driver({ isSlow: false });
  await saving;
  expect([await shareOf(game, 'red'), (await driver()).links]).toEqual([floor, 1]);

  // The type checker finds the first, and only the driver the second.
  for (const bad of ['colour', 'mat4(1)[4]']) {
    const { ok, problems } = await save(bad);
    expect([ok, problems[0]]).toMatchObject([
      false,
      { severity: 'fatal', path: `assets/minecraft/${include}`, line: 2 },
    ]);
    expect(await shareOf(game, 'red')).toBe(floor);
  }

  await save('vec4(gl_PrimitiveID)');
  await expect(page.getByText("so the base's draws instead")).toBeVisible();
  expect(await shareOf(game, 'red')).toBe(0);
  await save(GREEN);
  await expect(page.getByText("so the base's draws instead")).toBeHidden();
  expect((await game.call('stats')).glObjects).toBe(glObjects);

  await driver({ fatal: '0.9876' });
  await game.nextReload(() => write('vec4(0.9876, 0, 0, 1)'));
  await expect(page.getByText(/terrain.fsh hung the page/)).toBeVisible();
  // Had the page died in that draw, this would have been left.
  expect((await driver()).marks).toHaveLength(1);
  await game.idle();
  await game.refresh();
  await game.run(STAGE[1]);
  expect(await shareOf(game, 'red')).toBe(0);
  await page.getByRole('button', { name: 'Try again' }).press('Enter');
  await game.idle();
  expect(await shareOf(game, 'red')).toBeGreaterThan(0.3);
});
