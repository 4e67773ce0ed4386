import { pipeline, type Transform } from 'node:stream';
import { constants, createDeflateRaw, createInflateRaw, deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Codec, DEFLATE_LEVEL } from '../zpak/codec.ts';

/** Each chunk costs a trip to the thread pool. */
const STREAM_CHUNK_BYTES = 256 * 1024;

function through(stream: Transform, chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  // A failure destroys the stream, and so reaches whoever iterates over it.
  return pipeline(chunks, stream, () => {});
}

/** One output chunk that fits, instead of zlib's 16 KiB for every tiny file. */
function chunkFor(size: number): number {
  return size + constants.Z_MIN_CHUNK;
}

/** Node's zlib. With fflate, `zpack pack` takes 1.8 times as long. */
export const nativeCodec: Codec = {
  deflate: (bytes) => deflateRawSync(bytes, { level: DEFLATE_LEVEL, chunkSize: chunkFor(bytes.length) }),
  inflate(stored, size) {
    const bytes = inflateRawSync(stored, { chunkSize: chunkFor(size), maxOutputLength: size + 1 });
    // Small Buffers are views of Node's shared pool, which a caller must not be given to keep or transfer.
    return new Uint8Array(bytes);
  },
  deflateStream: (chunks) => through(createDeflateRaw({ level: DEFLATE_LEVEL, chunkSize: STREAM_CHUNK_BYTES }), chunks),
  inflateStream: (chunks) => through(createInflateRaw({ chunkSize: STREAM_CHUNK_BYTES }), chunks),
};
