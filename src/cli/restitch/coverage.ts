import { existsSync } from 'node:fs';
import { coverageOf, kindOfFile } from '../../authoring/coverage/coverage.ts';
import { gameFiles } from '../../authoring/coverage/game-files.ts';
import { describeProblem, messageOf } from '../../core/problem.ts';
import { compareFormats, type GameVersion } from '../../core/versions.ts';
import { openJar } from '../../node/open-jar.ts';
import type { Command } from '../program.ts';
import { FORMAT_OPTION, FORMAT_USAGE, formatOf, printNote, printReport } from '../report.ts';
import { withStatus } from '../terminal.ts';
import { noteErrors } from './check/findings.ts';
import { loadAssets, withWorkers } from './check/load-assets.ts';
import { type NamedStack, openStack, STACK_OPTIONS, type StackFlags } from './check/open-packs.ts';
import { EVERY_KIND, linesOf, reportOf } from './coverage/report.ts';
import { counting, openComparer } from './diff/comparer.ts';
import { pathOrInstalled } from './find-game.ts';

interface CoverageFlags extends StackFlags {
  readonly since?: string;
  readonly kind?: string;
  readonly format?: string;
}

export const coverageCommand: Command = {
  operands: ['PACK...'],
  options: { ...STACK_OPTIONS, ...FORMAT_OPTION, since: { type: 'string' }, kind: { type: 'string' } },
  optionsUsage: `--base JAR | --minecraft [DIR] [--version V] [--since JAR] [--kind textures|models|…|all] ${FORMAT_USAGE}`,
  summary: "List what of the game's art the packs leave vanilla, and the files that they hold in vain.",
  failureCode: 2,
  async run(paths, flags: CoverageFlags) {
    const format = formatOf(flags);
    const { kind = 'textures' } = flags;
    if (flags.base === undefined && flags.minecraft === undefined) {
      throw new Error('Only a client jar tells what there is to paint. Name one with --base JAR, or use --minecraft.');
    }
    if (flags.base !== undefined && flags.version !== undefined) {
      throw new Error('--version picks one of the jars that --minecraft finds. With --base, leave it out.');
    }
    const earlier = flags.since === undefined ? undefined : await pathOrInstalled(flags.since, flags);
    const stack = await openStack(paths, flags);
    const { base } = stack;
    if (flags.kind !== undefined) checkKind(kind, stack);
    const since = earlier === undefined ? undefined : await openEarlier(earlier, base.version);

    const { coverage, refusals, problems } = await withStatus(async (show) => {
      show('Loading the packs');
      const [{ generation: loaded, packs, problems }, comparer] = await Promise.all([
        withWorkers((runner) => loadAssets(stack, runner)),
        openComparer(),
      ]);
      const isDropped = (pack: string): boolean => !loaded?.snapshot.packIds.includes(pack);
      const refusals = problems.filter(({ severity, pack }) => severity === 'fatal' || isDropped(pack));
      if (!loaded) return { refusals, problems };
      const query = { base, packs, loaded, problems, since: since?.files };
      return { refusals, problems, coverage: await coverageOf(query, comparer, counting(show, 'Comparing')) };
    });
    if (!coverage && refusals.length === 0) throw new Error('Only a resource pack has art, and these hold only data.');
    for (const problem of refusals) printNote(describeProblem(problem));
    if (refusals.length > 0 || coverage?.files.some(({ fault }) => fault)) process.exitCode = 1;
    if (!coverage) return;
    const report = reportOf(coverage, { version: base.version.id, since: since?.version.id, kind });
    printReport(format, report, () => linesOf(report));
    noteErrors(problems);
  },
};

function checkKind(kind: string, { base }: NamedStack): void {
  const kinds = new Set([...gameFiles(base).keys()].map(kindOfFile).filter(Boolean).sort()).add(EVERY_KIND);
  if (!kinds.has(kind)) throw new Error(`The game has no files of the kind "${kind}". Use ${[...kinds].join(', ')}.`);
}

async function openEarlier(path: string, later: GameVersion): ReturnType<typeof openJar> {
  if (!existsSync(path)) throw new Error(`There is no file ${path}. --since takes an earlier version's client jar.`);
  const jar = await openJar(path).catch((error: Error) => {
    const reason = messageOf(error.cause).replace(/ Name it without --base\./, '');
    throw new Error(`--since takes an earlier version's client jar, and ${path} is none. ${reason}`);
  });
  if (compareFormats(jar.version.formats.assets, later.formats.assets) > 0) {
    throw new Error(`--since names ${jar.version.id}, which is later than the base, ${later.id}. Swap the two jars.`);
  }
  return jar;
}
