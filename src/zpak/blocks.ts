import { BLOCK_BYTES } from './format.ts';

export type Content = Uint8Array | AsyncIterable<Uint8Array>;

/** Deflate's output depends on how its input is cut, so every file is cut alike, however it arrives. */
export async function* inBlocks(content: Content): AsyncGenerator<Uint8Array, undefined> {
  let block: Uint8Array | undefined;
  let filled = 0;
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + BLOCK_BYTES - filled);
      block ??= new Uint8Array(BLOCK_BYTES);
      block.set(piece, filled);
      at += piece.length;
      filled += piece.length;
      if (filled < BLOCK_BYTES) continue;
      yield block;
      block = undefined;
      filled = 0;
    }
  }
  if (block) yield block.subarray(0, filled);
}

export async function* prepend<T>(first: T, rest: AsyncIterable<T>): AsyncGenerator<T> {
  yield first;
  yield* rest;
}
