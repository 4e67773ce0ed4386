import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Archive, type Codec, nativeCodec, openFileSource, pack, type Sink } from '../../src/node/zpak.ts';
import { median, peakMib, report } from './figures.ts';

const MIB = 2 ** 20;
const GIB = 2 ** 30;
const ROUNDS = 5;

/** An archive of `size` stored zeros and then a short file, which takes no room on disk. */
async function writeSparseArchive(path: string, size: number): Promise<void> {
  const zeros = Buffer.alloc(MIB);
  async function* padding(): AsyncGenerator<Uint8Array> {
    for (let left = size; left > 0; left -= MIB) yield zeros.subarray(0, left);
  }
  const files = [
    { path: 'padding', content: padding },
    { path: 'tail', content: () => Buffer.from('tail') },
  ];
  const neverShrinks: Codec = { ...nativeCodec, deflate: (bytes) => bytes, deflateStream: (chunks) => chunks };
  const file = await open(path, 'w');
  const sink: Sink = {
    async write(offset, bytes) {
      if (!zeros.equals(bytes)) await file.write(bytes, 0, bytes.length, offset);
    },
    truncate: (length) => file.truncate(length),
  };
  await pack(files, sink, { codec: neverShrinks }).finally(() => file.close());
}

async function bytesReadToOpen(path: string, size: number): Promise<number> {
  await writeSparseArchive(path, size);
  const source = await openFileSource(path);
  let total = 0;
  try {
    const archive = await Archive.open({
      ...source,
      read(offset, length) {
        total += length;
        return source.read(offset, length);
      },
    });
    const toOpen = total;
    // Throws unless the bytes behind the padding match their hash.
    await archive.read('tail');
    return toOpen;
  } finally {
    await source.close();
  }
}

async function opening(folder: string): Promise<boolean> {
  const small = await bytesReadToOpen(join(folder, 'small.zpak'), 4096);
  const huge = await bytesReadToOpen(join(folder, 'huge.zpak'), 4 * GIB);
  return report(`zpak: opening reads ${huge} bytes of 4 GiB and ${small} of 4 KiB`, 'the same', small === huge);
}

function memory(folder: string, zpack: string): boolean {
  const [input, archive, output] = ['in', 'large.zpak', 'out'].map((name) => join(folder, name));
  mkdirSync(input);
  const text = Buffer.alloc(MIB, 'a stitch in time ');
  for (let i = 0; i < 2048; i++) appendFileSync(join(input, 'large'), i % 4 === 0 ? randomBytes(MIB) : text);
  const packing = peakMib([zpack, 'pack', input, archive]);
  rmSync(input, { recursive: true });
  const unpacking = peakMib([zpack, 'unpack', archive, output]);
  if (statSync(join(output, 'large')).size !== 2 * GIB) throw new Error('The large file did not come back whole.');
  const figure = `zpak: a 2 GiB file peaks at ${packing} MiB to pack and ${unpacking} MiB to unpack`;
  return report(figure, 'under 200 MiB', Math.max(packing, unpacking) < 200);
}

type CommandLine = (round: number) => string[];

/** The two take turns, so that both meet the same machine. */
function race(cwd: string, names: [string, string], ours: CommandLine, theirs: CommandLine): boolean {
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, [program, ...args]] of [ours(round), theirs(round)].entries()) {
      const start = performance.now();
      execFileSync(program, args, { cwd });
      times[i].push(performance.now() - start);
    }
  }
  const [a, b] = times.map((list) => Math.round(median(list)));
  const figure = `zpak: ${names[0]} takes ${a} ms, ${(a / b).toFixed(2)} times the ${b} ms of ${names[1]}`;
  return report(figure, 'at most 1', a <= b);
}

function speed(folder: string, zpack: string, jar: string): boolean {
  const tree = join(folder, 'jar');
  execFileSync('unzip', ['-q', jar, '-d', tree]);
  const packing = race(
    tree,
    ['zpack pack', 'zip -6 -qr'],
    (round) => [process.execPath, zpack, 'pack', '.', `../${round}.zpak`],
    (round) => ['zip', '-6', '-qr', `../${round}.zip`, '.'],
  );
  const unpacking = race(
    folder,
    ['zpack unpack', 'unzip -q'],
    (round) => [process.execPath, zpack, 'unpack', '0.zpak', `unpacked-${round}`],
    (round) => ['unzip', '-q', '0.zip', '-d', `unzipped-${round}`],
  );
  return packing && unpacking;
}

/** Prints the archive's figures, and tells whether all meet their targets. Needs the built command, zip and unzip. */
export async function benchZpak(jar: string): Promise<boolean> {
  const zpack = resolve('dist/lib/cli/zpack.js');
  const folder = mkdtempSync(join(tmpdir(), 'restitch-bench-'));
  try {
    return [speed(folder, zpack, resolve(jar)), await opening(folder), memory(folder, zpack)].every(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
