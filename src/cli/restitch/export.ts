import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, join, sep } from 'node:path';
import { type ExportPlan, planPack, sortedLeftOut, writeExport } from '../../authoring/export/export.ts';
import { planStack } from '../../authoring/export/flatten.ts';
import type { IsOutput } from '../../authoring/export/inputs.ts';
import { describeLeftOut, type LeftOut } from '../../authoring/export/left-out.ts';
import { describeProblem, FaultError, type Problem } from '../../core/problem.ts';
import { diskSource } from '../../node/disk-source.ts';
import { replaceThroughSink } from '../../node/replace-file.ts';
import { ARCHIVE_KINDS, checkOutput, FORCE_OPTION, isSameFile } from '../output.ts';
import type { Command } from '../program.ts';
import { countFiles, printable, runTask } from '../terminal.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import {
  loadPacks,
  type NamedPack,
  type NamedStack,
  openStack,
  STACK_OPTIONS,
  type StackFlags,
} from './check/open-packs.ts';
import { GAME_USAGE } from './find-game.ts';

export const exportCommand: Command = {
  operands: ['PACK...'],
  options: { ...STACK_OPTIONS, ...FORCE_OPTION, output: { type: 'string', short: 'o' } },
  optionsUsage: `-o FILE ${GAME_USAGE} [--version V] [--force]`,
  summary: 'Write one pack, or several flattened bottom first, as a clean .zip or .zpak, and print its SHA-1.',
  async run(paths, flags: StackFlags & { readonly output?: string; readonly force?: boolean }) {
    const { output = '', force, base } = flags;
    const format = extname(output).slice(1).toLowerCase();
    if (format !== 'zip' && format !== 'zpak') throw new Error('Name a .zip or a .zpak to write, with -o FILE.');
    if (!existsSync(dirname(output))) throw new Error(`Cannot write ${output}: its folder does not exist.`);
    checkOutput(output, { inputs: base ? [...paths, base] : paths, kind: ARCHIVE_KINDS[format], force });
    const stack = await openStack(paths, flags);
    const folders = stack.packs.filter(({ path }) => statSync(path).isDirectory());
    if (!force) await refusePartOfPack(output, folders);

    const plan = await planAll(stack, outputFinder(output, folders));
    await runTask('Exporting', (task) =>
      replaceThroughSink(output, (sink) => writeExport(plan, format, sink, task), task.signal),
    ).catch((cause) => {
      if (cause.syscall === 'write' || cause.path?.endsWith('.partial')) {
        throw new Error(`Cannot write ${output}: ${cause.message.replace(/^\w+: |, .*/gs, '')}.`, { cause });
      }
      throw cause;
    });
    for (const file of sortedLeftOut([...plan.leftOut, ...folders.flatMap(hiddenIn)])) {
      console.error(printable(`Left out: ${describeLeftOut(file, paths.length > 1)}`));
    }
    console.error(printable(`Wrote ${countFiles(plan.outputs.size)} to ${output}. Its SHA-1:`));
    console.log(await sha1Of(output));
  },
};

/** A pack may hold zips of its own, such as a font's. An earlier export differs from those in being a pack. */
async function refusePartOfPack(output: string, folders: readonly NamedPack[]): Promise<void> {
  if (!statSync(output, { throwIfNoEntry: false })?.size) return;
  const holder = folders.find(({ path }) => realpathSync.native(output).startsWith(realpathSync.native(path) + sep));
  if (!holder) return;
  await diskSource(output)
    .open()
    .catch((cause) => {
      if (!(cause instanceof FaultError)) throw cause;
      throw new Error(
        `${output} is a file of ${holder.path}, not an earlier export. Choose another name, or replace it with --force.`,
      );
    });
}

function outputFinder(output: string, folders: readonly NamedPack[]): IsOutput {
  const size = statSync(output, { throwIfNoEntry: false })?.size;
  return (pack, file) =>
    file.size === size && folders.some(({ id, path }) => id === pack && isSameFile(join(path, file.path), output));
}

/** A pack's folder is opened without these. */
function hiddenIn({ id, path }: NamedPack): LeftOut[] {
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => name.startsWith('.'))
    .map((entry) => ({ pack: id, path: entry.name + (entry.isDirectory() ? '/' : ''), reason: 'hidden' }));
}

async function sha1Of(path: string): Promise<string> {
  const hash = createHash('sha1');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

function refusal(problem: Problem): Error {
  return new Error(describeProblem(problem));
}

async function planAll(stack: NamedStack, isOutput: IsOutput): Promise<ExportPlan> {
  const [resources, data] = await Promise.all([loadPacks(stack, 'assets'), loadPacks(stack, 'data')]);
  for (const pack of [...resources, ...data]) if (!pack.ok) throw refusal(pack.problem);
  const [first] = stack.packs;
  if (stack.packs.length === 1 && 'files' in first.opened) return planPack(first.id, first.opened.files, isOutput);

  if (resources.length < stack.packs.length)
    throw new Error('Only resource packs can be flattened. Export a data pack by itself.');
  const { generation, packs, problems } = await withWorkers((runner) => loadAssets(stack, runner));
  const fatal = problems.find(({ severity }) => severity === 'fatal');
  if (fatal || !generation) throw refusal(fatal ?? problems[0]);
  return planStack({ snapshot: generation.snapshot, packs, problems, version: stack.version }, isOutput);
}
