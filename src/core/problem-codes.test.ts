import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(SRC, path), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const source = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|testing/.test(path))
  .map(read)
  .join('\n');
const listed = found(read('../docs/problems.md').split('## Codes')[1], /`([a-z-]+\/[a-z0-9-]+)`/g);

const NO_CODES = ['image/png', 'optifine/ctm', 'optifine/mob', 'optifine/random'];

function codesInSource() {
  // Strings in these families are also paths and media types.
  const families = new Set(listed.map((code) => code.split('/')[0]).filter((family) => family !== 'entity'));
  const literals = found(source, /'([a-z-]+\/[a-z0-9-]+)'/g).filter((code) => families.has(code.split('/')[0]));
  return new Set([
    ...literals.filter((code) => !NO_CODES.includes(code)),
    ...found(source, /(?:\bcode(?::| =) |FaultError\(\s*|parseMetadata\(\w+, )'([a-z-]+\/[a-z0-9-]+)'/g),
    ...found(source, /codePrefix: '([a-z-]+)'/g).flatMap((kind) => [`${kind}/stretched`, `${kind}/not-previewed`]),
    ...found(read('data/tasks.ts'), /json\('([a-z-]+)'/g).map((kind) => `${kind}/invalid`),
    ...found(read('zpak/errors.ts').split(';')[0], /\| '([a-z-]+)'/g).map((code) => `zpak/${code}`),
  ]);
}

test('docs/problems.md lists every code once, and no other', () => {
  expect(listed.toSorted()).toEqual([...codesInSource()].sort());
});
