import { setImmediate as settle } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { createStore } from '../core/store.ts';
import { PACK_ACTIONS } from '../protocol/pushed-messages.ts';
import { ServerPacks } from './server-packs.ts';

/** Downloads and reloads end when the test says so. Answers are kept as 'a:3', by the game's numbers. */
function clientOf(answer = 'enabled') {
  const downloads = new Map();
  const client = { answers: [], stack: [], reloads: [], disconnected: false };
  const [setting, question] = [createStore(answer), createStore(undefined)];
  const packs = new ServerPacks({
    setting,
    question,
    respond: ({ id }, action) => client.answers.push(`${id}:${PACK_ACTIONS.indexOf(action)}`),
    download: ({ id }, signal) => downloads.set(id, { ...deferred(), signal }).get(id).promise,
    stack(files) {
      client.stack = files.map(({ name }) => name);
    },
    reload: () => client.reloads[client.reloads.push(deferred()) - 1].promise,
    disconnect() {
      client.disconnected = true;
    },
  });
  const push = (id, more = {}) =>
    packs.push({ id, url: `https://packs.test/${id}`, hash: '', required: false, ...more });
  const arrive = (id, more = {}) => settle(downloads.get(id).resolve({ name: id, dropped: false, ...more }));
  const fail = (id) => settle(downloads.get(id).reject(new Error('404')));
  const endReload = (ok = true) => settle(client.reloads.at(-1).resolve(ok));
  const heard = () => client.answers.splice(0).join(' ');
  async function load(id) {
    push(id);
    await arrive(id);
    await endReload();
    heard();
  }
  return Object.assign(client, { packs, setting, question, downloads, push, arrive, fail, endReload, heard, load });
}

describe('answers', () => {
  test('come as accepted, downloaded, loaded, each when it has happened', async () => {
    const client = clientOf();
    client.push('a');
    expect([client.heard(), client.packs.busy]).toEqual(['a:3', true]);
    await client.arrive('a');
    expect(client.heard()).toBe('a:4');
    await client.endReload();
    expect([client.heard(), client.packs.busy]).toEqual(['a:0', false]);
  });

  test('repeat "loaded" for a pack that is active already', async () => {
    const client = clientOf();
    await client.load('a');
    client.push('b');
    await client.arrive('b');
    await client.endReload();
    expect(client.heard()).toBe('b:3 b:4 a:0 b:0');
  });

  test.each(['', 'pack.zip', '/pack.zip', 'ftp://packs.test/a', 'javascript:1', 'http://', 'http://packs.test/a b'])(
    'call %j invalid, before any prompt',
    (url) => {
      const client = clientOf('prompt');
      client.push('a', { url });
      expect([client.heard(), client.question.get()]).toEqual(['a:5', undefined]);
    },
  );
});

describe('the prompt', () => {
  test.each([
    ['prompt', false, true, ''],
    ['prompt', true, true, ''],
    ['disabled', true, true, ''],
    ['disabled', false, false, 'a:1'],
    ['enabled', true, false, 'a:3'],
  ])('set to %s, with required %s', (setting, required, asks, answer) => {
    const client = clientOf(setting);
    client.push('a', { required });
    expect([client.question.get() !== undefined, client.heard()]).toEqual([asks, answer]);
  });

  test.each([
    [true, 'enabled', 'a:3 b:3'],
    [false, 'disabled', 'a:1 b:1'],
  ])('takes in later pushes, and saves the answer %s', (agreed, saved, answers) => {
    const client = clientOf('prompt');
    client.push('a');
    client.push('b');
    client.question.get().answer(agreed);
    expect([client.heard(), client.setting.get(), client.question.get()]).toEqual([answers, saved, undefined]);
  });

  test('disconnects on a no to a required pack, and the setting stays', () => {
    const client = clientOf('prompt');
    client.push('a', { required: true });
    client.question.get().answer(false);
    expect([client.disconnected, client.heard(), client.setting.get()]).toEqual([true, '', 'prompt']);
  });

  test('closes when its pack is popped', () => {
    const client = clientOf('prompt');
    client.push('a');
    client.packs.pop('a');
    expect([client.question.get(), client.reloads.length]).toEqual([undefined, 0]);
  });
});

