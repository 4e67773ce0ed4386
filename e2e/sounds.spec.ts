import { encodeOgg } from '../packs/art/extras/sounds/encode.ts';
import { SAMPLE_RATE } from '../packs/art/extras/sounds/take.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, writeZip } from './support/packs.ts';

const SOUNDS = 'assets/minecraft/sounds';
/** Facing south, so west is to the right. */
const PLATFORM = ['/fill -3 249 -3 3 249 40 oak_planks', '/tp 0.5 250 0.5 0 0'];

/** Long enough to be measured at leisure. Its amplitude is a half. */
function tone(hertz, channels = 1) {
  const sampleAt = (_, at) => Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE) / 2;
  return encodeOgg(...Array(channels).fill(Float32Array.from({ length: 20 * SAMPLE_RATE }, sampleAt)));
}

/** Runs in the page: measures whatever is sent to the speakers. */
function tapSpeakers() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target === this.context.destination) {
      const stereo = connect.call(this, new GainNode(this.context, { channelCount: 2, channelCountMode: 'explicit' }));
      const sides = stereo.connect(new ChannelSplitterNode(this.context));
      const options = { fftSize: 8192, smoothingTimeConstant: 0 };
      window.ears = [0, 1].map((side) => sides.connect(new AnalyserNode(this.context, options), side));
    }
    return connect.call(this, target, ...rest);
  };
}

/** The strongest frequency to the nearest 100 Hz, and each ear's amplitude to the nearest 0.05. */
function heard(page) {
  return page.evaluate(() => {
    const sides = window.ears.map((ear) => {
      const [wave, spectrum] = [new Float32Array(ear.fftSize), new Float32Array(ear.frequencyBinCount)];
      ear.getFloatTimeDomainData(wave);
      ear.getFloatFrequencyData(spectrum);
      const hertz = (spectrum.indexOf(Math.max(...spectrum)) * ear.context.sampleRate) / ear.fftSize;
      return { hertz, amplitude: Math.hypot(...wave) * Math.sqrt(2 / wave.length) };
    });
    const [left, right] = sides.map(({ amplitude }) => Math.round(amplitude * 20) / 20);
    const { hertz, amplitude } = sides[left > right ? 0 : 1];
    return { hertz: amplitude > 0.002 ? Math.round(hertz / 100) * 100 : 0, left, right };
  });
}

const hears = (page, expected) => expect.poll(() => heard(page), { intervals: [50] }).toMatchObject(expected);

test.use({ flat: true });
test.beforeEach(({ page }) => page.addInitScript(tapSpeakers));

test('a pack changes what is heard, and where', async ({ blank, site, page, temp }) => {
  const game = await blank.open(site, { ...QUICK_OPTIONS, subtitles: true });
  const pack = (more) =>
    writeZip(temp('tones.zip'), {
      'pack.mcmeta': mcmeta(),
      'assets/minecraft/lang/en_us.json': '{"subtitles.hum": "Something hums"}',
      'assets/minecraft/sounds.json': JSON.stringify({
        hum: { subtitle: 'subtitles.hum', sounds: ['hum'] },
        wide: { sounds: [{ name: 'wide', volume: 0.4, pitch: 2 }] },
      }),
      [`${SOUNDS}/hum.ogg`]: tone(400),
      [`${SOUNDS}/wide.ogg`]: tone(700, 2),
      ...more,
    });
  const play = (sound, place = '~-8 ~1.62 ~') => game.run(`/playsound ${sound} block @s ${place}`);

  await test.step('nothing starts before a gesture; after one, a built-in sound plays', async () => {
    await game.run(...PLATFORM);
    expect(await page.evaluate(() => window.ears)).toBeUndefined();
    await page.keyboard.press('KeyZ');
    await expect(async () => {
      await game.call('command', '/playsound block.note_block.harp block @s');
      await expect.poll(() => heard(page), { intervals: [20], timeout: 1000 }).toMatchObject({ hertz: 400 });
    }).toPass();
    await hears(page, { hertz: 0 });
  });

  await test.step('a mono sound fades over 16 blocks, and follows the head', async () => {
    await game.drop(pack());
    await play('hum');
    await expect(page.locator('[data-subtitles]')).toContainText('Something hums');
    await hears(page, { hertz: 400, left: 0, right: 0.25 });
    await game.run('/tp 0.5 250 0.5 180 0');
    await hears(page, { hertz: 400, left: 0.25, right: 0 });
  });

  await test.step('a stereo one has no place; /stopsound and the volume option pick and scale', async () => {
    await play('wide');
    await game.run('/stopsound @s * hum');
    await hears(page, { hertz: 1400, left: 0.2, right: 0.2 });
    await page.keyboard.press('KeyO');
    await page.getByRole('slider', { name: 'Volume' }).fill('50');
    await hears(page, { hertz: 1400, left: 0.1, right: 0.1 });
    await page.keyboard.press('Escape');
    await game.run('/stopsound @s');
    await hears(page, { hertz: 0 });
  });

  await test.step('a bad file is a problem from its first use until it is mended', async () => {
    const faults = async () =>
      (await game.call('reload')).problems.filter(
        ({ code, severity }) => code.startsWith('sound/') && severity !== 'info',
      );
    await game.drop(pack({ [`${SOUNDS}/hum.ogg`]: tone(400).subarray(0, 500) }));
    expect(await faults()).toEqual([]);
    await play('hum');
    await expect(page.getByText('A sound cannot be played')).toBeVisible();
    expect(await faults()).toMatchObject([
      { code: 'sound/undecodable', pack: 'file/tones.zip', path: `${SOUNDS}/hum.ogg` },
    ]);
    await game.drop(pack({ [`${SOUNDS}/hum.ogg`]: tone(900) }));
    await play('hum');
    await hears(page, { hertz: 900 });
    expect(await faults()).toEqual([]);
  });
});

