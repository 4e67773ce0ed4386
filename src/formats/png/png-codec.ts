import { MOST_KEPT_BYTES } from '../../zpak/workspace.ts';
import type { RgbaImage } from '../image.ts';
import { CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES, type Chunk, HEADER_BYTES } from './png-chunks.ts';

/** The exports of @jsquash/png's WebAssembly module that decoding needs. */
interface Codec {
  readonly memory: WebAssembly.Memory;
  decode(pointer: number, length: number): number;
  __wbindgen_malloc(length: number, alignment: number): number;
  __wbindgen_free(pointer: number, length: number, alignment: number): void;
}

/** The library wants a zlib checksum and IEND's CRC to be there, though it checks neither. Optimisers leave both out. */
const ENDING = new TextEncoder().encode(`\0\0\0\x04IDAT${'\0'.repeat(12)}IEND\0\0\0\0`);

let compiled: WebAssembly.Module | undefined;
let instance: Codec | undefined;
let output = { pointer: 0, length: 0, width: 0, height: 0 };

/** Takes `@jsquash/png/codec/pkg/squoosh_png_bg.wasm`, or its address. Once for each thread that decodes. */
export async function initPng(wasm: BufferSource | URL | string): Promise<void> {
  const isAddress = typeof wasm === 'string' || wasm instanceof URL;
  compiled ??= await WebAssembly.compile(isAddress ? await (await fetch(wasm)).arrayBuffer() : wasm);
}

/**
 * The package's own wrapper keeps one instance for good, though each image that it refuses leaks stack and heap,
 * and it needs the DOM's ImageData. So the module is bound here.
 */
function instantiate(): Codec {
  if (!compiled) throw new Error('initPng() has not finished on this thread.');
  const receive = (pointer: number, length: number, width: number, height: number): void => {
    output = { pointer: pointer >>> 0, length, width, height };
  };
  const refuse = (): never => {
    throw new Error('The decoder refused the image.');
  };
  const imports = WebAssembly.Module.imports(compiled).map(({ name }) => [
    name,
    name.includes('newwithownedu8clampedarray') ? receive : refuse,
  ]);
  return new WebAssembly.Instance(compiled, { wbg: Object.fromEntries(imports) }).exports as unknown as Codec;
}

/** Decodes from these chunks alone, as the library refuses real files over their others. Undefined if it is damaged. */
export function runCodec(bytes: Uint8Array, chunks: readonly Chunk[]): RgbaImage | undefined {
  const framed = chunks.map(({ start, end }) => bytes.subarray(start - CHUNK_HEAD_BYTES, end + CHUNK_TAIL_BYTES));
  const parts = [bytes.subarray(0, HEADER_BYTES), ...framed, ENDING];
  const codec = instance ?? instantiate();
  instance = undefined;
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const start = codec.__wbindgen_malloc(size, 1) >>> 0;
  const input = new Uint8Array(codec.memory.buffer, start, size);
  let at = 0;
  for (const part of parts) {
    input.set(part, at);
    at += part.length;
  }
  try {
    codec.decode(start, size);
  } catch {
    return undefined;
  }
  const { pointer, length, width, height } = output;
  const pixels = new Uint32Array(codec.memory.buffer, pointer, width * height).slice();
  codec.__wbindgen_free(pointer, length, 1);
  if (codec.memory.buffer.byteLength <= MOST_KEPT_BYTES) instance = codec;
  return { width, height, pixels };
}
