import { describe, expect, test } from 'vitest';
import { archiveOf, forgeArchive, openBytes } from './testing/archives.ts';

const good = await archiveOf({ a: 'one', b: 'two' });
const withByte = (at, value) => good.with(at, value);
const named = (...paths) => forgeArchive(paths.map((path) => ({ path })));

describe('open refuses', () => {
  test.each([
    ['a zip', withByte(0, 0x50), 'wrong-magic', 'not a .zpak'],
    ['a later version', withByte(4, 2), 'unsupported-version', 'version 2, not 1. Update'],
    ['flags', withByte(6, 1), 'unknown-flags', 'unknown flags 0x1'],
    ['an empty file', new Uint8Array(0), 'cut-off', 'within its header'],
    ['a cut-off file', good.slice(0, -1), 'cut-off', `after ${good.length - 1} of ${good.length} bytes`],
    ['trailing bytes', Uint8Array.of(...good, 0, 0), 'trailing-bytes', '2 bytes follow'],
    ['a bad index hash', withByte(40, 99), 'index-hash', 'does not match its hash'],
    ['a wrong count', withByte(8, 3), 'malformed-index', 'exactly the 3 records'],
    ['a count past the limit', withByte(11, 1), 'limit', '1,000,000'],
    ['an index past the limit', withByte(15, 0x7f), 'limit', '512 MiB'],
    ['unsorted paths', named('b', 'a'), 'unsorted-paths', 'not sorted at "a"'],
    ['paths in UTF-16 order', named('😀', 'ｚ'), 'unsorted-paths', 'not sorted'],
    ['a repeated path', named('a', 'a'), 'repeated-path', '"a" is repeated'],
    ['a parent folder', named('a/../../b'), 'unsafe-path', '".."'],
    ['an empty part', named('a//b'), 'unsafe-path', 'empty'],
    ['an empty path', named(''), 'unsafe-path', 'empty'],
    ['an absolute path', named('/a'), 'unsafe-path', 'absolute'],
    ['a drive letter', named('C:a'), 'unsafe-path', 'drive letter'],
    ['a backslash', named('..\\a'), 'unsafe-path', 'backslash'],
    ['a NUL', named('a\0'), 'unsafe-path', 'NUL'],
    ['an overlong ".."', named(Uint8Array.of(0xc0, 0xae, 0xc0, 0xae)), 'unsafe-path', 'not UTF-8'],
    ['data past the end', forgeArchive([{ path: 'a', shift: 1 }]), 'out-of-bounds', '"a" is out of bounds'],
    ['data in the index', forgeArchive([{ path: 'a', shift: -1 }]), 'out-of-bounds', '"a" is out of bounds'],
    ['an overlap', forgeArchive([{ path: 'a' }, { path: 'b', shift: -1 }]), 'overlap', '"b" overlaps'],
    ['a gap', forgeArchive([{ path: 'a', shift: 1 }, { path: 'b' }]), 'gap', 'gap before the data of "a"'],
    ['an unknown method', forgeArchive([{ path: 'a', method: 'zstd' }]), 'unknown-method', 'method 255'],
    ['two stored sizes', forgeArchive([{ path: 'a', size: 5 }]), 'stored-size', 'differ (5 and 4)'],
  ])('%s', async (_, bytes, code, message) => {
    await expect(openBytes(await bytes)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });
});

test('both pack and open refuse two paths with one id', async () => {
  const files = { a: '', bb: '', c: '' };
  const pathHash = (path) => BigInt(path.length);
  const refusal = '"a" and "c" have the same asset id';
  await expect(archiveOf(files, { pathHash })).rejects.toThrow(refusal);
  await expect(openBytes(await archiveOf(files), { pathHash })).rejects.toThrow(refusal);
});
