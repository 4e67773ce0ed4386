import { expect, test } from 'vitest';
import { jarFolderOn, versionMismatch } from './mismatch.ts';

const jars = ['1.20.1', '1.21.1', '1.20.4', '26.2'].map((version) => ({ id: version, version }));

function mismatchOf(...ranges) {
  const all = ranges.map((declared, at) => ({ id: `p${at}`, kind: 'archive', declared }));
  const found = versionMismatch({ all, selection: all.map(({ id }) => id), base: { format: 88, jarId: '26.2', jars } });
  return found && [found.pack.id, found.madeFor, found.jar?.id];
}

test('the highest pack for other versions is named, with the newest kept jar that suits it', () => {
  expect(mismatchOf([6, 6], [15, 34], [75, 99])).toEqual(['p1', '1.20 – 1.21', '1.21.1']);
  expect(mismatchOf([46, 46])).toEqual(['p0', '1.21.4', undefined]);
  expect(mismatchOf([52, 52])).toEqual(['p0', 'format 52', undefined]);
  expect(mismatchOf([88, 88], undefined)).toBeUndefined();
});

test.each([
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64)', '%APPDATA%'],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 'Application Support'],
  ['Mozilla/5.0 (X11; Linux x86_64)', '~/.minecraft'],
])('%s has its jars under %s', (userAgent, folder) => {
  expect(jarFolderOn(userAgent)).toContain(folder);
});
