import { isFromBase } from '../../assets/base-pack.ts';
import { withSuggestions } from '../../authoring/advice/suggest.ts';
import { unusedFiles } from '../../authoring/advice/unused.ts';
import { type Id, namespaceOf } from '../../core/identifier.ts';
import type { Problem } from '../../core/problem.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import type { Command } from '../program.ts';
import { checkData } from './check/check-data.ts';
import { FORMATS, SEVERITIES } from './check/formats.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import { type NamedStack, openStack, STACK_OPTIONS, type StackFlags } from './check/open-packs.ts';

interface CheckFlags extends StackFlags {
  readonly format?: string;
  readonly unused?: boolean;
}

export const checkCommand: Command = {
  operands: ['PACK...'],
  options: { ...STACK_OPTIONS, format: { type: 'string' }, unused: { type: 'boolean' } },
  optionsUsage: '[--base JAR] [--version V] [--format text|json|github] [--unused]',
  summary: 'Print the problems of resource and data packs, stacked bottom first. Exits with 1 if they have an error.',
  failureCode: 2,
  async run(paths, flags: CheckFlags) {
    const { format = 'text' } = flags;
    if (!Object.hasOwn(FORMATS, format)) throw new Error(`There is no format "${format}". Use text, json or github.`);
    const stack = await openStack(paths, flags);
    const found = await withWorkers((runner) =>
      Promise.all([checkAssets(stack, flags, runner), checkData(stack, runner)]),
    );
    // Both kinds of pack read pack.mcmeta, and listeners that wait for one another share a fatal problem.
    const problems = [...new Map(found.flat().map((problem) => [JSON.stringify(problem), problem])).values()];
    problems.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));

    // The base is fatal only through what a pack does to it.
    const fails = (problem: Problem): boolean =>
      problem.severity === 'fatal' || (problem.severity === 'error' && !isFromBase(problem));
    if (problems.some(fails)) process.exitCode = 1;
    console.log(FORMATS[format](problems, new Map(stack.packs.map(({ id, path }) => [id, path]))).join('\n'));
  },
};

async function checkAssets(stack: NamedStack, flags: CheckFlags, runner: TaskRunner): Promise<readonly Problem[]> {
  const { generation: loaded, problems } = await loadAssets(stack, runner);
  if (!loaded) return problems;
  const { snapshot } = loaded;
  /** Without a jar, any id in the game's namespace may be one of its files. */
  const mayBeGames = (id: Id | undefined): boolean =>
    flags.base === undefined && !!id && namespaceOf(id) === 'minecraft' && !id.startsWith('minecraft:builtin/');
  const certain = problems.filter((problem) => problem.severity === 'fatal' || !mayBeGames(problem.missing?.id));
  if (certain.length < problems.length && flags.format !== 'json') {
    console.error(
      "Some ids in the game's namespace were taken on trust. To check them, name a client jar with --base.",
    );
  }
  const result = await withSuggestions(certain, snapshot);
  if (!flags.unused) return result;
  // The base has no sounds to tell the game's by.
  const isGames = (id: Id): boolean =>
    mayBeGames(id) || id.startsWith('minecraft:sounds/') || snapshot.stack(id).some(isFromBase);
  const ids = new Set(stack.packs.flatMap(({ id }) => [...snapshot.idsOf(id)]));
  return result.concat(await unusedFiles(loaded, problems, [...ids], isGames));
}
