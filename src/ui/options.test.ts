import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { conflictsOf, DEFAULT_KEYS, DEFAULT_OPTIONS, KEY_ACTIONS, parseOptions } from './options.ts';

test.each([[undefined], [null], ['text'], [{}]])('%j gives the defaults', (stored) => {
  expect(parseOptions(stored)).toMatchObject({ keys: DEFAULT_KEYS, mipLevels: 4, watchFolders: true });
});

test('a damaged field takes its default, and the others are kept', () => {
  const stored = { mipLevels: 9, viewDistance: 'far', fieldOfView: 90, keys: { forward: 'KeyZ', back: 4 } };
  expect(parseOptions(stored)).toEqual({
    ...DEFAULT_OPTIONS,
    fieldOfView: 90,
    keys: { ...DEFAULT_KEYS, forward: 'KeyZ' },
  });
});

test('sprinting cannot be put on Ctrl', () => {
  expect(parseOptions({ keys: { sprint: 'ControlLeft' } }).keys.sprint).toBe(DEFAULT_KEYS.sprint);
});

test('the default keys do not clash, though chat and the reload chord share T', () => {
  expect(KEY_ACTIONS.flatMap((action) => conflictsOf(DEFAULT_KEYS, action))).toEqual([]);
});

test('a shared key is a conflict, as is a chord of one key with itself', () => {
  expect(conflictsOf({ ...DEFAULT_KEYS, jump: 'KeyW' }, 'forward')).toEqual(['jump']);
  expect(conflictsOf({ ...DEFAULT_KEYS, reload: 'F3' }, 'reload')).toEqual(['debug']);
});

test('options that were stored before brightness and biome blend get their defaults', () => {
  expect(parseOptions({ fieldOfView: 90 })).toMatchObject({ fieldOfView: 90, brightness: 50, biomeBlend: 2 });
});

test('stored options keep their values, and those from before an option have its default', () => {
  const [now, before] = ['options-1', 'version-1'].map((folder) => {
    const { restitch } = JSON.parse(readFileSync(`e2e/stored/${folder}/indexeddb.json`, 'utf8'));
    return parseOptions(new Map(restitch).get('options'));
  });
  const keys = { ...DEFAULT_KEYS, advancements: 'KeyJ', pause: 'KeyK', screenshot: 'F4' };
  expect(now).toMatchObject({ modTextures: false, brightness: 80, biomeBlend: 5, panelWidth: 420, keys });
  expect(now).toMatchObject({ followSaves: true, advancedTooltips: true });
  expect(before).toMatchObject({ modTextures: true, followSaves: false, advancedTooltips: false, keys: DEFAULT_KEYS });
});
