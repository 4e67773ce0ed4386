import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { watchFrames } from '../support/gl-traffic.ts';
import { mcmeta, STONE, solid, writeFolder } from '../support/packs.ts';
import { openOnJar } from './cold.ts';
import { median, medians, ms, report } from './figures.ts';
import { WINDOW } from './page-tools.ts';

const TERRAIN = 'assets/minecraft/shaders/core/terrain.fsh';
const kib = (bytes) => `${(bytes / 1024).toFixed(0)} KiB`;

/** A still view over land and water, away from the torches, whose particles would move. */
export async function benchFrame(open, jar) {
  const game = await open(WINDOW, { viewDistance: 12 });
  await game.drop(jar);
  await game.run('/gamemode spectator', '/tp 0 110 0 45 20', '/time set noon');
  const frames = await watchFrames(game.page, 9);
  const { sectionsDrawn, quadsDrawn } = await game.call('stats');
  await game.page.close();
  const [drawCalls, uniforms, vertices, texels] = ['drawCalls', 'uniforms', 'vertices', 'texels'].map((kind) =>
    median(frames.map((frame) => frame[kind])),
  );
  console.log(`A frame at 12 chunks: ${drawCalls} draw calls for ${sectionsDrawn} sections and ${quadsDrawn} quads`);
  const figure = `A still frame uploads ${kib(uniforms)} of uniforms, ${kib(texels)} of texels and ${vertices} bytes of vertices`;
  return report(figure, 'no vertices', vertices === 0);
}

/** From just before the write until the GPU has drawn the first frame after the commit. */
async function timeToFrame(game, folder, files) {
  const drawn = await game.page.evaluateHandle(() => ({
    promise: new Promise((resolve, reject) => {
      const stop = window.restitch.onReload(({ ok, problems }) => {
        stop();
        if (ok) window.restitch.capture().then(() => resolve(Date.now()));
        else reject(new Error(problems[0].message));
      });
    }),
  }));
  const start = Date.now();
  writeFolder(folder, files);
  const end = await drawn.evaluate(({ promise }) => promise);
  await game.idle();
  return end - start;
}

export async function benchShaderSave(open, jar, scratch) {
  const original = strFromU8(unzipSync(readFileSync(jar), { filter: ({ name }) => name === TERRAIN })[TERRAIN]);
  const shader = (round) => ({
    [TERRAIN]: `${original.replace('void main', 'void shade')}\nvoid main() { shade(); fragColor.r *= 0.${900 + round}; }\n`,
  });
  const texture = (round) => ({ [STONE]: solid(`#${404040 + round}`) });
  const folder = writeFolder(join(scratch, 'shader'), { 'pack.mcmeta': mcmeta(), ...shader(99), ...texture(50) });
  const game = await openOnJar(open, jar, folder);
  const [ofShader, ofTexture] = await medians(
    9,
    ...[shader, texture].map((save) => (round) => timeToFrame(game, folder, save(round))),
  );
  await game.page.close();
  const ratio = (ofShader / ofTexture).toFixed(1);
  console.log(
    `The terrain's shader, from its save to its frame: ${ms(ofShader)}, ${ratio} times a texture's ${ms(ofTexture)}`,
  );
  return true;
}