describe('the stack', () => {
  test('is in the order of the pushes, and loads once no download is left', async () => {
    const client = clientOf();
    client.push('b');
    client.push('a');
    await client.arrive('a');
    expect(client.reloads).toHaveLength(0);
    await client.arrive('b');
    expect([client.stack, client.reloads.length]).toEqual([['b', 'a'], 1]);
  });

  test('takes a known id to the top, in one reload', async () => {
    const client = clientOf();
    await client.load('a');
    await client.load('b');
    client.push('a');
    await client.arrive('a', { name: 'a2' });
    expect([client.stack, client.reloads.length]).toEqual([['b', 'a2'], 3]);
  });

  test('gives a popped or replaced pack no further answer, and stops its download', async () => {
    const client = clientOf();
    client.push('a');
    const first = client.downloads.get('a');
    client.push('a');
    first.reject(new Error('aborted'));
    await client.arrive('a');
    client.packs.pop('a');
    await client.endReload();
    expect([client.heard(), first.signal.aborted, client.stack]).toEqual(['a:3 a:3 a:4', true, []]);
  });

  test('loses one pack to a pop with an id, and all to one without', async () => {
    const client = clientOf();
    for (const id of ['a', 'b', 'c']) await client.load(id);
    client.packs.pop('b');
    await client.endReload();
    expect(client.stack).toEqual(['a', 'c']);
    client.packs.pop();
    expect(client.stack).toEqual([]);
  });
});

describe('a failure', () => {
  async function withThreeComing() {
    const client = clientOf();
    await client.load('old');
    for (const id of ['a', 'b', 'c']) client.push(id);
    await client.arrive('a');
    client.heard();
    return client;
  }

  test('of a download discards every other pack that is not yet active', async () => {
    const client = await withThreeComing();
    await client.fail('b');
    expect([client.heard(), client.stack, client.reloads.length]).toEqual(['b:2 a:7 c:7', ['old'], 1]);
  });

  test('of a pack.mcmeta fails all that were to be activated, and the earlier ones reload', async () => {
    const client = await withThreeComing();
    await client.arrive('b', { dropped: true });
    await client.arrive('c');
    await client.endReload();
    expect([client.heard(), client.stack]).toEqual(['b:4 c:4 a:6 b:6 c:6 old:0', ['old']]);
  });

  test('of a listener takes the new packs off before the recovery, and discards those that wait', async () => {
    const client = await withThreeComing();
    client.packs.pop('c');
    await client.arrive('b');
    client.push('d');
    client.packs.rollBack();
    expect([client.heard(), client.stack]).toEqual(['b:4 d:3 a:6 b:6 d:7', ['old']]);
    await client.endReload(false);
    expect([client.heard(), client.reloads.length, client.packs.busy]).toEqual(['', 2, false]);
  });

  test.each(['download', 'pack.mcmeta', 'reload'])(
    "of a new version's %s puts the last good one back in its place, twice too",
    async (step) => {
      const client = clientOf();
      for (const id of ['a', 'b']) await client.load(id);
      for (const name of ['a2', 'a3']) {
        client.push('a');
        await (step === 'download' ? client.fail('a') : client.arrive('a', { name, dropped: step === 'pack.mcmeta' }));
        if (step === 'reload') client.packs.rollBack();
        expect(client.stack).toEqual(['a', 'b']);
        await client.endReload(step !== 'reload');
        expect([client.heard().includes('a:0'), client.packs.busy]).toEqual([false, false]);
      }
      client.packs.pop('a');
      expect(client.stack).toEqual(['b']);
    },
  );

  test.each([false, true])(
    'of an active pack takes it off, and disconnects if it is required: %s',
    async (required) => {
      const client = clientOf();
      await client.load('a');
      client.push('b', { required });
      await client.arrive('b');
      await client.endReload();
      client.heard();
      client.packs.rollBack(({ id }) => (id === 'b' ? 'a fault' : undefined));
      expect([client.heard(), client.stack, client.disconnected]).toEqual(['b:6', ['a'], required]);
    },
  );

  test('of the surroundings fails the pack too', async () => {
    const client = clientOf();
    client.push('a');
    await client.arrive('a');
    await client.endReload(false);
    expect([client.heard(), client.stack]).toEqual(['a:3 a:4 a:6', []]);
  });

  test('during which the server goes away is followed by a reload without its packs', async () => {
    const client = clientOf();
    await client.load('old');
    client.push('a');
    await client.arrive('a');
    client.packs.rollBack();
    client.packs.pop();
    await client.endReload(false);
    expect([client.stack, client.reloads.length]).toEqual([[], 3]);
  });

  test('of a version that has been replaced meanwhile spares the new one', async () => {
    const client = clientOf();
    client.push('a');
    await client.arrive('a');
    client.push('a');
    client.packs.rollBack();
    expect(client.stack).toEqual([]);
    await client.endReload(false);
    await client.arrive('a', { name: 'a2' });
    await client.endReload();
    expect([client.heard(), client.stack]).toEqual(['a:3 a:4 a:3 a:4 a:0', ['a2']]);
  });
});
