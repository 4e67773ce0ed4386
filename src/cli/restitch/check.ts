import type { Command } from '../program.ts';
import { printNote } from '../report.ts';
import { readBaseline, withBaseline } from './check/baseline.ts';
import { checkAssets } from './check/check-assets.ts';
import { acrossVersions, distinct, type Finding, fails, worstFirst } from './check/findings.ts';
import { FORMATS } from './check/formats.ts';
import { withWorkers } from './check/load-assets.ts';
import { openedPacks, openPacks } from './check/open-packs.ts';
import { oneTarget, openTarget, severalTargets, type Target } from './check/targets.ts';
import { isOneVersion } from './check/version-list.ts';
import { GAME_OPTIONS, GAME_USAGE, type GameFlags } from './find-game.ts';

interface CheckFlags extends GameFlags {
  readonly version?: readonly string[];
  readonly baseline?: string;
  readonly format?: string;
  readonly unused?: boolean;
}

export const checkCommand: Command = {
  operands: ['PACK...'],
  options: {
    ...GAME_OPTIONS,
    version: { type: 'string', multiple: true },
    baseline: { type: 'string' },
    format: { type: 'string' },
    unused: { type: 'boolean' },
  },
  optionsUsage: `${GAME_USAGE} [--version V,V..V|declared] [--baseline FILE] [--format text|json|github|sarif] [--unused]`,
  summary: 'Print the problems of resource and data packs, stacked bottom first. Exits with 1 if they have an error.',
  failureCode: 2,
  async run(paths, flags: CheckFlags) {
    const { format = 'text', version: asked = [], unused = false } = flags;
    if (!Object.hasOwn(FORMATS, format))
      throw new Error(`There is no format "${format}". Use text, json, github or sarif.`);
    const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
    const packs = await openPacks(paths);
    const isOne = asked.length <= 1 && asked.every(isOneVersion);
    const targets = isOne ? [await oneTarget(packs, flags, asked[0])] : await severalTargets(packs, flags, asked);

    const hasData = openedPacks(packs).some(({ trees }) => trees.data);
    const checkData = hasData ? (await import('./check/check-data.ts')).checkData : undefined;
    const byVersion = new Map<string, Finding[]>();
    let tookOnTrust = false;
    await withWorkers(async (runner) => {
      for (const target of targets) {
        const { stack, names } = await openTarget(packs, target);
        const [assets, data] = await Promise.all([
          checkAssets(stack, names, unused, runner),
          checkData?.(stack, runner) ?? [],
        ]);
        const problems = distinct([...assets.problems, ...data]);
        const { id } = target.version;
        byVersion.set(id, baseline ? withBaseline(problems, baseline, id, packs.length) : problems);
        tookOnTrust ||= assets.tookOnTrust;
      }
    });
    const findings = worstFirst(isOne ? [...byVersion.values()][0] : acrossVersions(byVersion));
    if (findings.some(fails)) process.exitCode = 1;

    if (format !== 'json') for (const note of notesOn(targets, flags, tookOnTrust)) printNote(note);
    const report = {
      findings,
      paths: new Map(packs.map(({ id, path }) => [id, path])),
      versions: isOne ? undefined : [...byVersion.keys()],
      hasBaseline: baseline !== undefined,
    };
    console.log(FORMATS[format](report).join('\n'));
  },
};

/** What the verdict rests on, where the command line does not show it. */
function notesOn(targets: readonly Target[], { base }: CheckFlags, tookOnTrust: boolean): string[] {
  const withoutJar = targets.filter(({ game }) => !game).map(({ version }) => version.id);
  const trust = tookOnTrust
    ? " Some uses of the game's models, shaders or other files were taken on trust: --base or --minecraft checks them."
    : '';
  return [
    ...targets.flatMap(({ game, version }) =>
      game && game.jar !== base ? `Judged as ${version.id}, over ${game.jar}.` : [],
    ),
    ...(withoutJar.length > 0 ? [`Judged as ${withoutJar.join(', ')}, with no jar.${trust}`] : []),
  ];
}
