import { Deflate, deflateSync, Inflate } from 'fflate';
import { type Codec, DEFLATE_LEVEL } from './codec.ts';
import { inflateExactly } from './inflate.ts';

/** Deflate expands by up to 1,032 times, so one push yields at most about 16 MiB. */
const PUSH_BYTES = 16 * 1024;

async function* through(stream: Deflate | Inflate, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  stream.ondata = (chunk: Uint8Array): void => {
    if (chunk.length > 0) ready.push(chunk);
  };
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PUSH_BYTES) {
      stream.push(chunk.subarray(at, at + PUSH_BYTES));
      yield* ready.splice(0);
    }
  }
  stream.push(new Uint8Array(0), true);
  yield* ready;
}

/** The same bytes in every browser and in Node. */
export const portableCodec: Codec = {
  deflate: (bytes) => deflateSync(bytes, { level: DEFLATE_LEVEL }),
  inflate: inflateExactly,
  deflateStream: (chunks) => through(new Deflate({ level: DEFLATE_LEVEL }), chunks),
  inflateStream: (chunks) => through(new Inflate(), chunks),
};
