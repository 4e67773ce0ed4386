import { BLOCKS_ATLAS, PENDING_STITCH } from '../../assets/atlases/atlas.ts';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import type { PlacedSource } from '../../assets/atlases/recipe.ts';
import { ATLAS_SOURCES } from '../../assets/atlases/shared-sources.ts';
import { texturesNamedBy } from '../../assets/atlases/source-inputs.ts';
import { isFromBase } from '../../assets/base-pack.ts';
import type { Fonts } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { fontTasks } from '../../assets/fonts/tasks.ts';
import type { imageTasks } from '../../assets/image/tasks.ts';
import type { AssetListener } from '../../assets/listener.ts';
import { LISTENERS } from '../../assets/listeners.ts';
import { otherFileTasks } from '../../assets/other-files/tasks.ts';
import { ASSET_SETTINGS } from '../../assets/settings.ts';
import { type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { Row } from '../../reload/table.ts';
import type { Resource, ResourceFile } from '../../resources/snapshot.ts';
import { listenersOf } from './claims.ts';
import { reportEncodings } from './encodings.ts';
import { reportMisnamed, reportMisnamedFiles, reportUnreadAtlases } from './misnamed.ts';
import type { Relaid } from './moved.ts';
import { reportNotPreviewed } from './not-previewed.ts';
import { judgeOtherFiles } from './other-files.ts';
import { isInUnreadFolder, reportUnreadFolders } from './unread-folders.ts';

type Context = PrepareContext<typeof imageTasks>;

/** The game reads these folders' files one by one in any namespace, and fonts take theirs from anywhere. */
const PLAIN_TEXTURES = /^(colormap|environment|gui|map|misc)\/|font/;

const FOLDERS = [
  ['textures', '.png'],
  ['models', '.json'],
  ['blockstates', '.json'],
  ['items', '.json'],
  ['sounds', '.ogg'],
];

/** The atlases' listener, which also finds the faults that the game never logs: files that load, and do not do what was meant. */
export const advisingAtlases: typeof atlasesListener = {
  ...atlasesListener,
  async prepare(context) {
    const { judgedFormat } = context.shared.get(ASSET_SETTINGS);
    const [value] = await Promise.all([
      atlasesListener.prepare(context),
      context.memo('not previewed', [], reportNotPreviewed),
      judgedFormat !== undefined && advise(context, judgedFormat),
    ]);
    return value;
  },
};

/** The fonts' listener, which also judges the files that neither a font nor an atlas has read. */
export const advisingFonts: AssetListener<Fonts, typeof fontTasks & typeof otherFileTasks> = {
  ...fontsListener,
  needs: [atlasesListener],
  tasks: { ...fontTasks, ...otherFileTasks },
  async prepare(context) {
    const [fonts, atlases] = await Promise.all([fontsListener.prepare(context), context.valueOf(atlasesListener)]);
    if (context.shared.get(ASSET_SETTINGS).judgedFormat !== undefined) await judgeOtherFiles(context, atlases, fonts);
    return fonts;
  },
};

/** What the page and `check` run. */
export const ADVISED_LISTENERS: readonly AssetListener[] = LISTENERS.map(
  (listener) => [advisingAtlases, advisingFonts].find(({ name }) => name === listener.name) ?? listener,
);

async function advise(context: Context, judged: number): Promise<void> {
  const [moved] = await Promise.all([
    import('./moved.ts'),
    // The sources are known by then, and the workers have the other atlases still to do.
    context.shared.get(PENDING_STITCH)[BLOCKS_ATLAS],
  ]);
  const sources = context.shared.get(ATLAS_SOURCES);
  const { declaredFormats = new Map() } = context.shared.get(ASSET_SETTINGS);
  const declared = JSON.stringify([...declaredFormats]);
  await context.memo('misnamed files', [], reportMisnamedFiles);
  await context.memo('unread folders', [judged, declared], (reader) =>
    reportUnreadFolders(reader, judged, declaredFormats),
  );
  await context.memo('unread atlases', [judged], (reader) => reportUnreadAtlases(reader, rulesFor(judged)));
  await reportEncodings(context);
  for (const [directory, extension] of FOLDERS) {
    await context.table({
      name: `advice on ${directory}`,
      rows: await context.listing(directory, extension),
      inputs: [judged, declared, sources],
      async compute(rows) {
        const bare: Bare[] = [];
        const relaid: Relaid[] = [];
        const stitched = directory === 'textures' && stitchedBy(sources);
        await forEachSliced(rows, (row) => {
          const file = row.get(row.input) as Resource;
          if (isFromBase(file) || isInUnreadFolder(file.id, judged)) return;
          const formats = { judged, declared: declaredFormats.get(file.pack) };
          const fault = moved.movedFault(row, file, formats) ?? (stitched && atlasFault(file, stitched));
          if (fault) row.report(problemAt(file, fault));
          if (!stitched || file.metadata) return;
          const image = moved.relaid(row, file, formats);
          if (image) relaid.push(image);
          reportMisnamed(row, `${file.id.slice(0, -'.png'.length)}.mcmeta`, `${file.id}.mcmeta`);
          const lower = row.stack(file.id).at(-2)?.metadata;
          if (lower) bare.push({ row, file, lower });
        });
        await reportLostAnimations(context, bare);
        if (relaid.length > 0) await moved.reportLayouts(context, relaid);
        return [];
      },
    });
  }
}

function atlasFault({ id }: Resource, { directories, named }: Stitched): Fault | undefined {
  const path = pathOf(idOfFile(id, 'textures', '.png'));
  for (const directory of directories) if (path.startsWith(directory)) return undefined;
  if (PLAIN_TEXTURES.test(path) || named.has(id)) return undefined;
  if (listenersOf(id).some((listener) => listener !== atlasesListener)) return undefined;
  const message =
    'This texture is in no atlas, so no model can show it. Unless a font or a mod uses it, move it into ' +
    'textures/block or textures/item, or name it in an atlas source.';
  return { severity: 'info', code: 'texture/no-atlas', message };
}

/** The textures that some atlas takes. */
interface Stitched {
  readonly directories: readonly string[];
  readonly named: ReadonlySet<Id>;
}

function stitchedBy(byAtlas: LayeredMap<readonly PlacedSource[]>): Stitched {
  const sources = [...byAtlas.values()].flat();
  const directories = sources.flatMap((each) => (each.type === 'directory' ? each.source && `${each.source}/` : []));
  return { directories, named: new Set(sources.flatMap(texturesNamedBy)) };
}

/** A texture without metadata, above a copy that has some. */
interface Bare {
  readonly row: Row<Id>;
  readonly file: ResourceFile;
  readonly lower: ResourceFile;
}

async function reportLostAnimations(context: Context, bare: readonly Bare[]): Promise<void> {
  if (bare.length === 0) return;
  const jobs = bare.map(({ file }) => ({ files: [file], params: undefined }));
  const [raw, sizes] = await Promise.all([
    context.read(bare.map(({ lower }) => lower)),
    context.runOnFiles('measureImages', jobs),
  ]);
  await forEachSliced(bare, ({ row, file, lower }, at) => {
    const read = orFault(() => ({ metadata: readJson(raw[at], 'first-value').value }));
    if (!('metadata' in read && isJsonObject(read.metadata) && read.metadata.animation)) return;
    const message =
      `This texture replaces an animated one, but is not animated: a .mcmeta never comes from a lower pack (${lower.pack}). ` +
      `If it is a strip of frames, add ${file.path}.mcmeta.`;
    // A square image was most likely meant to be still.
    const severity = sizes[at]?.width === sizes[at]?.height ? 'info' : 'warning';
    row.report(problemAt(file, { severity, code: 'texture/lost-animation', message }));
  });
}
