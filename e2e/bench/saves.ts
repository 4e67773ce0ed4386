import { join } from 'node:path';
import { mcmeta, STONE, solid, writeFolder } from '../support/packs.ts';
import { openOnJar } from './cold.ts';
import { medians, ms, percent, report } from './figures.ts';
import { timeReload } from './page-tools.ts';

const ROUNDS = 15;

const shade = (round) => `#${(0x404040 + round * 0x050301).toString(16)}`;
const SAVES = {
  texture: (round) => ({ [STONE]: solid(shade(round)) }),
  model: (round) => ({
    'assets/minecraft/models/block/stone.json': {
      parent: 'block/cube_all',
      textures: { all: round % 2 ? 'block/dirt' : 'block/stone' },
    },
  }),
  language: (round) => ({ 'assets/minecraft/lang/en_us.json': { 'block.minecraft.stone': `Stone ${round}` } }),
  font: (round) => ({
    'assets/minecraft/font/default.json': { providers: [{ type: 'space', advances: { '\ue000': round } }] },
  }),
};

/** A pack folder of this many files: half textures and half models, all of which a reload reads. */
function folderOf(path, files) {
  writeFolder(path, Object.assign({ 'pack.mcmeta': mcmeta() }, ...Object.values(SAVES).map((save) => save(98))));
  for (let at = 0; at < files / 2; at++) {
    const name = `block/set${Math.floor(at / 500)}/thing${at}`;
    writeFolder(path, {
      [`assets/bench/textures/${name}.png`]: solid(shade(at % 30)),
      [`assets/bench/models/${name}.json`]: { parent: 'block/cube_all', textures: { all: `bench:${name}` } },
    });
  }
  return path;
}

/** From just before the write to the commit, at which the new pixels are sent to the GPU. Both read one machine's clock. */
async function timeSave(game, folder, files) {
  const commit = await game.page.evaluateHandle(() => ({
    promise: new Promise((resolve) => {
      window.restitch.onReload(({ ok, work }) => resolve({ ok, work, at: Date.now() }));
    }),
  }));
  const start = Date.now();
  writeFolder(folder, files);
  const { ok, work, at } = await commit.evaluate(({ promise }) => promise);
  if (!ok || work.filesRead === 0) throw new Error('The save was not loaded.');
  await game.idle();
  return at - start;
}

export async function benchSaves(open, jar, scratch) {
  const game = await openOnJar(open, jar);
  const [cold] = await medians(5, () => timeReload(game, { cold: true }));
  const saving = (folder, kind) => (round) => timeSave(game, folder, SAVES[kind](round + 1));

  const small = folderOf(join(scratch, 'small'), 3000);
  await game.drop(small);
  const kinds = Object.keys(SAVES);
  const times = await medians(ROUNDS, ...kinds.map((kind) => saving(small, kind)));
  const met = kinds.map((kind, at) => {
    const share = kind === 'texture' ? 0.1 : 0.15;
    const figure = `A ${kind} saved: ${ms(times[at])}, ${percent(times[at] / cold)} of the jar's cold ${ms(cold)}`;
    return report(figure, `${100 * share}%`, times[at] <= share * cold);
  });

  const [inSmall] = await medians(ROUNDS, (round) => saving(small, 'texture')(round + ROUNDS + 1));
  await game.call('select', []);
  const large = folderOf(join(scratch, 'large'), 30_000);
  await game.drop(large);
  const [inLarge] = await medians(ROUNDS, saving(large, 'texture'));
  await game.page.close();
  const figure = `A texture saved among 30,000 files: ${ms(inLarge)}, ${(inLarge / inSmall).toFixed(2)} times the ${ms(inSmall)} among 3,000`;
  return report(figure, '1.5 times', inLarge <= 1.5 * inSmall) && met.every(Boolean);
}
