import { expect, test } from 'vitest';
import { packJobs, unpackJobs } from './packed-jobs.ts';

test('jobs cross to a worker as they were', () => {
  const shared = Uint8Array.of(1, 2, 3, 4, 5);
  const jobs = [
    { params: 'none', files: [] },
    { params: { at: 1 }, files: [{ bytes: shared.subarray(3), method: 'store', size: 2, hash: 0n }] },
    {
      params: undefined,
      files: [
        { bytes: Uint8Array.of(9), method: 'deflate', size: 2 ** 40, hash: 2n ** 64n - 1n },
        { bytes: shared.subarray(0, 3), method: 'deflate', size: 3 },
      ],
    },
  ];
  const expected = structuredClone(jobs);
  const packed = packJobs(jobs);
  expect(unpackJobs(structuredClone(packed, { transfer: packed.buffers }))).toEqual(expected);
});
