import { randomInt } from 'node:crypto';
import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { deletePack } from './support/delete-pack.ts';
import { expect, test } from './support/fixtures.ts';
import { mcmeta, STONE, writeZip } from './support/packs.ts';

test.use({ flat: true, viewport: { width: 640, height: 450 } });

/** Of the stored batches that hold the noise. A mark on one lasts until the page writes it anew. */
function records(page, change) {
  return page.evaluate(async (how) => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const request = indexedDB.open('restitch-prepared');
    request.addEventListener('upgradeneeded', () => request.result.createObjectStore('prepared'));
    const database = await result(request);
    const store = database.transaction('prepared', 'readwrite').objectStore('prepared');
    if (how === 'fill') store.put({ key: 'old', bytes: 2 ** 28, at: 0 }, 'use/old');
    const found = [];
    for (const { key, at } of await result(store.getAll(IDBKeyRange.lowerBound('use/')))) {
      const record = await result(store.get(key));
      const noise = record?.output.find(({ pixelCount }) => pixelCount === 320 * 320)?.sprites[0];
      if (noise || key === 'old') found.push({ key, at, marked: record?.marked ?? false });
      if (noise && how === 'damage') noise.rows[noise.rows.length >> 3] ^= 1;
      if (noise && how) await result(store.put({ ...record, marked: true }, key));
    }
    database.close();
    return found;
  }, change);
}

test('decoded images are kept between visits, equal a cold load, and go with their pack', async ({
  game,
  page,
  temp,
}) => {
  const noise = pngOf(320, 320, () => 0xff000000 + randomInt(2 ** 24));
  const stone = () =>
    page.evaluate(async () => (await restitch.sprite('minecraft:blocks', 'minecraft:block/stone')).rgba.toBase64());
  const usedIn = async (action) => {
    const since = Date.now();
    await action();
    const used = async () => (await records(page)).filter(({ at }) => at > since);
    await expect.poll(used).toHaveLength(1);
    return (await used())[0];
  };
  await records(page, 'fill');
  await usedIn(() => game.drop(writeZip(temp('noise.zip'), { 'pack.mcmeta': mcmeta(), [STONE]: noise })));
  expect(await records(page), 'the oldest made room').toHaveLength(1);
  await game.call('reload', { cold: true });
  const cold = await stone();

  // A visit decodes the base's sprites in the same batch, so the first finds nothing.
  await usedIn(() => game.refresh());
  for (const [change, isReused] of [
    ['mark', true],
    ['damage', false],
  ]) {
    await records(page, change);
    expect((await usedIn(() => game.refresh())).marked).toBe(isReused);
    expect(await stone()).toBe(cold);
  }

  await deletePack(game, 'noise.zip');
  await expect.poll(() => records(page)).toEqual([]);
});
