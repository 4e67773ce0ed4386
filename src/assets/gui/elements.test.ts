import { expect, test } from 'vitest';
import { isAlike } from './elements.ts';

test('a field that is gone is a difference, even where an undefined one has come', () => {
  const [titled, cleared] = [{ title: 'a' }, { actionBar: undefined }];
  expect([isAlike(cleared, titled), isAlike(titled, cleared), isAlike(titled, { ...titled })]).toEqual([
    false,
    false,
    true,
  ]);
});
