import { watchFrames } from '../support/gl-traffic.ts';
import { median, ms, report } from './figures.ts';

const ITEMS = 'stone bricks oak_stairs glass furnace apple bread stick diamond iron_pickaxe'.split(' ');
const [FEW, MANY] = [200, 2000];
const FRAMES = 15;
const turned = (angle) =>
  `transformation:{translation:[0f,0f,0f],scale:[.3f,.3f,.3f],left_rotation:{axis:[0f,1f,0f],angle:${angle}f},right_rotation:[0f,0f,0f,1f]}`;

/** A wall of displays before the camera, each of which turns for an hour. */
async function addDisplays(game, from, to) {
  const commands = Array.from({ length: to - from }, (_, step) => {
    const at = from + step;
    const place = `${((at % 50) - 24.5).toFixed(1)} ${(230.5 + Math.floor(at / 50)).toFixed(1)} 40.5`;
    return `/summon item_display ${place} {Tags:["from${from}"],item:{id:"${ITEMS[at % ITEMS.length]}"},${turned(0)}}`;
  });
  await game.page.evaluate(async (all) => {
    for (const command of all) {
      const { ok, output } = await window.restitch.command(command);
      if (!ok) throw new Error(output.join(' '));
    }
  }, commands);
  await game.idle();
  const motion = `{start_interpolation:0,interpolation_duration:72000,${turned(3)}}`;
  await game.run(`/execute as @e[tag=from${from}] run data merge entity @s ${motion}`);
}

/** The main thread's time in each of the next animation frames that upload vertices. */
function timeFrames(page) {
  return page.evaluate(
    (wanted) =>
      new Promise((resolve) => {
        const gl = document.querySelector('canvas').getContext('webgl2');
        const [request, { bufferData }] = [window.requestAnimationFrame, gl];
        const times = [];
        let uploads = 0;
        gl.bufferData = (target, ...rest) => {
          if (target === gl.ARRAY_BUFFER) uploads++;
          bufferData.call(gl, target, ...rest);
        };
        window.requestAnimationFrame = (callback) =>
          request((now) => {
            const [start, before] = [performance.now(), uploads];
            callback(now);
            if (uploads === before || times.push(performance.now() - start) !== wanted) return;
            window.requestAnimationFrame = request;
            gl.bufferData = bufferData;
            resolve(times);
          });
      }),
    FRAMES,
  );
}

export async function benchDisplays(open, jar) {
  const game = await open({ width: 320, height: 240 }, { viewDistance: 4 });
  await game.drop(jar);
  await game.run('/gamemode spectator', '/tp 0.5 250 0.5 0 0', '/time set noon');
  await game.call('showGui', false);
  const measure = async (from, to) => {
    await addDisplays(game, from, to);
    const calls = median((await watchFrames(game.page, 3)).map((frame) => frame.drawCalls));
    return { calls, time: median(await timeFrames(game.page)), quads: (await game.call('stats')).quadsDrawn };
  };
  const [few, many] = [await measure(0, FEW), await measure(FEW, MANY)];
  await game.page.close();
  const ratio = many.time / few.time;
  const met = [
    report(
      `A frame with ${MANY} item displays of ten models takes ${many.calls} draw calls for ${many.quads} quads`,
      `no more than the ${few.calls} with ${FEW}, for ${few.quads} quads`,
      many.calls <= few.calls && many.quads > few.quads,
    ),
    report(
      `With all moving it takes ${ms(many.time)} of the main thread, ${ratio.toFixed(1)} times the ${ms(few.time)} with ${FEW}`,
      '12 times',
      ratio <= 12,
    ),
  ];
  return met.every(Boolean);
}
