import { extname, resolve } from 'node:path';
import { type Exported, type ExportFormat, exportPack, exportStack } from '../../assets/export/export.ts';
import { describeLocation, type Problem } from '../../core/problem.ts';
import { replaceFile, writeAt } from '../../node/replace-file.ts';
import type { Command } from '../program.ts';
import { countFiles, printable } from '../terminal.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import { loadPacks, type NamedStack, openStack, STACK_OPTIONS, type StackFlags } from './check/open-packs.ts';

export const exportCommand: Command = {
  operands: ['PACK...'],
  options: { ...STACK_OPTIONS, output: { type: 'string', short: 'o' } },
  optionsUsage: '-o FILE [--base JAR] [--version V]',
  summary: 'Write one pack, or several flattened bottom first, as a clean .zip or .zpak, and print its SHA-1.',
  async run(paths, flags: StackFlags & { readonly output?: string }) {
    const { output = '' } = flags;
    const format = extname(output).slice(1).toLowerCase();
    if (format !== 'zip' && format !== 'zpak') throw new Error('Name a .zip or a .zpak to write, with -o FILE.');
    if ([...paths, flags.base ?? '.'].some((path) => resolve(path) === resolve(output))) {
      throw new Error(`${output} is being read. Write to another file.`);
    }
    const { bytes, sha1, files, leftOut } = await exportAll(await openStack(paths, flags), format);
    await replaceFile(output, async (descriptor) => writeAt(descriptor, 0, bytes)).catch((cause) => {
      const reason = cause.code === 'ENOENT' ? 'its folder does not exist' : cause.code;
      throw new Error(`Cannot write ${output}: ${reason}.`, { cause });
    });
    for (const path of leftOut) console.error(printable(`Left out: ${path}`));
    console.error(printable(`Wrote ${countFiles(files)} to ${output}. Its SHA-1:`));
    console.log(sha1);
  },
};

function refusal(problem: Problem): Error {
  return new Error(`${describeLocation(problem)}: ${problem.message}`);
}

async function exportAll(stack: NamedStack, format: ExportFormat): Promise<Exported> {
  const [resources, data] = await Promise.all([loadPacks(stack, 'assets'), loadPacks(stack, 'data')]);
  for (const pack of [...resources, ...data]) if (!pack.ok) throw refusal(pack.problem);
  const [first] = stack.packs;
  if (stack.packs.length === 1 && 'files' in first.opened) return exportPack(first.opened.files, format);

  const withData = data.find((pack) => pack.ok);
  if (resources.length < stack.packs.length)
    throw new Error('Only resource packs can be flattened. Export a data pack by itself.');
  if (withData) console.error(printable(`Left out: the data folder of ${withData.info.id}, and any other pack's.`));
  const { snapshot, packs, problems } = await withWorkers((runner) => loadAssets(stack, runner));
  const fatal = problems.find(({ severity }) => severity === 'fatal');
  if (fatal || !snapshot) throw refusal(fatal ?? problems[0]);
  return exportStack({ snapshot, packs, problems, version: stack.version }, format);
}
