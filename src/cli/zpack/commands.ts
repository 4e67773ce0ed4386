import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { openFileSource } from '../../node/file-source.ts';
import { nativeCodec } from '../../node/native-deflate.ts';
import { packFolder } from '../../node/pack-folder.ts';
import { unpack } from '../../node/unpack.ts';
import { Archive } from '../../zpak/archive.ts';
import { quote } from '../../zpak/errors.ts';
import type { Entry } from '../../zpak/format.ts';
import { hashToHex } from '../../zpak/hash.ts';
import { IDS_HEADER, idsModule } from '../../zpak/ids-module.ts';
import { assetId } from '../../zpak/paths.ts';
import { runsOf } from '../../zpak/read-all.ts';
import { ARCHIVE_KINDS, checkOutput, FORCE_OPTION, isSameFile, type OutputKind } from '../output.ts';
import type { Command } from '../program.ts';
import { countFiles, printable, runTask, type Task } from '../terminal.ts';
import { withSecondThread } from './second-thread.ts';

async function withArchive(path: string, use: (archive: Archive) => Promise<void>): Promise<void> {
  const source = await openFileSource(path);
  try {
    await use(await Archive.open(source, { codec: nativeCodec }));
  } finally {
    await source.close();
  }
}

type Flags = Readonly<Record<string, unknown>>;

const IDS_MODULE: OutputKind = { name: 'module that "zpack ids" wrote', starts: [IDS_HEADER, `\ufeff${IDS_HEADER}`] };

async function packCommand([input, output]: string[], { force }: Flags): Promise<void> {
  checkOutput(output, { inputs: [input], kind: ARCHIVE_KINDS.zpak, force: force === true });
  // Loaded on demand: start-up is a good part of the time that packing a folder takes.
  const packInput = statSync(input).isDirectory() ? packFolder : (await import('./pack-zip.ts')).packZip;
  const entries = await runTask('Packing', (task) =>
    withSecondThread('deflate', (deflateBatch) => packInput(input, output, { ...task, deflateBatch })),
  );
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  console.log(`Packed ${countFiles(entries.length)}, ${size} bytes, into ${statSync(output).size} bytes.`);
}

/** `unpack` follows no link below the folder, so only an entry of the archive's own path could replace it. */
function refuseUnpackingOver(path: string, archive: Archive, folder: string): void {
  if (!existsSync(folder)) return;
  // Some file systems take other cases and compositions for the same name.
  const folded = (name: string): string => name.normalize().toLowerCase();
  const own = folded(relative(realpathSync.native(folder), realpathSync.native(path)).replaceAll(sep, '/'));
  const rival = archive
    .list()
    .find((entry) => folded(entry.path) === own && isSameFile(path, join(folder, entry.path)));
  if (rival) throw new Error(`The archive's file ${quote(rival.path)} would replace the archive. Unpack elsewhere.`);
}

function table(entries: readonly Entry[]): string {
  const width = entries.reduce((widest, { size }) => Math.max(widest, `${size}`.length), 'stored'.length);
  const row = (size: number | string, stored: number | string, method: string, path: string): string =>
    `${`${size}`.padStart(width)}  ${`${stored}`.padStart(width)}  ${method.padEnd(7)}  ${printable(path)}`;
  const rows = entries.map((entry) => row(entry.size, entry.storedSize, entry.method, entry.path));
  return [row('size', 'stored', 'method', 'path'), ...rows].join('\n');
}

async function json(entries: readonly Entry[]): Promise<string> {
  const items: object[] = [];
  for (const entry of entries) {
    items.push({ ...entry, hash: hashToHex(entry.hash), id: hashToHex(await assetId(entry.path)) });
  }
  return JSON.stringify(items, null, 2);
}

async function cat(archive: Archive, path: string): Promise<void> {
  for await (const chunk of archive.entryReader(path)) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

async function verify(archive: Archive, { signal, onProgress }: Task): Promise<void> {
  const progress = { filesDone: 0, files: archive.list().length, bytesDone: 0 };
  for (const run of runsOf(archive.list())) {
    for await (const bytes of 'large' in run ? archive.entryReader(run.large) : await archive.readMany(run.small)) {
      signal.throwIfAborted();
      progress.bytesDone += bytes.length;
      onProgress?.(progress);
    }
    progress.filesDone += 'large' in run ? 1 : run.small.length;
  }
}

async function ids([path]: string[], { output, force }: Flags): Promise<void> {
  await withArchive(path, async (archive) => {
    const module = await idsModule(archive.list().map((entry) => entry.path));
    if (typeof output !== 'string') return void process.stdout.write(module);
    checkOutput(output, { inputs: [path], kind: IDS_MODULE, force: force === true });
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, module);
  });
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  pack: {
    operands: ['INPUT', 'OUT.zpak'],
    options: FORCE_OPTION,
    optionsUsage: '[--force]',
    summary: 'Pack a folder or a zip.',
    run: packCommand,
  },
  unpack: {
    operands: ['ARCHIVE', 'DIR'],
    summary: 'Write every file into a folder.',
    run: ([path, folder]) =>
      withArchive(path, async (archive) => {
        refuseUnpackingOver(path, archive, folder);
        await runTask('Unpacking', (task) =>
          withSecondThread('create', (createBatch) => unpack(archive, folder, { ...task, createBatch })),
        );
        console.log(`Unpacked ${countFiles(archive.list().length)}.`);
      }),
  },
  list: {
    operands: ['ARCHIVE'],
    options: { json: { type: 'boolean' } },
    optionsUsage: '[--json]',
    summary: 'List the files, from the index alone.',
    run: ([path], options) =>
      withArchive(path, async (archive) => console.log(await (options.json ? json : table)(archive.list()))),
  },
  cat: {
    operands: ['ARCHIVE', 'PATH'],
    summary: 'Write one file to standard output.',
    run: ([path, file]) => withArchive(path, (archive) => cat(archive, file)),
  },
  verify: {
    operands: ['ARCHIVE'],
    summary: 'Check the index and every file.',
    run: ([path]) =>
      withArchive(path, async (archive) => {
        await runTask('Verifying', (task) => verify(archive, task));
        console.log(`Verified ${countFiles(archive.list().length)}.`);
      }),
  },
  ids: {
    operands: ['ARCHIVE'],
    options: { ...FORCE_OPTION, output: { type: 'string', short: 'o' } },
    optionsUsage: '[-o FILE.ts] [--force]',
    summary: 'Write a TypeScript module of asset ids.',
    run: ids,
  },
};
