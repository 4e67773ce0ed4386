import { fileIdOf, type Id, idOfFile } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { dialectOf, rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Row } from '../../reload/table.ts';
import { decodeImages, isPngOnly } from '../image/decode-images.ts';
import { imageProblem } from '../image/image-fault.ts';
import type * as Moves from '../moves/moves.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { ATLAS_IDS, type AtlasId } from './atlas.ts';
import type { Origin, PlacedSource } from './recipe.ts';
import type { atlasTasks } from './tasks.ts';

export type AtlasContext = PrepareContext<typeof atlasTasks>;

/** All that an atlas's list of sprites depends on, listings aside. No repaint of a sprite changes any of it. */
export interface SourceInputs {
  readonly sources: readonly PlacedSource[];
  /** The files that sources name and some pack provides. */
  readonly present: LayeredMap<true>;
  /** By palette id. Those that are absent or broken are left out. */
  readonly palettes: LayeredMap<Uint32Array>;
}

const DEFINITION_FILES = LayeredMap.of(new Map(ATLAS_IDS.map((id) => [id, fileIdOf(id, 'atlases', '.json')])));

export function textureFile(id: Id): Id {
  return fileIdOf(id, 'textures', '.png');
}

/** Each atlas's sources, from every copy of its definition, bottom first. */
export function loadDefinitions(context: AtlasContext): Promise<LayeredMap<readonly PlacedSource[]>> {
  const dialect = dialectOf('other', rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat));
  return context.table({
    name: 'definitions',
    rows: DEFINITION_FILES,
    inputs: [dialect],
    async compute(rows) {
      const stacks = rows.map((row) => row.stack(row.input));
      const parsed = await context.runOnEach('parseAtlasDefinitions', stacks.flat(), dialect);
      let next = 0;
      return rows.map((row, at) =>
        stacks[at].flatMap(({ pack, path }) => {
          const { sources, fault } = parsed[next++];
          if (fault) row.report(problemAt({ pack, path }, fault));
          return sources.map((source) => ({ origin: { pack, path, line: source.line }, ...source }));
        }),
      );
    },
  });
}

export async function loadSourceInputs(
  context: AtlasContext,
  atlas: AtlasId,
  sources: readonly PlacedSource[],
  resourceFormat: number,
): Promise<SourceInputs> {
  const named = await context.memo(`${atlas} named files`, [sources], () => namedBy(sources));
  const directory = rulesFor(resourceFormat).paletteFolder ? 'textures/palettes' : 'textures';
  const present = await context.table({
    name: `${atlas} present files`,
    rows: named.textures,
    compute: async (rows) => rows.map((row) => row.get(row.key) && (true as const)),
  });
  const palettes = await context.table({
    name: `${atlas} palettes`,
    rows: named.palettes,
    inputs: [directory, isPngOnly(context)],
    compute: (rows) => loadPalettes(context, rows, directory),
  });
  return { sources, present, palettes };
}

/** A palette's row holds the last source that names it. */
function namedBy(sources: readonly PlacedSource[]): { textures: LayeredMap<true>; palettes: LayeredMap<Origin> } {
  const textures = new Map<Id, true>();
  const palettes = new Map<Id, Origin>();
  for (const source of sources) {
    if ('resource' in source) textures.set(textureFile(source.resource), true);
    if (source.type !== 'paletted_permutations') continue;
    for (const texture of source.textures) textures.set(textureFile(texture), true);
    for (const id of [source.palette_key, ...Object.values(source.permutations)]) palettes.set(id, source.origin);
  }
  return { textures: LayeredMap.of(textures), palettes: LayeredMap.of(palettes) };
}

function mendForPalette(row: Row<Origin>, directory: string, { whatMoved }: typeof Moves): string {
  const loose = row.get(textureFile(row.key));
  if (loose) return `Since 26.3 palettes are read from there: move ${loose.id}.`;
  const { file, left } = whatMoved(textureFile(row.key), 0, Infinity) ?? {};
  if (!file || !left || !row.get(file)) return 'Add it, or mend the id.';
  return `Since ${left.release} its id is ${idOfFile(file, directory, '.png')}.`;
}

async function loadPalettes(
  context: AtlasContext,
  rows: readonly Row<Origin>[],
  directory: string,
): Promise<(Uint32Array | undefined)[]> {
  const outcome = 'The sprites that need this palette are left out.';
  const files = rows.map((row) => row.get(fileIdOf(row.key, directory, '.png')));
  const moves = files.includes(undefined) ? await import('../moves/moves.ts') : undefined;
  const decoded = await decodeImages(
    context,
    files.map((file) => file && [file]),
  );
  return rows.map((row, at) => {
    const [file, result] = [files[at], decoded[at]];
    if (file && result) {
      if (!result.fault) return result.image.pixels;
      row.report(imageProblem(file, result.fault, outcome));
    } else {
      const mend = moves ? mendForPalette(row, directory, moves) : '';
      const message = `No pack provides the palette ${fileIdOf(row.key, directory, '.png')}. ${mend} ${outcome}`;
      row.report(
        problemAt(row.input, {
          severity: 'error',
          code: 'atlas/missing-palette',
          line: row.input.line,
          message,
          missing: { id: row.key },
        }),
      );
    }
    return undefined;
  });
}

/** The images that a source takes by name, and not with their folder. */
export function texturesNamedBy(source: PlacedSource): Id[] {
  if (source.type === 'directory' || source.type === 'filter') return [];
  if (source.type !== 'paletted_permutations') return [textureFile(source.resource)];
  return [...source.textures, source.palette_key, ...Object.values(source.permutations)].map(textureFile);
}
