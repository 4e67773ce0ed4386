import type { Codec } from './codec.ts';
import { BATCH_BYTES, type Entry } from './format.ts';
import { hashBytes } from './hash.ts';
import { inOrder } from './in-order.ts';
import type { Appender } from './sink.ts';

export type DeflateBatch = (contents: readonly Uint8Array[]) => Promise<Uint8Array[]>;

export interface Writer {
  readonly out: Appender;
  readonly codec: Codec;
  /** Tells how far into the current file the writer is. */
  advance(bytes: number): void;
  done(entry: Entry): void;
}

export interface SmallFileWriter {
  add(path: string, content: Uint8Array): Promise<void> | undefined;
  /** Resolves once every file added so far is written. */
  finish(): Promise<void>;
}

interface Batch {
  readonly paths: string[];
  readonly contents: Uint8Array[];
}

/** Deflates files that fit in memory by batches, so that reading can go on meanwhile, and writes them in order. */
export function smallFileWriter(
  { out, codec, done }: Writer,
  deflateBatch: DeflateBatch = async (contents) => contents.map((content) => codec.deflate(content)),
): SmallFileWriter {
  const deflating = inOrder<Batch & { deflated: Uint8Array[] }>(async ({ paths, contents, deflated }) => {
    for (let i = 0; i < paths.length; i++) {
      const content = contents[i];
      const method = deflated[i].length < content.length ? 'deflate' : 'store';
      const stored = method === 'deflate' ? deflated[i] : content;
      const { offset } = out;
      await out.append(stored);
      done({
        path: paths[i],
        offset,
        size: content.length,
        storedSize: stored.length,
        hash: hashBytes(content),
        method,
      });
    }
  });
  let batch: Batch = { paths: [], contents: [] };
  let batchBytes = 0;

  function send(): Promise<void> {
    const full = batch;
    batch = { paths: [], contents: [] };
    batchBytes = 0;
    return deflating.add(deflateBatch(full.contents).then((deflated) => ({ ...full, deflated })));
  }

  return {
    add(path, content) {
      batch.paths.push(path);
      batch.contents.push(content);
      batchBytes += content.length;
      return batchBytes >= BATCH_BYTES ? send() : undefined;
    },
    async finish() {
      if (batch.paths.length > 0) await send();
      await deflating.drain();
    },
  };
}
