import type { Id } from '../../core/identifier.ts';
import { LIMITS } from '../../core/limits.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Row } from '../../reload/table.ts';
import type { FileJob } from '../../reload/tasks.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { imageProblem, withMetadata } from '../image/image-fault.ts';
import type { PixelBudget } from '../pixel-budget.ts';
import { ATLAS_IDS, type Sprite } from './atlas.ts';
import type { ImageEdit } from './image-edits.ts';
import { CHECKER_RECIPE, fileOfRecipe, type Recipe } from './recipe.ts';
import type { AtlasContext } from './source-inputs.ts';
import type { SpriteParams, SpriteResult } from './sprite-task.ts';

/** What one atlas may decode before the reload has added up its images' headers. */
const UNCHECKED_PIXELS_PER_ATLAS = LIMITS.fullSizeSpritePixels / ATLAS_IDS.length;

type SpriteOptions = Omit<SpriteParams, 'allowance' | 'edits'>;

/** One image to decode, and the rows that are made from it. The checker has no image. */
interface Group extends SpriteResult {
  readonly image: Resource | undefined;
  readonly rows: Row<Recipe>[];
  readonly edits?: ImageEdit[];
}

/** The sprites of a table's outdated rows. */
export async function loadSpriteRows(
  context: AtlasContext,
  rows: readonly Row<Recipe>[],
  options: SpriteOptions,
  budget: PixelBudget,
): Promise<(Sprite | undefined)[]> {
  const groups = await groupByImage(rows);
  await runGroups(context, groups, { ...options, allowance: UNCHECKED_PIXELS_PER_ATLAS / groups.length });
  for (const { image, pixelCount } of groups) if (image) budget.add(pixelCount, image);
  budget.check();
  const postponed = groups.filter(({ sprites }) => !sprites);
  await runGroups(context, postponed, { ...options, allowance: Number.POSITIVE_INFINITY });

  const byRow = new Map<Row<Recipe>, Sprite | undefined>();
  const checker = groups.find(({ image }) => !image)?.sprites?.[0];
  await forEachSliced(groups, ({ image, rows, edits, sprites = [], faults }) => {
    if (image) context.work.imagesDecoded++;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const lost = edits ? 'The sprites that are made from it are' : `The sprite ${row.key} is`;
      const outcome = sprites.length === 0 ? `${lost} left out.` : undefined;
      if (image && faults) for (const fault of faults) row.report(imageProblem(image, fault, outcome));
      if (!outcome && !sprites[at]) reportBadRegion(row);
      byRow.set(row, outcome ? undefined : (sprites[at] ?? checker));
    }
  });
  return rows.map((row) => byRow.get(row));
}

async function groupByImage(rows: readonly Row<Recipe>[]): Promise<Group[]> {
  const plain: Group[] = [];
  const edited = new Map<Id, Group>();
  const checker = groupOf(undefined, []);
  await forEachSliced(rows, (row) => {
    const recipe = row.input;
    const image = recipe === CHECKER_RECIPE ? undefined : row.get(fileOfRecipe(recipe));
    if (recipe === CHECKER_RECIPE) checker.rows.push(row);
    if (!image) return;
    if (typeof recipe === 'string') {
      plain.push(groupOf(image, [row]));
      return;
    }
    const group = edited.get(image.id) ?? groupOf(image, [], []);
    edited.set(image.id, group);
    group.rows.push(row);
    group.edits?.push(recipe.edit);
  });
  // The checker also stands in for a bad region.
  return plain.concat([...edited.values()], checker.rows.length > 0 || edited.size > 0 ? [checker] : []);
}

function groupOf(image: Resource | undefined, rows: Row<Recipe>[], edits?: ImageEdit[]): Group {
  return { image, rows, edits, pixelCount: 0, sprites: undefined, faults: undefined };
}

async function runGroups(context: AtlasContext, groups: readonly Group[], params: SpriteParams): Promise<void> {
  const results = await context.runOnFiles('loadSprites', jobsOf(groups, params), { unhurried: !params.forModels });
  for (const [at, group] of groups.entries()) Object.assign(group, results[at]);
}

function jobsOf(groups: readonly Group[], params: SpriteParams): FileJob<SpriteParams>[] {
  const jobs: FileJob<SpriteParams>[] = [];
  for (const { image, edits } of groups) {
    if (!image) jobs.push({ files: [], params });
    else jobs.push(edits ? { files: [image], params: { ...params, edits } } : { files: withMetadata(image), params });
  }
  return jobs;
}

function reportBadRegion(row: Row<Recipe>): void {
  if (typeof row.input === 'string') return;
  const { file, origin } = row.input;
  const message = `The region for ${row.key} is empty, or reaches outside ${file}, so it shows the checker. Check its numbers against the divisors.`;
  row.report(problemAt(origin, { severity: 'error', code: 'atlas/bad-region', line: origin.line, message }));
}
