import type { Atlases } from '../../assets/atlases/atlas.ts';
import { isFromBase } from '../../assets/base-pack.ts';
import type { Fonts } from '../../assets/fonts/font.ts';
import { type FileKind, kindOf } from '../../assets/other-files/kinds.ts';
import type { otherFileTasks } from '../../assets/other-files/tasks.ts';
import { ASSET_SETTINGS } from '../../assets/settings.ts';
import { isJudgedTexture } from '../../assets/textures/listener.ts';
import { corruptOutcome } from '../../assets/textures/plain-textures.ts';
import { VANILLA } from '../../core/built-in.ts';
import { type Id, pathOf } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, problemAt, UNREADABLE } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Row } from '../../reload/table.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';

/** Their listeners read every one, and there are thousands. */
const ALWAYS_READ = /^(models\/.*\.json|sounds\/.*\.ogg)$/;
/** The game's code names the images in these folders. */
const DRAWN_BY_NAME = /^minecraft:textures\/(effect|entity|environment|gui|map|misc)\//;

/** Judges the packs' files that no listener is sure to read. Where one does, the reload keeps its problem instead. */
export async function judgeOtherFiles(
  context: PrepareContext<typeof otherFileTasks>,
  atlases: Atlases,
  fonts: Fonts,
): Promise<void> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const { pngOnly, itemDefinitions } = rulesFor(resourceFormat);
  const recipes = Object.values(atlases).map((atlas) => atlas.recipes);
  // No listing has these.
  const { snapshot } = context.afterwards();
  const metadata = snapshot.packIds.flatMap((pack) =>
    pack === VANILLA ? [] : snapshot.idsOf(pack).filter((id) => id.endsWith('.mcmeta')),
  );
  const others = await context.memo(
    'other files',
    [itemDefinitions, metadata.join(), fonts, ...recipes],
    async (reader) => {
      const stitched = new Set(recipes.flatMap((byId) => [...byId.values()]));
      const ofFonts = new Set([...fonts.values()].flatMap(({ files }) => files));
      const kinds = new Map<Id, FileKind>();
      await forEachSliced([...reader.list('', ''), ...metadata], (id) => {
        const image = id.replace(/\.mcmeta$/, '');
        if (stitched.has(image) || ofFonts.has(id) || ALWAYS_READ.test(pathOf(id))) return;
        if (image.endsWith('.png') && isJudgedTexture(image) && (id === image || reader.get(image))) return;
        const kind = itemDefinitions && /:items\/.*\.json$/.test(id) ? undefined : kindOf(id);
        if (kind) kinds.set(id, kind);
      });
      return LayeredMap.of(kinds);
    },
  );
  await context.table({
    name: 'other files',
    rows: others,
    inputs: [resourceFormat],
    async compute(rows) {
      const jobs: { row: Row<FileKind>; files: ResourceFile[]; params: { kind: FileKind; pngOnly: boolean } }[] = [];
      await forEachSliced(rows, (row) => {
        for (const file of row.stack(row.key)) {
          if (!isFromBase(file)) jobs.push({ row, files: [file], params: { kind: row.input, pngOnly } });
        }
      });
      const faults = await context.runOnFiles('judgeFiles', jobs, { unhurried: true });
      for (const [at, { row, files }] of jobs.entries()) {
        const fault = faults[at];
        if (fault) row.report(problemAt(files[0], verdictOn(files[0], fault, resourceFormat)));
      }
      return [];
    },
  });
}

function verdictOn({ id }: ResourceFile, { line, message }: Fault, resourceFormat: number): Fault {
  const isDrawn = DRAWN_BY_NAME.test(id) && /\.png(\.mcmeta)?$/.test(id);
  const outcome = isDrawn
    ? corruptOutcome(resourceFormat)
    : 'The reload does not need it, so only what reads it later fails.';
  return { severity: isDrawn ? 'error' : 'warning', code: UNREADABLE, line, message: `${message} ${outcome}` };
}
