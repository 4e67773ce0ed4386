import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { FaultError } from '../core/problem.ts';
import { LATEST_VERSION } from '../core/versions.ts';
import { HEADER } from '../zpak/format.ts';
import { hashBytes } from '../zpak/hash.ts';
import { archiveOf } from '../zpak/testing/archives.ts';
import { loadPack } from './load-pack.ts';
import { openArchive } from './open-archive.ts';
import { filesOf } from './testing/files-of.ts';
import { damaged, seeded } from './testing/fuzz.ts';
import { sourceOf, zipOf } from './testing/zip-of.ts';
import { unpackFile } from './unpack-file.ts';

const PACK = {
  'pack.mcmeta': '{"pack":{"description":""}}',
  'assets/a/one.txt': 'same '.repeat(40),
  'assets/a/two.txt': 'same '.repeat(40),
  'assets/a/empty.txt': '',
  'Crédits 日本.txt': 'thanks',
};

/** The texts of the files that come before the first fault. Any other error fails the test. */
async function textsOf(bytes: Uint8Array) {
  const texts = [];
  try {
    const { files } = await openArchive(sourceOf(bytes), { name: 'a.zip', identity: '' });
    for (const file of await files.read([...files.files.keys()])) texts.push(strFromU8(unpackFile(file)));
  } catch (error) {
    expect(error).toBeInstanceOf(FaultError);
  }
  return texts;
}

test('a damaged zip gives its files or a fault', async () => {
  const shapes = [{}, { zip64: true }, { descriptors: true }, { optimised: true, claims: { size: 0xffffff7f } }];
  const zips = fc.oneof(...shapes.map((shape) => damaged(zipOf(PACK, shape))));
  await fc.assert(
    fc.asyncProperty(zips, async (bytes) => void (await textsOf(bytes))),
    seeded(2000),
  );
});

test('a damaged .zpak never gives damaged content, even if its index matches its hash', async () => {
  const archives = damaged(await archiveOf(PACK)).map((bytes) => {
    const view = new DataView(bytes.buffer);
    const records = bytes.subarray(HEADER.end, HEADER.end + view.getUint32(HEADER.recordsLength, true));
    view.setBigUint64(HEADER.recordsHash, hashBytes(records), true);
    return bytes;
  });
  const property = fc.asyncProperty(archives, async (bytes) => {
    for (const text of await textsOf(bytes)) expect(Object.values(PACK)).toContain(text);
  });
  await fc.assert(property, seeded(1500));
});

test('any pack.mcmeta gives a pack or a problem', async () => {
  const orJunk = (value: fc.Arbitrary<unknown>) =>
    fc.oneof({ weight: 9, arbitrary: value }, fc.jsonValue({ maxDepth: 2 }));
  const object = (fields: Record<string, fc.Arbitrary<unknown>>) => orJunk(fc.record(fields, { requiredKeys: [] }));
  const format = orJunk(fc.oneof(fc.nat(130), fc.array(fc.nat(130), { maxLength: 3 })));
  const regex = orJunk(fc.string({ unit: fc.constantFrom(...'ab1\\()[]{}?*+|^$<>=!&-,QEpki') }));
  const bounds = { min_format: format, max_format: format };
  const metadata = fc.record(
    {
      pack: orJunk(
        fc.record(
          { description: orJunk(fc.string()), pack_format: format, supported_formats: format, ...bounds },
          { requiredKeys: ['description'] },
        ),
      ),
      overlays: object({
        entries: fc.array(object({ directory: orJunk(fc.constant('a')), formats: format, ...bounds }), {
          maxLength: 2,
        }),
      }),
      filter: object({ block: fc.array(object({ namespace: regex, path: regex }), { maxLength: 2 }) }),
      features: object({ enabled: fc.array(orJunk(fc.constant('vanilla')), { maxLength: 2 }) }),
      language: orJunk(fc.dictionary(fc.string(), object({ name: fc.string(), region: fc.string() }), { maxKeys: 2 })),
    },
    { requiredKeys: ['pack'] },
  );
  const property = fc.asyncProperty(metadata, fc.nat(2000), async (value, cut) => {
    const files = await filesOf({ 'pack.mcmeta': JSON.stringify(value).slice(0, 2000 - cut) });
    const result = await loadPack({ id: 'file/a', files, tree: 'assets', version: LATEST_VERSION });
    for (const problem of result.ok ? (result.stacked.problems ?? []) : [result.problem]) expect(problem.line).toBe(1);
  });
  await fc.assert(property, seeded(1500));
});
