import { crc32, deflateSync } from 'node:zlib';

export type Chunk = readonly [type: string, data: Uint8Array];

export function headerChunk(width: number, height: number, depth = 8, colorType = 6, interlace = 0): Chunk {
  const data = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlace]);
  data.writeUInt32BE(width, 0);
  data.writeUInt32BE(height, 4);
  return ['IHDR', data];
}

/** Adds the signature and IEND. */
export function pngOfChunks(chunks: readonly Chunk[]): Uint8Array<ArrayBuffer> {
  const framed = [...chunks, ['IEND', new Uint8Array()] as Chunk].map(([type, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length, 0);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return new Uint8Array(Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...framed]));
}

/** An RGBA image. Colours are 0xAABBGGRR. */
export function pngOf(
  width: number,
  height: number,
  color: number | ((x: number, y: number) => number),
): Uint8Array<ArrayBuffer> {
  const stride = 1 + width * 4;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      rows.writeUInt32LE((typeof color === 'number' ? color : color(x, y)) >>> 0, y * stride + 1 + x * 4);
    }
  }
  return pngOfChunks([headerChunk(width, height), ['IDAT', deflateSync(rows)]]);
}
