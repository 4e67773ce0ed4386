import type { RawFile } from '../packs/pack-files.ts';

/** A job as its task gets it. A file task takes an array of these, and gives one result for each. */
export interface LoadedJob<Params> {
  readonly files: readonly RawFile[];
  readonly params: Params;
}

/** A batch on its way to a worker. Cloning an object and a view for each file makes a cold reload 5% slower. */
export interface PackedJobs {
  readonly params: readonly unknown[];
  readonly fileCounts: Uint32Array;
  /** `FIELDS` numbers for each file: its buffer, offset and length, its size, and its flags. */
  readonly packedFiles: Float64Array;
  readonly hashes: BigUint64Array;
  readonly buffers: readonly ArrayBuffer[];
}

const FIELDS = 5;
const [DEFLATED, HASHED] = [1, 2];

/** In order. `flatMap` takes several times as long, and every file of a reload passes here twice. */
export function filesOf<File>(jobs: readonly { readonly files: readonly File[] }[]): File[] {
  const all: File[] = [];
  for (const job of jobs) for (const file of job.files) all.push(file);
  return all;
}

export function packJobs(jobs: readonly LoadedJob<unknown>[]): PackedJobs {
  const files = filesOf(jobs);
  const buffers = new Map<ArrayBuffer, number>();
  const packedFiles = new Float64Array(files.length * FIELDS);
  const hashes = new BigUint64Array(files.length);
  for (let index = 0; index < files.length; index++) {
    const { bytes, method, size, hash } = files[index];
    const buffer = buffers.get(bytes.buffer) ?? buffers.size;
    if (buffer === buffers.size) buffers.set(bytes.buffer, buffer);
    const at = index * FIELDS;
    packedFiles[at] = buffer;
    packedFiles[at + 1] = bytes.byteOffset;
    packedFiles[at + 2] = bytes.length;
    packedFiles[at + 3] = size;
    packedFiles[at + 4] = (method === 'deflate' ? DEFLATED : 0) | (hash === undefined ? 0 : HASHED);
    if (hash !== undefined) hashes[index] = hash;
  }
  const fileCounts = new Uint32Array(jobs.length);
  const params: unknown[] = [];
  for (let at = 0; at < jobs.length; at++) {
    fileCounts[at] = jobs[at].files.length;
    params.push(jobs[at].params);
  }
  return { params, fileCounts, packedFiles, hashes, buffers: [...buffers.keys()] };
}

export function isPackedJobs(input: unknown): input is PackedJobs {
  return typeof input === 'object' && input !== null && 'packedFiles' in input;
}

export function unpackJobs(packed: PackedJobs): LoadedJob<unknown>[] {
  const jobs: LoadedJob<unknown>[] = [];
  let next = 0;
  for (const params of packed.params) {
    const files: RawFile[] = [];
    while (files.length < packed.fileCounts[jobs.length]) files.push(fileOf(packed, next++));
    jobs.push({ files, params });
  }
  return jobs;
}

function fileOf({ packedFiles, hashes, buffers }: PackedJobs, index: number): RawFile {
  const at = index * FIELDS;
  const flags = packedFiles[at + 4];
  return {
    bytes: new Uint8Array(buffers[packedFiles[at]], packedFiles[at + 1], packedFiles[at + 2]),
    method: flags & DEFLATED ? 'deflate' : 'store',
    size: packedFiles[at + 3],
    hash: flags & HASHED ? hashes[index] : undefined,
  };
}
