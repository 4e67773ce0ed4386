import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from './options.ts';
import { keyLabel } from './parts/keys.tsx';

test("the README's table lists every key", () => {
  const [table] = /^\| Key \|.*?\n\r?\n/ms.exec(readFileSync('README.md', 'utf8'));
  const cells = table.split('\n').flatMap((row) => row.split('|').filter((_, column) => column % 2 === 1));
  const listed = cells
    .join(' ')
    .replace('1 to 9', '1 2 3 4 5 6 7 8 9')
    .split(/[\s,+]+/);
  expect(
    Object.values(DEFAULT_KEYS)
      .map(keyLabel)
      .filter((key) => !listed.includes(key)),
  ).toEqual([]);
});
