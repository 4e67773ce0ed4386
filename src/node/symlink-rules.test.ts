import { expect, test } from 'vitest';
import { parseSymlinkRules } from './symlink-rules.ts';

test.each([
  ['/art', '/art/stone.png', true],
  ['/art', '/artists/stone.png', true],
  ['[prefix]/art/', '/artists/stone.png', false],
  [' /art', '/art/stone.png', false],
  ['# /art', '/art/stone.png', false],
  ['# mine\r\n\r\n/other\r\n/art\r\n', '/art/stone.png', true],
  ['[glob]/art/*.png', '/art/stone.png', true],
  ['[glob]/art/*.png', '/art/block/stone.png', false],
  ['[glob]/art/**.png', '/art/block/stone.png', true],
  ['[glob]/art/*.{png,json}', '/art/a.json', true],
  ['[glob]/art/[!a]?.png', '/art/ab.png', false],
  ['[glob]/art/[!a]?.png', '/art/bb.png', true],
  ['[glob]/art', '/art/stone.png', false],
  ['[regex]/art/.*', '/art/stone.png', true],
  ['[regex]art', '/art/stone.png', false],
  ['/art\n[suffix].png', '/art/stone.png', false],
  ['/art\n[glob', '/art/stone.png', false],
  ['/art\n[regex](', '/art/stone.png', false],
  ['', '/art/stone.png', false],
])('%j judges a link to %s: %s', (rules, target, allowed) => {
  expect(parseSymlinkRules(rules)(target)).toBe(allowed);
});
