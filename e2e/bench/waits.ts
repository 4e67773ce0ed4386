import { openOnJar } from './cold.ts';
import { medians, ms, report } from './figures.ts';
import { addRivals } from './page-tools.ts';

const ROUNDS = 5;

/** From the start of a navigation until the world is drawn. */
async function timeVisit({ page }) {
  await page.reload();
  return page.evaluate(() => restitch.idle().then(() => performance.now()));
}

/** A cold reload in between makes the page forget the packs, as if they had never been on. */
function timeSwitch({ page }, { forgets }) {
  return page.evaluate(async (cold) => {
    const selection = restitch.selection();
    await restitch.select([]);
    if (cold) await restitch.reload({ cold });
    await restitch.idle();
    const start = performance.now();
    await restitch.select(selection);
    await restitch.idle();
    return performance.now() - start;
  }, forgets);
}

/** What a person waits for, which ends with the picture and not with the reload. */
export async function benchWaits(open, jar, packs) {
  const game = await openOnJar(open, jar, ...packs);
  const timeRival = await addRivals(game, [jar, ...packs]);
  const [visit, first, again, peer] = await medians(
    ROUNDS,
    () => timeVisit(game),
    () => timeSwitch(game, { forgets: true }),
    () => timeSwitch(game, { forgets: false }),
    () => timeRival('peer'),
  );
  await game.page.close();
  const figure = (wait, time, most) =>
    report(
      `${wait}: ${ms(time)} to the picture, ${(time / peer).toFixed(2)} times the peer's ${ms(peer)}`,
      `at most ${most}`,
      time <= most * peer,
    );
  return [
    figure('Opening the page again', visit, 1.5),
    figure('Switching the packs on for the first time', first, 0.5),
    figure('Switching them on again', again, 0.5),
  ].every(Boolean);
}
