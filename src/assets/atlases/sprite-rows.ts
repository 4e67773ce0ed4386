import type { Id } from '../../core/identifier.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Row } from '../../reload/table.ts';
import type { FileJob } from '../../reload/tasks.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { imageProblem, withMetadata } from '../image/image-fault.ts';
import type { Sprite } from './atlas.ts';
import type { ImageEdit } from './image-edits.ts';
import { type PixelBudget, UNCHECKED_PIXELS_PER_ATLAS } from './pixel-budget.ts';
import { CHECKER_RECIPE, fileOfRecipe, type Recipe } from './recipe.ts';
import type { AtlasContext } from './source-inputs.ts';
import type { SpriteParams, SpriteResult } from './sprite-task.ts';

type SpriteOptions = Pick<SpriteParams, 'mipLevels' | 'gui' | 'forModels'>;

/** One image to decode, and the rows that are made from it. The checker has no image. */
interface Group {
  readonly image: Resource | undefined;
  readonly rows: Row<Recipe>[];
  readonly edits?: ImageEdit[];
  result?: SpriteResult;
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
  for (const { image, result } of groups) if (image && result) budget.add(result.pixelCount, image);
  budget.check();
  const postponed = groups.filter(({ result }) => !result?.sprites);
  await runGroups(context, postponed, { ...options, allowance: Number.POSITIVE_INFINITY });

  const sprites = new Map<Row<Recipe>, Sprite | undefined>();
  const checker = groups.find(({ image }) => !image)?.result?.sprites?.[0];
  await forEachSliced(groups, ({ image, rows: members, result }) => {
    if (image) context.work.imagesDecoded++;
    const made = result?.sprites ?? [];
    members.forEach((row, at) => {
      const outcome = made.length === 0 ? `The sprite ${row.key} is left out.` : undefined;
      if (image) for (const fault of result?.faults ?? []) row.report(imageProblem(image, fault, outcome));
      if (!outcome && !made[at]) reportBadRegion(row);
      sprites.set(row, outcome ? undefined : (made[at] ?? checker));
    });
  });
  return rows.map((row) => sprites.get(row));
}

async function groupByImage(rows: readonly Row<Recipe>[]): Promise<Group[]> {
  const checker: Group = { image: undefined, rows: [] };
  const groups: Group[] = [];
  const edited = new Map<Id, Group>();
  await forEachSliced(rows, (row) => {
    const recipe = row.input;
    if (recipe === CHECKER_RECIPE) return void checker.rows.push(row);
    const image = row.get(fileOfRecipe(recipe));
    if (!image) return;
    if (typeof recipe === 'string') return void groups.push({ image, rows: [row] });
    const group = edited.get(image.id) ?? { image, rows: [], edits: [] };
    edited.set(image.id, group);
    group.rows.push(row);
    group.edits?.push(recipe.edit);
  });
  // The checker also stands in for a bad region.
  return groups.concat([...edited.values()], checker.rows.length > 0 || edited.size > 0 ? [checker] : []);
}

async function runGroups(context: AtlasContext, groups: readonly Group[], params: SpriteParams): Promise<void> {
  const jobs = groups.map(({ image, edits }): FileJob<SpriteParams> => {
    if (!image) return { files: [], params };
    return edits ? { files: [image], params: { ...params, edits } } : { files: withMetadata(image), params };
  });
  const results = await context.runOnFiles('loadSprites', jobs, { unhurried: !params.forModels });
  for (const [at, result] of results.entries()) groups[at].result = result;
}

function reportBadRegion(row: Row<Recipe>): void {
  if (typeof row.input === 'string') return;
  const { file, origin } = row.input;
  const message = `The region for ${row.key} is empty, or reaches outside ${file}, so it shows the checker. Check its numbers against the divisors.`;
  row.report(problemAt(origin, { severity: 'error', code: 'atlas/bad-region', line: origin.line, message }));
}
