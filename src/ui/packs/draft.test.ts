import { expect, test } from 'vitest';
import { addPack, movePack, rebaseDraft } from './draft.ts';

const isFixed = (id) => id === id.toUpperCase();

test.each([
  ['abcd', 'a', 2, 'bcad'],
  ['abcd', 'd', -1, 'dabc'],
  ['abcd', 'd', 4, 'abcd'],
  ['abCd', 'a', 3, 'baCd'],
  ['abCd', 'C', 0, 'abCd'],
])('in %s, moving %s to %i gives %s', (draft, id, index, expected) => {
  expect(movePack([...draft], id, index, isFixed).join('')).toBe(expected);
});

test.each([
  ['ab', 'abx'],
  ['abCD', 'abxCD'],
  ['A', 'Ax'],
])('adding x to %s gives %s', (draft, expected) => {
  expect(addPack([...draft], 'x', isFixed).join('')).toBe(expected);
});

test('edits survive a change of the selection, and without edits the selection is followed', () => {
  expect(rebaseDraft([...'acbx'], [...'abcd'], [...'abdy']).join('')).toBe('abxy');
  expect(rebaseDraft([...'abc'], [...'abc'], [...'cba']).join('')).toBe('cba');
});
