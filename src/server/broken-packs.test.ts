import { describe, expect, test } from 'vitest';
import { newWorldPacks } from '../data/repository.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer } from './testing/visit.ts';

const returning = (value) => ({ 'data/t/function/f.mcfunction': `return ${value}` });
const broken = (name = 'bad') => ({ [`data/t/recipe/${name}.json`]: '{\n"type": }' });
const TYPO = { 'pack.mcmeta': '{\n"pack": { "description" "" } }' };

/** A world that has been opened once with these packs. `open` is another visit. */
async function worldWith(files, ...commands) {
  const [storage, source] = [new MemoryStorage(), new MemoryPacks(files)];
  async function open(options = {}) {
    const server = await openServer(storage, { packs: source, ...options });
    await server.save();
    const said = async (command) => (await server.run(command)).output.join('\n');
    const enabled = async () => (await server.run('datapack list enabled')).output[0].split(': ')[1];
    return { run: (command) => server.run(command), said, enabled };
  }
  const visit = await open();
  for (const command of commands) expect((await visit.run(command)).ok).toBe(true);
  return { packs: source.packs, open, visit };
}

describe('safe mode', () => {
  const ARRANGED = ['datapack disable "file/a"', 'datapack enable "file/a" last', 'datapack disable "file/c"'];

  test('leaves which packs are on, and their order, as they were', async () => {
    const { open } = await worldWith({ a: {}, b: {}, c: {} }, ...ARRANGED);
    for (const _ of ['once', 'twice']) {
      const safe = await open({ safeMode: true });
      expect(await safe.enabled()).toBe('vanilla');
      expect(await safe.said('datapack list')).toMatch(/safe mode.*: file\/b, file\/a\n.*: file\/c$/);
    }
    expect(await (await open()).enabled()).toBe('vanilla, file/b, file/a');
  });

  test('ends with a /reload that succeeds, which loads no disabled pack', async () => {
    const { open, packs } = await worldWith({ a: {}, b: {}, c: {} }, ...ARRANGED);
    packs.a = broken();
    const safe = await open({ safeMode: true });
    expect([(await safe.run('reload')).ok, await safe.enabled()]).toEqual([false, 'vanilla']);
    packs.a = {};
    expect([(await safe.run('reload')).ok, await safe.enabled()]).toEqual([true, 'vanilla, file/b, file/a']);
  });

  test('lets packs be tried and disabled one by one', async () => {
    const { open, packs } = await worldWith({ a: {}, b: returning(2), c: {}, d: {} });
    Object.assign(packs, { a: broken('a'), c: broken('c') });
    const safe = await open({ safeMode: true });
    for (const command of ['disable "file/a"', 'enable "file/b"', 'disable "file/c"'])
      expect((await safe.run(`datapack ${command}`)).ok).toBe(true);
    expect([await safe.enabled(), await safe.said('function t:f')]).toEqual([
      'vanilla, file/b',
      expect.stringContaining('returned 2'),
    ]);
    expect(await (await open()).enabled()).toBe('vanilla, file/b, file/d');
  });

  test("keeps a new world's experiments", async () => {
    const [storage, packs] = [new MemoryStorage(), new MemoryPacks({}, { withBuiltIn: true })];
    const newWorld = { packs: newWorldPacks(['flower_trails']) };
    await (await openServer(storage, { packs, newWorld, safeMode: true })).save();
    const later = await openServer(storage, { packs });
    expect((await later.run('datapack list enabled')).output[0]).toContain('flower_trails');
  });
});

describe('a broken pack', () => {
  test.each([
    ['recipe', broken()],
    ['pack.mcmeta', TYPO],
  ])('that never loaded for its %s can be disabled, and takes no other new pack with it', async (_, files) => {
    const { open, packs, visit } = await worldWith({});
    Object.assign(packs, { bad: files, good: {} });
    await visit.run('datapack list');
    expect((await visit.run('datapack disable "file/bad"')).ok).toBe(true);
    expect((await visit.run('datapack disable "file/bad"')).ok).toBe(false);
    expect(await (await open()).enabled()).toBe('vanilla, file/good');
    packs.bad = {};
    expect(await (await open()).enabled()).toBe('vanilla, file/good');
  });

  test('can be disabled while another is broken too', async () => {
    const { open, packs, visit } = await worldWith({ a: returning(1), b: {} });
    Object.assign(packs, { a: broken('a'), b: broken('b') });
    expect(await visit.said('datapack disable "file/a"')).toMatch(/file\/a is disabled.*old data stays\nfile\/b/);
    expect(await visit.said('function t:f')).toContain('returned 1');
    packs.b = {};
    expect(await (await open()).enabled()).toBe('vanilla, file/b');
  });

  test('stays covered by the pack that mends it', async () => {
    const mend = { 'data/t/recipe/bad.json': { type: 'crafting_shapeless', ingredients: ['dirt'], result: 'stone' } };
    const { open, visit } = await worldWith({ a: broken(), b: mend });
    expect((await visit.run('datapack disable "file/b"')).ok).toBe(false);
    expect(await (await open()).enabled()).toBe('vanilla, file/a, file/b');
  });

  test('can be disabled as the world opens', async () => {
    const { open, packs } = await worldWith({ a: {}, b: {} });
    Object.assign(packs, { a: broken('a'), c: broken('c') });
    expect(await (await open({ disable: ['file/a', 'file/c'] })).enabled()).toBe('vanilla, file/b');
    expect(await (await open()).enabled()).toBe('vanilla, file/b');
  });
});

describe('a typo in pack.mcmeta', () => {
  test('fails the reload by file and line, and the data stays', async () => {
    const { packs, visit } = await worldWith({ a: returning(1), b: {} });
    packs.a = { ...returning(2), ...TYPO };
    expect(await visit.run('reload')).toEqual({
      ok: false,
      output: [expect.stringContaining('old data stays'), expect.stringContaining('file/a: pack.mcmeta:2')],
    });
    expect(await visit.said('function t:f')).toContain('returned 1');
    packs.a = returning(2);
    expect([(await visit.run('reload')).ok, await visit.enabled()]).toEqual([true, 'vanilla, file/a, file/b']);
  });

  test('costs no pack its place, on or off, over a visit', async () => {
    const { open, packs } = await worldWith({ a: {}, b: {}, c: {} }, 'datapack disable "file/c"');
    Object.assign(packs, { a: TYPO, c: TYPO });
    await open();
    Object.assign(packs, { a: {}, c: {} });
    expect(await (await open()).enabled()).toBe('vanilla, file/a, file/b');
  });
});
