import { compareText } from '../../core/identifier.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { type Content, inBlocks } from '../../zpak/blocks.ts';
import { BLOCK_BYTES } from '../../zpak/format.ts';
import type { PackFile } from '../../zpak/pack.ts';
import { type InputFile, readWhole, unpackInput } from './inputs.ts';

/** What goes at a path of the export: a copy, or content that is made when its turn comes. */
export type Output = InputFile | (() => Promise<Uint8Array>);

/** A read may be a round trip, so small files are read this many bytes at a time. */
const RUN_BYTES = 8 * BLOCK_BYTES;

/** Files for a writer that asks for them by path. No more than one run of them is in memory. */
export function filesToWrite(outputs: ReadonlyMap<string, Output>): PackFile[] {
  let held: { run: readonly InputFile[]; raw: Map<InputFile, RawFile> } | undefined;
  async function readSmall(file: InputFile, run: readonly InputFile[]): Promise<Uint8Array> {
    if (held?.run !== run) held = { run, raw: await readRun(run) };
    return unpackInput(file, held.raw.get(file) as RawFile);
  }

  let filling: InputFile[] = [];
  let filled = 0;
  function readerOf(output: Output): () => Promise<Content> {
    if (typeof output === 'function') return output;
    const { path, size, contents } = output;
    if (size > BLOCK_BYTES) return async () => contents.stream?.(path) ?? readWhole(output);
    if (filled + size > RUN_BYTES) [filling, filled] = [[], 0];
    const run = filling;
    run.push(output);
    filled += size;
    return () => readSmall(output, run);
  }

  return [...outputs]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, output]) => {
      const read = readerOf(output);
      return { path, content: async () => sliced(await read()) };
    });
}

async function readRun(run: readonly InputFile[]): Promise<Map<InputFile, RawFile>> {
  const raw = new Map<InputFile, RawFile>();
  for (const contents of new Set(run.map((file) => file.contents))) {
    const files = run.filter((file) => file.contents === contents);
    for (const [at, file] of (await contents.read(files.map(({ path }) => path))).entries()) raw.set(files[at], file);
  }
  return raw;
}

/** Lets the page draw between files, and between the blocks of a large one. */
async function sliced(content: Content): Promise<Content> {
  if (sliceIsSpent()) await nextSlice();
  if (content instanceof Uint8Array && content.length <= BLOCK_BYTES) return content;
  return (async function* (): AsyncGenerator<Uint8Array> {
    for await (const block of inBlocks(content)) {
      if (sliceIsSpent()) await nextSlice();
      yield block;
    }
  })();
}
