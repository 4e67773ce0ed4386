import { fileIdOf, type Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { FaultError, problemAt } from '../../core/problem.ts';
import { openFont } from '../../formats/truetype/open-font.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isPngOnly } from '../image/decode-images.ts';
import type { AssetListener } from '../listener.ts';
import { PixelBudget } from '../pixel-budget.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import type { FileSpec } from './definition.ts';
import type { Fonts } from './font.ts';
import { fileKeyOf, type LoadedGlyphFile, linkFonts, type PlacedEntry } from './link-fonts.ts';
import { fontTasks, type GlyphFileResult } from './tasks.ts';

type Context = PrepareContext<typeof fontTasks>;
type WantedFile = { readonly type: FileSpec['type']; readonly file: Id };
type ReadGlyphFile = Exclude<GlyphFileResult, { postponed: number }>;
type Definitions = LayeredMap<readonly PlacedEntry[]>;

/** What may be decoded before the sheets' headers are added up. Ordinary fonts stay below it, and are read only once. */
const UNCHECKED_PIXELS = 2 ** 25;

export const fontsListener: AssetListener<Fonts, typeof fontTasks> = {
  name: 'fonts',
  claims: [
    { files: 'font/*.json', merged: true },
    ...['textures/font/*.png', 'font/*.ttf', 'font/*.otf', 'font/*.zip'].map((files) => ({ files, byReference: true })),
    // The game's fonts name these from the launcher's asset index, so a jar does not show that they are used.
    { files: 'minecraft:font/unifont*.zip' },
  ],
  scene: (file, _, search) => search.glyphs(file),
  tasks: fontTasks,
  async prepare(context) {
    const definitions = await loadDefinitions(context);
    const files = await loadGlyphFiles(context, definitions);
    const { resourceFormat, judgedFormat = resourceFormat } = context.shared.get(ASSET_SETTINGS);
    return context.memo('fonts', [definitions, files, judgedFormat, resourceFormat], (reader) =>
      linkFonts(definitions, files, { judgedFormat, resourceFormat }, (problem) => reader.report(problem)),
    );
  },
  references: (fonts) => Array.from(fonts, ([id, { files }]) => [fileIdOf(id, 'font', '.json'), files]),
  galleries: (fonts) => ({
    fonts: () => Array.from(fonts, ([id, { files }]) => [id, [fileIdOf(id, 'font', '.json'), ...files]]),
  }),
};

/** Each font's providers over the whole stack, the highest pack's first. */
async function loadDefinitions(context: Context): Promise<Definitions> {
  return context.table({
    name: 'definitions',
    rows: await context.listing('font', '.json'),
    async compute(rows) {
      const stacks = rows.map((row) => row.stack(row.input).toReversed());
      const results = await context.runOnEach('parseFonts', stacks.flat());
      let next = 0;
      return rows.map((row, at) => {
        const copies = stacks[at].flatMap(({ pack, path }) => {
          const result = results[next++];
          const from = { pack, path };
          if (!('fault' in result)) return [result.map((entry) => ({ ...entry, from }))];
          row.report(problemAt(from, { ...result.fault, message: `${result.fault.message} This file is skipped.` }));
          return [];
        });
        return copies.length > 0 ? copies.flat() : undefined;
      });
    },
  });
}

/** Each file is read once, however many providers cut it up, and again only when it changes. */
async function loadGlyphFiles(context: Context, definitions: Definitions): Promise<LayeredMap<LoadedGlyphFile>> {
  const wanted = await context.memo<LayeredMap<WantedFile>>('wanted files', [definitions], (_, previous) => {
    const specs = [...definitions].flatMap(([, entries]) => entries.filter((entry) => 'file' in entry));
    const rows = specs.map((spec) => {
      const key = fileKeyOf(spec);
      return [key, previous?.get(key) ?? { type: spec.type, file: spec.file }] as const;
    });
    return LayeredMap.of(new Map(rows));
  });
  const files = await context.table<WantedFile, LoadedGlyphFile>({
    name: 'glyph files',
    rows: wanted,
    inputs: [isPngOnly(context)],
    async compute(rows) {
      const found = rows.map((row) => row.get(row.input.file));
      const jobs = found.flatMap((file, at) => (file ? { file, type: rows[at].input.type } : []));
      context.work.imagesDecoded += jobs.filter(({ type }) => type === 'bitmap').length;
      const results = await readWithinBudget(context, jobs);
      let next = 0;
      return Promise.all(found.map((file) => file && loadedOf(file, results[next++])));
    },
  });
  // While decoding, only this reload's sheets were counted: a warm reload must fail where a cold one would.
  await context.memo('pixel limit', [files], (reader) => {
    const budget = new PixelBudget('font sheets');
    for (const [key, { file }] of wanted) {
      const loaded = files.get(key);
      if (loaded && 'pixels' in loaded) budget.add(loaded.pixels.length, reader.get(file) as ResourceFile);
    }
    budget.check();
  });
  return files;
}

/** A TrueType font is opened on this thread, which asks it for each glyph when text first needs one. */
async function loadedOf(file: ResourceFile, result: ReadGlyphFile): Promise<LoadedGlyphFile> {
  if ('fault' in result) return { problem: problemAt(file, result.fault) };
  try {
    return 'bytes' in result ? await openFont(result) : result;
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { problem: problemAt(file, error.toFault()) };
  }
}

/** Fails the reload by the sheets' headers, before the large ones are decoded. */
async function readWithinBudget(
  context: Context,
  wanted: readonly { readonly type: FileSpec['type']; readonly file: ResourceFile }[],
): Promise<ReadGlyphFile[]> {
  const pngOnly = isPngOnly(context);
  const read = (some: typeof wanted, allowance: number): Promise<GlyphFileResult[]> => {
    const jobs = some.map(({ type, file }) => ({ files: [file], params: { type, allowance, pngOnly } }));
    return context.runOnFiles('readGlyphFiles', jobs, { unhurried: true });
  };
  const results = await read(wanted, UNCHECKED_PIXELS / wanted.length);
  const budget = new PixelBudget('font sheets');
  for (const [at, result] of results.entries()) {
    if ('postponed' in result) budget.add(result.postponed, wanted[at].file);
    else if ('pixels' in result) budget.add(result.pixels.length, wanted[at].file);
  }
  budget.check();
  const late = await read(
    wanted.filter((_, at) => 'postponed' in results[at]),
    Infinity,
  );
  let next = 0;
  return results.map((result) => ('postponed' in result ? (late[next++] as ReadGlyphFile) : result));
}
