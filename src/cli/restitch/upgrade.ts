import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { writeExport } from '../../authoring/export/export.ts';
import { describeLeftOut } from '../../authoring/export/left-out.ts';
import { filesToWrite } from '../../authoring/export/outputs.ts';
import { changeCounts, loadFault, planUpgrade, type UpgradePlan } from '../../authoring/upgrade/upgrade.ts';
import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import { initPngInNode } from '../../node/init-png.ts';
import { openJar } from '../../node/open-jar.ts';
import { replaceThroughSink } from '../../node/replace-file.ts';
import { checkNewFolder, writeFolder } from '../../node/write-folder.ts';
import { ARCHIVE_KINDS, checkOutput, FORCE_OPTION } from '../output.ts';
import type { Command } from '../program.ts';
import { FORMAT_OPTION, FORMAT_USAGE, formatOf, printNote, printReport } from '../report.ts';
import { countFiles, runTask, withStatus } from '../terminal.ts';
import { openPacks } from './check/open-packs.ts';
import { GAME_OPTIONS, type Game, type GameFlags, pathOrInstalled } from './find-game.ts';

interface UpgradeFlags extends Pick<GameFlags, 'minecraft'> {
  readonly from?: string;
  readonly to?: string;
  readonly output?: string;
  readonly overlay?: boolean;
  readonly force?: boolean;
  readonly format?: string;
}

export const upgradeCommand: Command = {
  operands: ['PACK'],
  options: {
    from: { type: 'string' },
    to: { type: 'string' },
    minecraft: GAME_OPTIONS.minecraft,
    output: { type: 'string', short: 'o' },
    overlay: { type: 'boolean' },
    ...FORCE_OPTION,
    ...FORMAT_OPTION,
  },
  optionsUsage: `--from JAR --to JAR -o OUT [--minecraft [DIR]] [--overlay] [--force] ${FORMAT_USAGE}`,
  summary: 'Port a resource pack to a later version, into a new folder or a .zip, and list what is left to do by hand.',
  failureCode: 2,
  async run([path], flags: UpgradeFlags) {
    const format = formatOf(flags);
    const { output, overlay, force } = flags;
    if (!flags.from || !flags.to)
      throw new Error("Name the client jar of the pack's version with --from, and the new one with --to.");
    if (!output) throw new Error('Name a new folder or a .zip to write, with -o OUT.');
    if (/\.zpak$/i.test(output)) throw new Error('Write a folder or a .zip, and then restitch export that as a .zpak.');
    const [{ id, opened }] = await openPacks([path]);
    if ('severity' in opened) return refuse(opened);
    const isZip = /\.zip$/i.test(output);
    refuseInside(output, path);
    const [from, to] = await Promise.all([gameNamed(flags.from, '--from', flags), gameNamed(flags.to, '--to', flags)]);
    if (isZip) checkOutput(output, { inputs: [path, from.jar, to.jar], kind: ARCHIVE_KINDS.zip, force });
    else checkNewFolder(output);

    const fault = await loadFault({ id, pack: opened.files, from, to });
    if (fault) return refuse(fault);
    await initPngInNode();
    const plan = await withStatus((show) =>
      planUpgrade({
        id,
        pack: opened.files,
        from,
        to,
        overlay,
        onProgress: (done, all) => show(`Porting ${done}/${all}`),
      }),
    );
    mkdirSync(dirname(resolve(output)), { recursive: true });
    await runTask('Writing', (task) =>
      isZip
        ? replaceThroughSink(output, (sink) => writeExport(plan, 'zip', sink, task), task.signal)
        : writeFolder(output, filesToWrite(plan.outputs), task),
    );

    const { changes, problems, leftOut } = plan;
    if (problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
    const report = { from: from.version.id, to: to.version.id, overlay: plan.overlay, changes, problems, leftOut };
    printReport(format, report, () => linesOf(plan));
    printNote(`Wrote ${countFiles(plan.outputs.size)} to ${output}. Next, restitch check it with --base ${to.jar}.`);
  },
};

/** As for `check`, a pack that does not load is a verdict and not wrong use. */
function refuse(problem: Problem): void {
  printNote(`restitch: Nothing is written. ${describeProblem(problem)}`);
  process.exitCode = 1;
}

async function gameNamed(name: string, option: string, flags: GameFlags): Promise<Game> {
  const path = await pathOrInstalled(name, flags);
  if (!existsSync(path)) throw new Error(`There is no file ${path}, which ${option} names.`);
  const opened = await openJar(path).catch((cause) => {
    const reason = messageOf(cause).replace(' Name it without --base.', '');
    throw new Error(reason.replace('cannot be the base', `cannot be ${option}`), { cause });
  });
  return { jar: path, ...opened };
}

/** Through links, also where its last steps do not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

function refuseInside(output: string, input: string): void {
  const [inner, outer] = [output, input].map((path) => realPathOf(resolve(path)) + sep);
  if (!statSync(input).isDirectory() || !inner.startsWith(outer)) return;
  throw new Error(
    `${output} is ${inner === outer ? '' : 'inside '}the pack, which is never written to. Name a place beside it.`,
  );
}

/** What was done in sums, since it may be thousands of files, and each thing that is left. */
function linesOf({ changes, problems, leftOut, overlay }: UpgradePlan): string[] {
  const left = problems.filter(({ severity }) => severity !== 'info').length;
  return [
    ...changeCounts(changes).map(([what, { length }]) => `${String(length).padStart(6)} ${what}`),
    ...(overlay ? [`All but pack.mcmeta is in the overlay ${overlay}.`] : []),
    ...leftOut.map((file) => `Left out: ${describeLeftOut(file, false)}`),
    '',
    ...problems.flatMap(({ severity, path, line, code, message }) => [
      `${severity} ${path}${line ? `:${line}` : ''}`,
      `  ${code}: ${message}`,
    ]),
    left > 0 ? `Left to do by hand: ${left}.` : 'Nothing is left to do by hand.',
  ];
}
