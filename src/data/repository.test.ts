import { expect, test } from 'vitest';
import { repositoryOf } from '../packs/repository.ts';
import {
  availablePacks,
  disablePack,
  enablePack,
  heldBySafeMode,
  newWorldPacks,
  openWorldPacks,
  reloadPacks,
} from './repository.ts';

const pack = (id, features = [], rest = {}) => ({ id, features, compatibility: 'compatible', ...rest });
const repository = repositoryOf([
  pack('vanilla', ['v'], { position: 'bottom' }),
  pack('trails', ['t'], { isFeature: true }),
  pack('file/b'),
  pack('file/a'),
  pack('file/needs', ['x']),
]);
const saved = (enabled, disabled = [], flags = ['v']) => ({ enabled, disabled, flags });

test('a new world allows all flags, and takes a feature pack only when asked', () => {
  const open = (experiments) => openWorldPacks(repository, newWorldPacks(experiments), { isNew: true }).packs;
  expect(open([])).toEqual(saved(['vanilla', 'file/a', 'file/b', 'file/needs'], ['trails'], ['v', 'x']));
  expect(open(['trails']).flags).toEqual(['v', 't', 'x']);
});

test('an existing world appends new packs, drops those it has no flags for, and names the missing', () => {
  expect(openWorldPacks(repository, saved(['vanilla', 'file/gone', 'file/needs'], ['file/a']))).toEqual({
    packs: saved(['vanilla', 'file/b'], ['file/a', 'file/needs', 'trails']),
    missing: ['file/gone'],
  });
});

test('with nothing left it takes vanilla', () => {
  expect(openWorldPacks(repository, saved([], [...repository.keys()])).packs.enabled).toEqual(['vanilla']);
});

test('safe mode holds back all but vanilla and the experiments', () => {
  expect(heldBySafeMode(repository, saved(['file/b', 'vanilla', 'trails', 'file/a']))).toEqual(['file/b', 'file/a']);
});

test('/reload appends new packs in id order, without a flag check', () => {
  expect(reloadPacks(repository, saved(['file/gone', 'vanilla'], ['file/a']))).toEqual(
    saved(['vanilla', 'file/b', 'file/needs'], ['file/a', 'trails']),
  );
});

const world = saved(['vanilla', 'file/a']);

test.each([
  [undefined, 2],
  ['first', 0],
  ['last', 2],
  [{ side: 'before', other: 'file/a' }, 1],
  [{ side: 'after', other: 'vanilla' }, 1],
])('enabling at %j gives place %i', (position, at) => {
  expect(enablePack(repository, world, 'file/b', position).enabled.indexOf('file/b')).toBe(at);
});

test('a disabled pack stays off through /reload, and is listed as available', () => {
  const after = reloadPacks(
    repository,
    disablePack(repository, { ...world, disabled: ['file/b', 'file/needs'] }, 'file/a'),
  );
  expect(after.enabled).toEqual(['vanilla']);
  expect(availablePacks(repository, after).map(({ id }) => id)).toEqual(['file/a', 'file/b']);
});

test.each([
  [enablePack(repository, world, 'no'), 'Unknown'],
  [enablePack(repository, world, 'file/a'), 'already enabled'],
  [enablePack(repository, world, 'trails'), 'lacks: t'],
  [enablePack(repository, world, 'file/b', { side: 'after', other: 'trails' }), "'trails' is not enabled"],
  [disablePack(repository, world, 'no'), 'Unknown'],
  [disablePack(repository, saved(['vanilla'], ['file/b']), 'file/b'), 'not enabled'],
  [disablePack(repository, saved(['trails']), 'trails'), 'cannot be disabled'],
])('%j', (change, cause) => {
  expect(change.error).toContain(cause);
});
