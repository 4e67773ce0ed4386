import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FILES = readdirSync('packs', { recursive: true }).filter((path) => /[/\\]lang[/\\].*\.json$/.test(path));

// JSON keeps the last of two, so the first would show another's words.
test.each(FILES)('%s defines each key once', (path) => {
  const text = readFileSync(`packs/${path}`, 'utf8');
  const keys = Array.from(text.matchAll(/^ {2}"(.+?)":/gm), ([, key]) => key);
  expect(keys).toEqual(Object.keys(JSON.parse(text)));
});
