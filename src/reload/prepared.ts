import { createHash, hashToHex } from '../zpak/hash.ts';
import { type LoadedJob, runTask, type TaskRunner, type TaskTable, type TaskTools } from './tasks.ts';

/** Keeps the results of tasks between visits. It may forget any, and what it gives back is not trusted. */
export interface PreparedStore {
  get(key: string): Promise<unknown>;
  /** Copies the record at once. `bytes` is about its size. */
  put(key: string, record: unknown, bytes: number): void;
}

interface Prepared {
  readonly output: unknown;
  /** Of the key and the output. */
  readonly digest: string;
}

const TASK = 'prepareOnce';
/** Fewer, as of a save or of 16-pixel art, are decoded as quickly as they are looked up. */
const LEAST_BYTES = 128 * 1024;

/** The page's half: sends large batches of these file tasks by way of the workers' store. */
export function withPrepared(runner: TaskRunner, names: readonly string[]): TaskRunner {
  const bytesOf = (jobs: readonly LoadedJob<unknown>[]): number =>
    jobs.flatMap(({ files }) => files).reduce((sum, { bytes }) => sum + bytes.length, 0);
  return {
    run: (name, input, options) =>
      names.includes(name) && bytesOf(input as LoadedJob<unknown>[]) >= LEAST_BYTES
        ? runner.run(TASK, { name, input }, options)
        : runner.run(name, input, options),
  };
}

/** The workers' half. A result is known by the very bytes that it was made from, and by `build`. Needs `initHash`. */
export function keepingPrepared(tasks: TaskTable, store: PreparedStore, build: string): TaskTable {
  async function soundRecord(key: string): Promise<{ output: unknown; buffers: Set<ArrayBuffer> } | undefined> {
    const { output, digest }: Partial<Prepared> = (await store.get(key)) ?? {};
    const found = survey([key, output]);
    return found.digest === digest ? { output, buffers: found.buffers } : undefined;
  }

  async function prepareOnce({ name, input }: { name: string; input: unknown }, tools: TaskTools): Promise<unknown> {
    const key = survey([build, name, input]).digest;
    const kept = await soundRecord(key).catch(() => undefined);
    if (kept) {
      for (const buffer of kept.buffers) tools.transfer(buffer);
      return kept.output;
    }
    const output = await runTask(tasks, name, input, tools);
    const { digest, buffers } = survey([key, output]);
    const bytes = [...buffers].reduce((sum, { byteLength }) => sum + byteLength, 0);
    store.put(key, { output, digest } satisfies Prepared, bytes);
    return output;
  }
  return { ...tasks, [TASK]: prepareOnce };
}

/** The hash of all that plain data holds, and the buffers of its arrays. */
function survey(data: unknown): { digest: string; buffers: Set<ArrayBuffer> } {
  const hash = createHash();
  const buffers = new Set<ArrayBuffer>();
  const outline = JSON.stringify(data, (_, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    if (typeof value === 'bigint') return `${value}`;
    if (!ArrayBuffer.isView(value)) return value;
    buffers.add(value.buffer as ArrayBuffer);
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return `${value.constructor.name} ${value.byteLength}`;
  });
  hash.update(new TextEncoder().encode(outline));
  return { digest: hashToHex(hash.digest()), buffers };
}
