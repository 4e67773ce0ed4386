import { fileIdOf, type Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { AssetListener } from '../listener.ts';
import type { FileSpec } from './definition.ts';
import type { Fonts } from './font.ts';
import { fileKeyOf, type LoadedGlyphFile, linkFonts, type PlacedEntry } from './link-fonts.ts';
import { fontTasks } from './tasks.ts';

type Context = PrepareContext<typeof fontTasks>;
type Definitions = LayeredMap<readonly PlacedEntry[]>;

export const fontsListener: AssetListener<Fonts, typeof fontTasks> = {
  name: 'fonts',
  claims: [
    { files: 'font/*.json', merged: true },
    ...['textures/font/*.png', 'font/*.ttf', 'font/*.otf', 'font/*.zip'].map((files) => ({ files, byReference: true })),
  ],
  tasks: fontTasks,
  async prepare(context) {
    const definitions = await loadDefinitions(context);
    const files = await loadGlyphFiles(context, definitions);
    return context.memo('fonts', [definitions, files], (reader) =>
      linkFonts(definitions, files, (problem) => reader.report(problem)),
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
      const jobs = stacks.flat().map((file) => ({ files: [file], params: null }));
      const results = await context.runOnFiles('parseFonts', jobs);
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
  type Wanted = LayeredMap<{ readonly type: FileSpec['type']; readonly file: Id }>;
  const wanted = await context.memo<Wanted>('wanted files', [definitions], (_, previous) => {
    const specs = [...definitions].flatMap(([, entries]) => entries.filter((entry) => 'file' in entry));
    const rows = specs.map((spec) => {
      const key = fileKeyOf(spec);
      return [key, previous?.get(key) ?? { type: spec.type, file: spec.file }] as const;
    });
    return LayeredMap.of(new Map(rows));
  });
  return context.table({
    name: 'glyph files',
    rows: wanted,
    async compute(rows) {
      const found = rows.map((row) => row.get(row.input.file));
      const jobs = found.flatMap((file, at) => (file ? { files: [file], params: rows[at].input.type } : []));
      context.work.imagesDecoded += jobs.filter(({ params }) => params === 'bitmap').length;
      const results = await context.runOnFiles('readGlyphFiles', jobs, { unhurried: true });
      let next = 0;
      return found.map((file) => {
        if (!file) return undefined;
        const result = results[next++];
        return 'fault' in result ? { problem: problemAt(file, result.fault) } : result;
      });
    },
  });
}
