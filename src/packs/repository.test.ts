import { expect, test } from 'vitest';
import {
  insertPack,
  loadableIds,
  type RepositoryPack,
  rebuildSelection,
  repositoryOf,
  restoreSelection,
  saveSelection,
} from './repository.ts';

const pack = (id: string, traits: Partial<RepositoryPack> = {}): RepositoryPack => ({
  id,
  compatibility: 'compatible',
  ...traits,
});
const PACKS = [
  pack('vanilla', { required: true, position: 'bottom' }),
  ...['A', 'X', 'file/a.zip'].map((id) => pack(id)),
  pack('old', { compatibility: 'too_old' }),
  pack('away', { compatibility: 'unknown', unavailable: true }),
];
const repository = repositoryOf(PACKS);
const withServer = repositoryOf([...PACKS, pack('S', { required: true, fixed: true })]);

test('packs sort by UTF-16, and the later of a clash wins', () => {
  const clashing = repositoryOf([pack('b'), pack('a'), pack('Z'), pack('b', { fixed: true })]);
  expect([...clashing.values()]).toEqual([pack('Z'), pack('a'), pack('b', { fixed: true })]);
});

test('a pack joins inside the fixed packs of its end', () => {
  expect(insertPack(withServer, ['vanilla', 'A', 'S'], 'X')).toEqual(['vanilla', 'A', 'X', 'S']);
  const floored = repositoryOf([...PACKS, pack('F', { fixed: true, position: 'bottom' })]);
  expect(insertPack(floored, ['F', 'A'], 'vanilla')).toEqual(['F', 'vanilla', 'A']);
  expect(insertPack(floored, ['F'], 'vanilla')).toEqual(['F', 'vanilla']);
});

test('a rebuild drops what is gone and adds what is required', () => {
  expect(rebuildSelection(repository, ['A', 'gone'])).toEqual(['vanilla', 'A']);
  expect(rebuildSelection(repository, ['A', 'vanilla', 'A'])).toEqual(['A', 'vanilla']);
  expect(rebuildSelection(withServer, [])).toEqual(['vanilla', 'S']);
});

test.each([
  ['gone', [], [], [], []],
  ['old', [], [], [], []],
  ['old', ['old'], ['old'], ['old'], ['old']],
  ['A', ['A'], [], ['A'], []],
  ['A', [], ['A'], ['A'], []],
  ['a.zip', [], ['file/a.zip'], ['a.zip'], []],
  ['away', [], ['away'], ['away'], []],
])('restoring %s with the incompatible list %j', (id, listed, chosen, selected, incompatible) => {
  expect(restoreSelection(repository, { selected: [id], incompatible: listed })).toEqual({
    selection: ['vanilla', ...chosen],
    saved: { selected, incompatible },
  });
});

test('saving leaves out fixed packs, and keeps one that is out of reach as it was', () => {
  const selection = ['vanilla', 'old', 'away', 'S'];
  expect(loadableIds(withServer, selection)).toEqual(['vanilla', 'old', 'S']);
  for (const earlier of [[], ['away']]) {
    expect(saveSelection(withServer, selection, { selected: [], incompatible: earlier })).toEqual({
      selected: ['vanilla', 'old', 'away'],
      incompatible: ['old', ...earlier],
    });
  }
});

test('no pack drops out over a change of version', () => {
  const selection = ['vanilla', 'old', 'A'];
  const changed = repositoryOf([...PACKS, pack('old'), pack('A', { compatibility: 'too_new' })]);
  const saved = saveSelection(changed, selection, saveSelection(repository, selection));
  expect(restoreSelection(changed, saved).selection).toEqual(selection);
});
