import { type Id, pathOf } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { ImageSize } from '../textures/texture-files.ts';
import type { SheetSize } from './boxes.ts';

const MOST_NAMED = 12;
const NO_SIZES = LayeredMap.of(new Map<Id, ImageSize>());

/** One listener's share of a folder of textures. */
export interface Survey {
  /** Such as 'textures/entity'. */
  readonly folder: string;
  /** Such as 'entity'. */
  readonly codePrefix: string;
  /** What the verdicts depend on. */
  readonly inputs: readonly unknown[];
  /** Of plain textures, which are measured already. */
  readonly sizes?: LayeredMap<ImageSize>;
  /** Whether a file with metadata may be an animation, as tall as its frames together. */
  readonly animates?: boolean;
  /** The layout that a file is drawn in, if it is drawn. `path` is inside the folder. */
  sheetOf(file: Id, path: string): SheetSize | 'not previewed' | undefined;
}

/** Lists each pack's textures that nothing here draws, and warns of those whose shape does not fit their layout. */
export async function surveyTextures(context: PrepareContext<typeof imageTasks>, survey: Survey): Promise<void> {
  const drawn = await context.memo(`survey of ${survey.folder}`, survey.inputs, (reader) => sortOut(reader, survey));
  await context.table({
    name: `sheets of ${survey.folder}`,
    rows: drawn,
    sources: { sizes: survey.sizes ?? NO_SIZES },
    async compute(rows) {
      const files = rows.map((row) => row.get(row.key) as Resource);
      const sizes = survey.sizes
        ? rows.map((row) => row.from('sizes', row.key))
        : await context.runOnEach('measureImages', files);
      return sizes.map((size, at) => {
        const [width, height] = rows[at].input.split('×').map(Number);
        const mayAnimate = survey.animates && files[at].metadata;
        if (!size || size.width * height === size.height * width || mayAnimate) return true;
        const message = `The image is ${size.width}×${size.height}, but this version lays it out on ${rows[at].input} or a multiple, so it is stretched, as in the game. It may have been made for another version.`;
        rows[at].report(problemAt(files[at], { severity: 'warning', code: `${survey.codePrefix}/stretched`, message }));
        return true;
      });
    },
  });
}

/** The sheets are given as text, so that a row is the same for as long as its file is drawn. */
function sortOut(reader: Reader, { folder, sheetOf, codePrefix }: Survey): LayeredMap<string> {
  const drawn = new Map<Id, string>();
  const undrawn = new Map<string, { first: Resource; count: number; names: Set<string> }>();
  for (const id of reader.list(folder, '.png')) {
    const path = pathOf(id).slice(folder.length + 1);
    const sheet = sheetOf(id, path);
    const file = sheet && reader.get(id);
    if (!sheet || !file || isFromBase(file)) continue;
    if (sheet !== 'not previewed') {
      drawn.set(id, sheet.join('×'));
      continue;
    }
    const entry = undrawn.get(file.pack) ?? { first: file, count: 0, names: new Set() };
    entry.count++;
    entry.names.add(path.match(/^(equipment\/)?[^/.]*/)?.[0] ?? path);
    undrawn.set(file.pack, entry);
  }
  for (const { first, count, names } of undrawn.values()) {
    const more = names.size > MOST_NAMED ? ` and ${names.size - MOST_NAMED} more` : '';
    const named = [...names].slice(0, MOST_NAMED).join(', ') + more;
    const message = `Not previewed: Restitch has no built-in model that uses ${count} of this pack's files in ${folder} (${named}).`;
    reader.report(problemAt(first, { severity: 'info', code: `${codePrefix}/not-previewed`, message }));
  }
  return LayeredMap.of(drawn);
}
