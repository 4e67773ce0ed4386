import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { loadPack } from './load-pack.ts';
import { filesOf } from './testing/files-of.ts';

const VERSIONS = ['1.20.1', '1.21.4', '1.21.11', '26.2'];
const WIDE = { pack_format: 15, supported_formats: [15, 64], min_format: 15, max_format: 88 };
const WORDS = { compatible: 'ok', too_old: 'old', too_new: 'new', unknown: 'unknown' };

async function load(version, pack, sections = {}, tree = 'assets') {
  const files = await filesOf({ 'pack.mcmeta': { pack: { description: '', ...pack }, ...sections } });
  return loadPack({ id: 'a', files, tree, version: findVersion(version) });
}

test.each([
  [{ pack_format: 46, supported_formats: [34, 99] }, undefined, 'new ok unknown unknown'],
  [{ pack_format: 15, supported_formats: [34, 64] }, undefined, 'ok old unknown unknown'],
  [{ pack_format: 46, supported_formats: '46' }, undefined, 'new ok unknown unknown'],
  [{ min_format: 75, max_format: 88 }, undefined, 'dropped dropped ok ok'],
  [WIDE, undefined, 'ok ok ok ok'],
  [WIDE, { formats: [18, 99] }, 'ok ok+ ok dropped'],
  [WIDE, { min_format: 46, max_format: 88 }, 'ok ok ok dropped'],
  [WIDE, { min_format: 46, max_format: 88, formats: [46, 88] }, 'ok ok+ ok+ ok+'],
  [{ min_format: 63, max_format: 75 }, { min_format: 63, max_format: 64 }, 'dropped dropped unknown dropped'],
])('%j with the overlay %j is %s', async (pack, overlay, expected) => {
  const sections = overlay && { overlays: { entries: [{ directory: 'o', ...overlay }] } };
  const results = await Promise.all(VERSIONS.map((version) => load(version, pack, sections)));
  const verdicts = results.map((each) =>
    each.ok ? WORDS[each.info.compatibility] + '+'.repeat(each.stacked.overlays.length) : 'dropped',
  );
  expect(verdicts.join(' ')).toBe(expected);
});

test('the formats and the overlays are judged apart, and one bad entry takes all overlays', async () => {
  const entries = [
    { directory: 'good', min_format: 75, max_format: 75, formats: 75 },
    { directory: 'bad', min_format: 63, max_format: 64 },
  ];
  const { stacked } = await load('1.21.11', { min_format: 63, max_format: 75 }, { overlays: { entries } });
  expect(stacked.overlays).toEqual([]);
  expect(stacked.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('supported_formats') },
    { severity: 'error', message: expect.stringContaining('entries[1].formats') },
  ]);
});

test("a data pack's overlays may end anywhere before 1.21.9", async () => {
  const overlays = { entries: [{ directory: 'o', formats: [48, 999] }] };
  const { stacked } = await load('1.21.8', { pack_format: 81 }, { overlays }, 'data');
  expect(stacked).toMatchObject({ overlays: ['o'], problems: [] });
});

test.each([
  ['1.21.1', 'bundle', 1],
  ['1.21.4', 'bundle', 0],
  ['1.20.4', 'update_1_21', 1],
  ['1.20.1', 'trade_rebalance', 0],
])('in %s the flag %s makes %d features, and never drops the pack', async (version, flag, count) => {
  expect((await load(version, WIDE, { features: { enabled: [flag] } })).info.features).toHaveLength(count);
});

test('an overlay is warned of only if it is meant for a version that reads none', async () => {
  const problemsWith = async (formats) =>
    (await load('1.20.1', WIDE, { overlays: { entries: [{ directory: 'o', formats }] } })).stacked.problems;
  expect(await problemsWith([15, 34])).toMatchObject([{ severity: 'warning', code: 'pack/overlays' }]);
  expect(await problemsWith([18, 34])).toEqual([]);
});
