import { type Id, isValidPath } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Missing, missingFile, problemAt, type Severity } from '../../core/problem.ts';
import { forEachSliced, nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { quoted } from '../../formats/json/parse.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { IdMatcher } from '../../resources/id-matcher.ts';
import { MISSING_SPRITE } from './atlas.ts';
import type { PaletteEdit } from './image-edits.ts';
import type { PlacedSource } from './recipe.ts';
import { CHECKER_RECIPE, type Recipe, sameRecipe } from './recipe.ts';
import { type SourceInputs, textureFile } from './source-inputs.ts';

type SourceOf<Type> = Extract<PlacedSource, { type: Type }>;

/** Sources multiply: each of these may go over every sprite again. So one atlas may make or test this many ids in all. */
const MOST_STEPS = 20_000_000;
const MULTIPLYING: readonly PlacedSource['type'][] = ['directory', 'filter', 'paletted_permutations'];
/** A filter that runs away has taken seconds. */
const RUNAWAY_STEPS = MOST_STEPS / 4;

/** What one source works with. It adds to, or removes from, the recipes of those before it. */
interface Run extends SourceInputs {
  readonly recipes: Map<Id, Recipe>;
  readonly reader: Reader;
  readonly match: IdMatcher;
  readonly work: { steps: number };
  complain(severity: Severity, code: string, message: string, missing?: Missing): void;
}

/** A recipe for each sprite of an atlas. One that equals its forerunner in `previous` stays the same object. */
export async function runSources(
  inputs: SourceInputs,
  reader: Reader,
  match: IdMatcher,
  previous: LayeredMap<Recipe> | undefined,
): Promise<LayeredMap<Recipe>> {
  const recipes = new Map<Id, Recipe>();
  const work = { steps: 0 };
  for (const source of inputs.sources) {
    if (work.steps > MOST_STEPS && MULTIPLYING.includes(source.type)) continue;
    if (sliceIsSpent()) await nextSlice();
    const complain: Run['complain'] = (severity, code, message, missing) =>
      reader.report(problemAt(source.origin, { severity, code, line: source.line, message, missing }));
    const run: Run = { ...inputs, recipes, reader, match, work, complain };
    if (source.type === 'directory') await addDirectory(source, run);
    else if (source.type === 'single') addSingle(source, run);
    else if (source.type === 'filter') await applyFilter(source, run);
    else if (source.type === 'unstitch') await addRegions(source, run);
    else await addPermutations(source, run);
    if (work.steps <= MOST_STEPS || !MULTIPLYING.includes(source.type)) continue;
    const message = `The atlas's sources have now made or tested more than ${MOST_STEPS.toLocaleString('en')} ids, which is the limit, so later directories, filters and permutations are skipped. Use fewer of them.`;
    complain('error', 'atlas/too-much-work', message);
  }
  recipes.set(MISSING_SPRITE, CHECKER_RECIPE);
  if (!previous) return LayeredMap.of(recipes);

  const changes = new Map<Id, Recipe | undefined>();
  await forEachSliced(recipes, ([id, recipe]) => sameRecipe(previous.get(id), recipe) || changes.set(id, recipe));
  await forEachSliced(previous.keys(), (id) => recipes.has(id) || changes.set(id, undefined));
  return previous.with(changes);
}

async function addDirectory({ source, prefix }: SourceOf<'directory'>, run: Run): Promise<void> {
  const directory = `textures/${source}`;
  if (!isValidPath(directory) || directory.split('/').some((name) => /^\.{0,2}$/.test(name))) {
    const message = `The source ${quoted(source)} does not name a folder under textures, so it adds no sprites. Write it in lower case, with no namespace and no slash at either end.`;
    return run.complain('error', 'atlas/bad-directory', message);
  }
  const files = run.reader.list(directory, '.png');
  run.work.steps += files.length;
  if (!hasRoomFor(files.length, 'Use fewer directories or prefixes.', run)) return;
  await forEachSliced(files, (file) => {
    const pathStart = file.indexOf(':') + 1;
    const name = file.slice(pathStart + directory.length + 1, -'.png'.length);
    run.recipes.set(file.slice(0, pathStart) + prefix + name, file);
  });
}

function hasRoomFor(count: number, mend: string, run: Run): boolean {
  if (run.recipes.size + count <= LIMITS.packEntries) return true;
  const limit = LIMITS.packEntries.toLocaleString('en');
  const message = `This source would take the atlas past the limit of ${limit} sprites, so it is skipped. ${mend}`;
  run.complain('error', 'atlas/too-many-sprites', message);
  return false;
}

function presentFile(texture: Id, run: Run): Id | undefined {
  const file = textureFile(texture);
  if (run.present.has(file)) return file;
  const message = `No pack provides ${file}, so no sprite is made from it. Add it, or mend the id.`;
  run.complain('warning', 'atlas/missing-texture', message, missingFile(file, 'textures', '.png'));
  return undefined;
}

function addSingle({ resource, sprite }: SourceOf<'single'>, run: Run): void {
  const file = presentFile(resource, run);
  if (file) run.recipes.set(sprite ?? resource, file);
}

async function applyFilter({ pattern: { namespace, path } }: SourceOf<'filter'>, run: Run): Promise<void> {
  if (namespace.kind !== 'regex' || path.kind !== 'regex') {
    const reasons = [namespace, path].flatMap((part) => (part.kind === 'regex' ? [] : part.reason)).join('; ');
    const message = `This filter is not previewed (${reasons}). The game applies it; here its sprites stay.`;
    return run.complain('info', 'atlas/filter-not-previewed', message);
  }
  const matched = await run.match({ namespaces: [namespace.regex], paths: [path.regex] }, [...run.recipes.keys()]);
  run.work.steps += matched ? run.recipes.size : RUNAWAY_STEPS;
  if (matched) return forEachSliced(matched, (id) => run.recipes.delete(id));
  const message = "This filter's regular expression takes too long, so it is skipped. Simplify it: the game may hang.";
  run.complain('error', 'atlas/filter-too-slow', message);
}

async function addRegions(source: SourceOf<'unstitch'>, run: Run): Promise<void> {
  const { divisor_x: divisorX, divisor_y: divisorY, origin } = source;
  const file = presentFile(source.resource, run);
  if (!file) return;
  await forEachSliced(source.regions, ({ sprite, ...region }) => {
    run.recipes.set(sprite, { file, edit: { type: 'region', ...region, divisorX, divisorY }, origin });
  });
}

async function addPermutations(source: SourceOf<'paletted_permutations'>, run: Run): Promise<void> {
  const { textures, separator, origin } = source;
  const permutations = Object.entries(source.permutations);
  if (!hasRoomFor(textures.length * permutations.length, 'Use fewer textures or permutations.', run)) return;
  run.work.steps += textures.length * permutations.length;
  const edits = permutations.map(([key, palette]) => ({ key, edit: paletteEdit(source.palette_key, palette, run) }));
  for (const texture of textures) {
    if (sliceIsSpent()) await nextSlice();
    const file = presentFile(texture, run);
    if (!file) continue;
    for (const { key, edit } of edits) {
      // A sprite that cannot be made still replaces an earlier one of its id.
      if (edit) run.recipes.set(texture + separator + key, { file, edit, origin });
      else run.recipes.delete(texture + separator + key);
    }
  }
}

function paletteEdit(baseId: Id, targetId: Id, run: Run): PaletteEdit | undefined {
  const [base, target] = [run.palettes.get(baseId), run.palettes.get(targetId)];
  if (!base || !target) return undefined;
  if (base.length === target.length) return { type: 'palette', base, target };
  const message = `The palette ${targetId} has ${target.length} pixels, but its key ${baseId} has ${base.length}, so its sprites are left out. Make the two equally long.`;
  run.complain('error', 'atlas/palette-length', message);
  return undefined;
}
