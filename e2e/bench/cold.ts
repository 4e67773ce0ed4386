import { basename } from 'node:path';
import { median, medians, mib, ms, percent, report } from './figures.ts';
import { addRivals, heapOf, longestTask, timeReload, WINDOW } from './page-tools.ts';

const ROUNDS = 5;

export async function openOnJar(open, jar, ...packs) {
  const game = await open(WINDOW);
  await game.drop(jar);
  if (packs.length > 0) await game.drop(...packs);
  return game;
}

/** A cold reload of a stack beside the peer and the floor, and a reload in which nothing changed. */
export async function benchCold(open, jar, packs) {
  const game = await openOnJar(open, jar, ...packs);
  const timeRival = await addRivals(game, [jar, ...packs]);
  const [cold, peer, floor, unchanged] = await medians(
    ROUNDS,
    () => timeReload(game, { cold: true }),
    () => timeRival('peer'),
    () => timeRival('floor'),
    () => timeReload(game),
  );
  await game.page.close();
  const stack = [jar, ...packs].map((path) => basename(path)).join(' + ');
  const target = packs.length > 0 ? 1.5 : 3;
  console.log(`${stack}: the floor is ${ms(floor)}, and a cold reload takes ${(cold / floor).toFixed(2)} times that`);
  return [
    report(
      `${stack}: cold ${ms(cold)}, ${(peer / cold).toFixed(2)} times the speed of the peer's ${ms(peer)}`,
      `${target} times`,
      peer / cold >= target,
    ),
    report(
      `${stack}: unchanged ${ms(unchanged)}, ${percent(unchanged / cold)} of cold`,
      '5%',
      unchanged <= 0.05 * cold,
    ),
  ].every(Boolean);
}

export async function benchTasks(open, jar) {
  const game = await openOnJar(open, jar);
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) runs.push(await longestTask(game, { cold: true }));
  await game.page.close();
  const [cpu, clock] = ['cpu', 'clock'].map((kind) => median(runs.map((run) => run[kind])));
  return report(
    `Longest main-thread task of a cold reload: ${ms(cpu)} of CPU, ${ms(clock)} by the clock`,
    '16 ms',
    cpu <= 16,
  );
}

/** The reloads take turns: a pack on, a pack off, nothing changed, and now and then a cold one. */
export async function benchLeaks(open, jar) {
  const game = await openOnJar(open, jar);
  async function after(count) {
    for (let done = 0; done < count; done += 10) {
      await game.page.evaluate(async () => {
        for (let cycle = 0; cycle < 3; cycle++) {
          await window.restitch.select(['high_contrast']);
          await window.restitch.select([]);
          await window.restitch.reload();
        }
        await window.restitch.reload({ cold: true });
      });
    }
    await game.idle();
    return { heap: (await heapOf(game)).heap, objects: (await game.call('stats')).glObjects };
  }
  const [first, last] = [await after(10), await after(190)];
  await game.page.close();
  return report(
    `After 10 and 200 reloads: heap ${mib(first.heap)} and ${mib(last.heap)}, GL objects ${first.objects} and ${last.objects}`,
    'within 10%, and the same',
    last.heap <= 1.1 * first.heap && first.objects === last.objects,
  );
}
