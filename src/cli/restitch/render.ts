import { mkdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileNamesOf } from '../../authoring/pictures/file-names.ts';
import { checkSize, SHOT_KINDS, type Shot, type ShotOptions } from '../../authoring/pictures/shot.ts';
import type { Problem } from '../../core/problem.ts';
import { writeAt } from '../../node/replace-file.ts';
import type { Studio } from '../../node/studio/studio.ts';
import { locator, overwrite } from '../../node/unpack.ts';
import type { Command } from '../program.ts';
import { FORMAT_OPTION, FORMAT_USAGE, formatOf, printNote, printReport } from '../report.ts';
import { withStatus } from '../terminal.ts';
import { fails, noteErrors } from './check/findings.ts';
import { gameFor, openPacks } from './check/open-packs.ts';
import { GAME_OPTIONS, GAME_USAGE, type GameFlags } from './find-game.ts';

interface RenderFlags extends GameFlags, Partial<Record<Shot['kind'], readonly string[]>> {
  readonly output?: string;
  readonly items?: boolean;
  readonly size?: string;
  readonly still?: boolean;
  readonly mods?: boolean;
  readonly version?: string;
  readonly format?: string;
}

interface Rendered {
  /** `path` is inside the output folder. */
  readonly pictures: (Shot & { path: string; width: number; height: number; frames: number })[];
  readonly failures: (Shot & { message: string })[];
  /** The packs' errors, which the pictures may show. */
  problems: readonly Problem[];
  warnings: readonly string[];
}

const SUBJECTS = '--items | --item ID | --block STATE | --entity ID | --screen NAME | --file ID | --build FILE';
/** More are only counted. */
const MOST_LISTED = 20;

export const renderCommand: Command = {
  operands: ['[PACK...]'],
  options: {
    ...GAME_OPTIONS,
    ...FORMAT_OPTION,
    ...Object.fromEntries(SHOT_KINDS.map((kind) => [kind, { type: 'string', multiple: true }])),
    output: { type: 'string', short: 'o' },
    items: { type: 'boolean' },
    size: { type: 'string' },
    still: { type: 'boolean' },
    mods: { type: 'boolean' },
    version: { type: 'string' },
  },
  optionsUsage: `${GAME_USAGE} [--version V] -o DIR (${SUBJECTS})... [--size N] [--still] [--mods] ${FORMAT_USAGE}`,
  summary:
    'Write pictures as PNGs with a transparent background, animated where they move. Needs Chrome, Chromium or Edge.',
  failureCode: 2,
  async run(packs, flags: RenderFlags) {
    const format = formatOf(flags);
    const { output, still, mods, version } = flags;
    const [build, ...otherBuilds] = new Set(flags.build);
    const named = SHOT_KINDS.flatMap((kind) =>
      [...new Set(flags[kind])].map((id) => ({ kind, id: kind === 'build' ? basename(resolve(id)) : id })),
    );
    const size = flags.size === undefined ? undefined : /^\d+$/.test(flags.size) ? Number(flags.size) : Number.NaN;
    if (!output) throw new Error('Name the folder for the pictures with -o DIR.');
    if (statSync(output, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Error(`${output} is not a folder. -o names the folder for the pictures.`);
    }
    if (named.length === 0 && !flags.items) throw new Error(`Say what to picture: ${SUBJECTS}.`);
    if (version !== undefined && flags.minecraft === undefined) throw new Error('--version needs --minecraft.');
    if (otherBuilds.length > 0) throw new Error('Name one build at a time.');
    checkSize(size);
    if (build !== undefined) await (await import('./vet-build.ts')).vetBuild(build);
    const opened = await openPacks(packs);
    const { game } = await gameFor(opened, flags, version);
    if (!game) printNote("Drawn over Restitch's own art. For the game's, add --base or --minecraft.");
    else if (game.jar !== flags.base) printNote(`Drawn over ${game.version.id}, from ${game.jar}.`);

    const { withStudio, PacksFailedError } = await import('../../node/studio/studio.ts');
    const rendered: Rendered = { pictures: [], failures: [], problems: [], warnings: [] };
    try {
      const unopened = opened.flatMap((pack) => ('severity' in pack.opened ? pack.opened : []));
      if (unopened.length > 0) throw new PacksFailedError(unopened);
      await withStatus((show) => {
        show('Loading the packs');
        const stack = { packs, build, base: game?.jar, installation: game?.installation, withoutMods: !mods };
        return withStudio(stack, async (studio) => {
          rendered.problems = studio.problems.filter(fails);
          const items = flags.items ? (await studio.list()).filter(({ kind }) => kind === 'item') : [];
          await writePictures(studio, [...items, ...named], { size, still }, output, rendered, show);
          rendered.warnings = [...warningsOfMods(studio.modTextures, mods), ...(await studio.warnings())];
        });
      });
      for (const warning of rendered.warnings) printNote(warning);
      noteErrors(rendered.problems);
    } catch (error) {
      if (!(error instanceof PacksFailedError)) throw error;
      rendered.problems = error.problems.filter(fails);
      printNote(`restitch: ${error.message}`);
      process.exitCode = 1;
    }
    for (const { kind, id, message } of rendered.failures)
      printNote(`restitch: No picture of ${kind} ${id}. ${message}`);
    if (rendered.failures.length > 0) process.exitCode = 2;
    printReport(format, rendered, () => linesOf(rendered, output));
  },
};

function warningsOfMods(kinds: readonly string[], areDrawn = false): string[] {
  const outcome = areDrawn
    ? 'drawn. The plain game needs a mod for them'
    : 'left out, as in the plain game. --mods draws them';
  return kinds.length > 0 ? [`The packs' OptiFine textures (${kinds.join(', ')}) are ${outcome}.`] : [];
}

async function writePictures(
  studio: Studio,
  shots: readonly Shot[],
  options: ShotOptions,
  output: string,
  { pictures, failures }: Rendered,
  show: (line: string) => void,
): Promise<void> {
  const paths = fileNamesOf(shots);
  const locate = locator(resolve(output));
  show(`Drawing 0/${shots.length}`);
  await studio.take(shots, options, async (picture, at) => {
    show(`Drawing ${at + 1}/${shots.length}`);
    if ('fault' in picture) return void failures.push({ ...picture.shot, message: picture.fault });
    const { shot, png, ...shape } = picture;
    if (pictures.length === 0) mkdirSync(output, { recursive: true });
    await overwrite(locate({ path: paths[at] }), async (descriptor) => writeAt(descriptor, 0, png));
    pictures.push({ ...shot, path: paths[at], ...shape });
  });
}

function linesOf({ pictures }: Rendered, output: string): string[] {
  const listed = (pictures.length > MOST_LISTED ? [] : pictures).map(
    ({ path, width, height, frames }) =>
      `${join(output, path)}  ${width}×${height}${frames > 1 ? `, ${frames} frames` : ''}`,
  );
  const animated = pictures.filter(({ frames }) => frames > 1).length;
  const count = `${pictures.length} picture${pictures.length === 1 ? '' : 's'}`;
  return [...listed, `Wrote ${count} to ${output}${animated > 0 ? `, ${animated} animated` : ''}.`];
}