test("steps, blocks, doors and buttons play their events' sounds", async ({ game, page, temp }) => {
  const tones = {
    'ui.button.click': 300,
    'block.wood.step': 600,
    'block.deepslate.break': 1000,
    'block.stone.place': 1500,
    'block.wooden_trapdoor.open': 2000,
  };
  await game.drop(
    writeZip(temp('world.zip'), {
      'pack.mcmeta': mcmeta(),
      'assets/minecraft/sounds.json': JSON.stringify(
        Object.fromEntries(Object.keys(tones).map((event) => [event, { replace: true, sounds: [event] }])),
      ),
      ...Object.fromEntries(Object.entries(tones).map(([event, hertz]) => [`${SOUNDS}/${event}.ogg`, tone(hertz)])),
    }),
  );
  async function hearsOnce(hertz) {
    await hears(page, { hertz });
    await game.run('/stopsound @s');
  }

  await game.run(...PLATFORM);
  await page.keyboard.press('KeyO');
  await page.getByRole('checkbox', { name: 'Subtitles' }).click();
  await page.keyboard.press('Escape');
  await hearsOnce(300);

  await page.keyboard.down('KeyW');
  await hears(page, { hertz: 600 });
  await page.keyboard.up('KeyW');
  await game.run('/tp 0.5 250 0.5 0 0', '/setblock 0 251 3 deepslate', '/setblock 0 251 4 glass');
  await game.run('/stopsound @s');

  const click = async (button) => {
    await page.mouse.down({ button });
    await page.mouse.up({ button });
  };
  await page.mouse.move(400, 130);
  await click('left');
  await page.waitForFunction(() => document.pointerLockElement);
  await game.run('/tp 0.5 250 0.5 0 0');
  await click('left');
  await hearsOnce(800);
  await click('right');
  await hearsOnce(1200);
  await game.run('/setblock 0 251 2 oak_trapdoor[half=top]');
  await game.run('/tp 0.5 250 0.5 0 -8');
  await click('right');
  await hearsOnce(1900);
});

test('a browser that cannot decode Ogg says so once, and blames no pack', async ({ game, page }) => {
  await page.evaluate(() => {
    window.refusals = 0;
    BaseAudioContext.prototype.decodeAudioData = async () => {
      window.refusals++;
      throw new DOMException('Decoding failed', 'EncodingError');
    };
  });
  await game.run('/playsound block.stone.break block @s', '/playsound block.wood.break block @s');
  await page.waitForFunction(() => window.refusals >= 4);
  await expect(page.getByText('This browser cannot play the sounds')).toHaveCount(1);
  await expect(page.getByText('A sound cannot be played')).toHaveCount(0);
  expect((await game.call('reload')).problems.filter(({ code }) => code.startsWith('sound/'))).toEqual([]);
});
