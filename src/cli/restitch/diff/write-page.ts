import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Comparer } from '../../../authoring/diff/comparer.ts';
import { detailOf } from '../../../authoring/diff/detail.ts';
import { assetAt, type Diff } from '../../../authoring/diff/diff.ts';
import { type Reached, reportPage } from '../../../authoring/diff/report-page.ts';
import { imagesOfChangedSprites } from '../../../authoring/diff/sprite-origins.ts';
import type { Picture } from '../../../authoring/pictures/shot.ts';
import { compareText, type Id } from '../../../core/identifier.ts';
import { messageOf } from '../../../core/problem.ts';
import { replaceFile } from '../../../node/replace-file.ts';
import type { Studio } from '../../../node/studio/studio.ts';
import type { RawFile } from '../../../packs/pack-files.ts';
import type { Game } from '../find-game.ts';
import { counting } from './comparer.ts';

export interface Side {
  /** As typed. */
  readonly path: string;
  readonly isJar: boolean;
}

export interface PageOrder {
  readonly file: string;
  readonly sides: readonly [old: Side, now: Side];
  readonly game: Game | undefined;
  readonly diff: Diff;
  readonly comparer: Comparer;
  show(line: string): void;
}

/** That of an icon, since one parent may reach hundreds. */
const BLOCK_SIZE = 128;

/** Resolves to the error for which the page has the files alone, if there was one. */
export async function writePage(order: PageOrder): Promise<unknown> {
  const { file, sides, diff, comparer, show } = order;
  const details = await comparer.details(diff.changes, counting(show, 'Reading changes'));
  let failure: unknown;
  const reached = await drawReached(order).catch((error) => {
    failure = error;
    return messageOf(error);
  });
  const parts = reportPage({ names: [sides[0].path, sides[1].path], diff, details, reached });
  mkdirSync(dirname(file), { recursive: true });
  await replaceFile(file, (fd) => pipeline(parts, createWriteStream('', { fd, autoClose: false })));
  return failure;
}

async function drawReached({ sides, game, diff, show }: PageOrder): Promise<Reached[]> {
  const files = new Set(diff.changes.flatMap(({ path }) => assetAt(path) ?? []));
  if (files.size === 0) return [];
  show('Starting the browser');
  const { withStudio } = await import('../../../node/studio/studio.ts');
  const base = game?.jar ?? sides.find(({ isJar }) => isJar)?.path;
  const [old, now] = sides.map(({ path, isJar }) =>
    // A mod's random skin or connected tile would hide the change.
    isJar ? { packs: [], base: path } : { packs: [path], base, installation: game?.installation, withoutMods: true },
  );
  return withStudio(old, (before) => withStudio(now, (after) => drawInBoth([before, after], files, show)));
}

async function drawInBoth(studios: readonly Studio[], files: Set<Id>, show: PageOrder['show']): Promise<Reached[]> {
  const [old, now] = await Promise.all(studios.map((studio) => studio.spriteOrigins()));
  const changed = [...files, ...imagesOfChangedSprites(old, now)];
  // A removed file reaches things on one side, and an added one on the other.
  const found = (await Promise.all(studios.map((studio) => studio.reachedBy(changed)))).flat();
  const shots = [...new Map(found.map((shot) => [`${shot.kind} ${shot.id}`, shot]))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, shot]) => shot);
  const [before, after] = studios.map((): Picture[] => []);
  const taking = [before, after].map(async (pictures, side) => {
    for (const kind of new Set(shots.map((shot) => shot.kind))) {
      const some = shots.filter((shot) => shot.kind === kind);
      await studios[side].take(some, { still: true, size: kind === 'block' ? BLOCK_SIZE : undefined }, (picture) => {
        pictures.push(picture);
        show(`Drawing ${Math.min(before.length, after.length)}/${shots.length}`);
      });
    }
  });
  await Promise.all(taking);
  return shots.map((shot, at) => {
    const sides = [
      ['before', before[at]],
      ['after', after[at]],
    ] as const;
    const faults = sides.flatMap(([side, picture]) => ('fault' in picture ? { side, message: picture.fault } : []));
    return { shot, detail: { ...detailOf('.png', fileOf(before[at]), fileOf(after[at])), faults } };
  });
}

function fileOf(picture: Picture): RawFile | undefined {
  return 'png' in picture ? { bytes: picture.png, method: 'store', size: picture.png.length } : undefined;
}
