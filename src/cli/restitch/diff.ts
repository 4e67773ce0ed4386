import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, type Diff, describeCounts, diffPacks } from '../../authoring/diff/diff.ts';
import { PAGE_START } from '../../authoring/diff/report-page.ts';
import { FaultError, messageOf } from '../../core/problem.ts';
import { diskSource } from '../../node/disk-source.ts';
import { inspectPack } from '../../packs/inspect.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { checkOutput, FORCE_OPTION } from '../output.ts';
import type { Command } from '../program.ts';
import { FORMAT_OPTION, FORMAT_USAGE, formatOf, printNote, printReport } from '../report.ts';
import { withStatus } from '../terminal.ts';
import { counting, openComparer } from './diff/comparer.ts';
import type { Side } from './diff/write-page.ts';
import { findGame, GAME_OPTIONS, GAME_USAGE, type GameFlags, pathOrInstalled } from './find-game.ts';

interface DiffFlags extends GameFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly format?: string;
}

const PAGE = { name: 'page of restitch diff', starts: [PAGE_START] };

export const diffCommand: Command = {
  operands: ['OLD', 'NEW'],
  options: { ...GAME_OPTIONS, ...FORMAT_OPTION, ...FORCE_OPTION, output: { type: 'string', short: 'o' } },
  optionsUsage: `${GAME_USAGE} [-o DIR] [--force] ${FORMAT_USAGE}`,
  summary: 'List what differs between two versions of a pack, or two jars. With -o, show it in DIR/index.html.',
  failureCode: 2,
  async run(names, flags: DiffFlags) {
    const format = formatOf(flags);
    const file = flags.output === undefined ? undefined : pageIn(flags.output, flags.force);
    const paths = await Promise.all(names.map((name) => pathOrInstalled(name, flags)));
    const absent = paths.find((path) => !existsSync(path));
    if (absent) throw new Error(`There is no file or folder ${absent}.`);
    const comparer = await openComparer();
    const [old, now, game] = await Promise.all([openSide(paths[0]), openSide(paths[1]), findGame(flags, { paths })]);
    if (!old || !now) return;

    const [diff, failure] = await withStatus(async (show) => {
      const diff = await diffPacks(old.files, now.files, comparer, counting(show, 'Comparing'));
      if (file === undefined) return [diff] as const;
      const { writePage } = await import('./diff/write-page.ts');
      return [diff, await writePage({ file, sides: [old, now], game, diff, comparer, show })] as const;
    });
    if (diff.changes.some(({ fault }) => fault)) process.exitCode = 1;
    const changes = diff.changes.map(({ path, change, sizes, fault }) => ({ path, change, sizes, fault }));
    printReport(format, { changes, same: diff.same, unseen: diff.unseen }, () => linesOf(diff));
    if (file !== undefined) printNote(`Wrote ${file}.`);
    if (failure) await tellOfFailure(failure);
  },
};

function pageIn(directory: string, force: boolean | undefined): string {
  if (directory === '' || statSync(directory, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`"${directory}" is not a folder. With -o, name the folder to write index.html into.`);
  }
  const file = join(directory, 'index.html');
  checkOutput(file, { inputs: [], kind: PAGE, force });
  return file;
}

/** As for `check`, what is no pack is a verdict and not wrong use. */
async function openSide(path: string): Promise<(Side & { files: PackFiles }) | undefined> {
  try {
    const { files } = await diskSource(path).open();
    // Two folders that hold no pack would have no changes.
    const { base } = await inspectPack(files);
    return { path, files, isJar: base !== undefined };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    printNote(`${path} cannot be compared. ${error.message}`);
    process.exitCode = 1;
    return undefined;
  }
}

/** A machine with no browser has done all that it can. */
async function tellOfFailure(failure: unknown): Promise<void> {
  const { NoBrowserError, PacksFailedError } = await import('../../node/studio/studio.ts');
  printNote(`It shows no blocks, items, mobs or screens. ${messageOf(failure)}`);
  if (!(failure instanceof NoBrowserError)) process.exitCode = failure instanceof PacksFailedError ? 1 : 2;
}

function linesOf({ changes, same, unseen }: Diff): string[] {
  const hidden = unseen.length > 0 ? `, ${unseen.length} of them but for the colours of transparent pixels` : '';
  return [
    ...changes.flatMap(linesOfChange),
    `${describeCounts(changes)}. Files with the same content: ${same.toLocaleString('en')}${hidden}.`,
  ];
}

function linesOfChange({ path, change, sizes, fault }: Change): string[] {
  const [before, after] = sizes?.map((size) => size.join('×')) ?? [];
  const line = `${change.padEnd(7)} ${path}${before === after ? '' : ` (${before} to ${after})`}`;
  return fault ? [line, `  ${fault.code}${fault.line ? ` on line ${fault.line}` : ''}: ${fault.message}`] : [line];
}
