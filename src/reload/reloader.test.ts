import { EventEmitter, on } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { diskSource } from '../node/disk-source.ts';
import { zipOf } from '../packs/testing/zip-of.ts';
import { applyOnly } from './apply-only.ts';
import { createReloader } from './reloader.ts';

const MCMETA = JSON.stringify({ pack: { description: '', min_format: 97, max_format: 97 } });
const WRITERS = {
  folder(path) {
    mkdirSync(path);
    writeFileSync(join(path, 'pack.mcmeta'), MCMETA);
  },
  zip: (path) => writeFileSync(path, zipOf({ 'pack.mcmeta': MCMETA })),
};

test.each(['folder', 'zip'])(
  'watch names a %s that disappears or whose parent moves, and loads it when it is back',
  async (kind) => {
    const home = mkdtempSync(join(tmpdir(), 'restitch-reloader-'));
    const parent = join(home, 'above/packs');
    mkdirSync(parent, { recursive: true });
    const path = join(parent, 'mine');
    WRITERS[kind](path);
    const events = new EventEmitter();
    const outcomes = on(events, 'reload');
    const reloader = createReloader({ packs: [{ id: 'mine', source: diskSource(path) }], listeners: [] });
    const stop = reloader.watch((outcome) => events.emit('reload', outcome));
    onTestFinished(() => rmSync(home, { recursive: true, force: true }));
    onTestFinished(stop);
    async function next(ok) {
      const [outcome] = (await outcomes.next()).value;
      return outcome.ok === ok ? outcome : next(ok);
    }

    await next(true);
    for (const removed of [path, parent]) {
      rmSync(removed, { recursive: true });
      expect((await next(false)).problems).toMatchObject([
        { severity: 'fatal', code: 'reload/surroundings', pack: 'mine', message: expect.stringContaining('is gone') },
      ]);
      mkdirSync(parent, { recursive: true });
      WRITERS[kind](path);
      await next(true);
    }
    for (const moved of [parent, join(home, 'above')]) {
      renameSync(moved, `${moved}-moved`);
      await next(false);
      renameSync(`${moved}-moved`, moved);
      await next(true);
    }
  },
  20_000,
);

test("a listener's own exception is a problem too", async () => {
  const broken = applyOnly('broken', () => {});
  const listeners = [{ ...broken, prepare: () => Promise.reject(new Error('A slip.')) }];
  const { problems } = await createReloader({ packs: [], listeners }).reload();
  expect(problems).toMatchObject([{ code: 'reload/internal', message: 'A slip.' }]);
});
