import { fileIdOf, type Id, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { loadFolder, type Parsed } from '../../reload/json-folder.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Row } from '../../reload/table.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { decodeImages, isPngOnly } from '../image/decode-images.ts';
import type { DecodedImage, imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { loadTextures, type PlainTexture } from '../textures/plain-textures.ts';
import { paletteTasks } from './tasks.ts';
import { type TrimNames, trimNamesFor } from './trim-names.ts';

type Tasks = typeof paletteTasks & typeof imageTasks;
type PaletteMap = LayeredMap<Uint32Array>;

/** All that worn trims are made from. They are recoloured when first worn. */
export interface Palettes {
  readonly names: TrimNames;
  readonly palettes: PaletteMap;
  /** By file. */
  readonly trims: LayeredMap<PlainTexture>;
  /** By file: the palette that a trim is painted in, if it can be recoloured. */
  readonly bases: LayeredMap<Id>;
}

export const palettesListener: AssetListener<Palettes, Tasks> = {
  name: 'palettes',
  claims: [{ files: 'textures/palettes/*.png' }, { files: 'textures/trims/*.png' }],
  scene: (file, _, search) => search.worn(file),
  tasks: paletteTasks,
  async prepare(context) {
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const names = await context.memo('names', [resourceFormat], () => trimNamesFor(resourceFormat));
    const files = await context.memo('trim files', [names], (reader) =>
      names.trimFolders.flatMap((folder) => reader.list(folder, '.png')),
    );
    const [palettes, trims] = await Promise.all([
      loadPalettes(context, names.paletteFolder),
      loadTextures(context, files),
    ]);
    const bases = await context.table({
      name: 'bases',
      rows: trims,
      inputs: [names],
      sources: { palettes },
      compute: async (rows) => (names.fixedBase ? rows.map(() => names.fixedBase) : readBases(context, rows)),
    });
    await context.memo('lengths', [palettes, bases], (reader) => {
      const lengths = new Set(Array.from(bases.values(), (base) => palettes.get(base)?.length));
      lengths.delete(undefined);
      for (const [id, { length }] of palettes) {
        const file = pathOf(id).startsWith('trim/') && reader.get(fileIdOf(id, names.paletteFolder, '.png'));
        if (!file || lengths.size === 0 || lengths.has(length)) continue;
        const message = `The palette has ${length} pixels, but the trims' base palette has ${[...lengths].join(' or ')}, so worn trims are not recoloured with it. Make the two equal.`;
        reader.report(problemAt(file, { severity: 'error', code: 'palette/length', message }));
      }
    });
    return context.memo('palettes', [names, palettes, trims, bases], () => ({ names, palettes, trims, bases }));
  },
};

function loadPalettes(context: PrepareContext<Tasks>, directory: string): Promise<PaletteMap> {
  return loadFolder<Uint32Array, Tasks>(context, {
    directory,
    extension: '.png',
    severity: 'error',
    inputs: [isPngOnly(context)],
    async parse(files) {
      const jobs = files.map((file) => [file]);
      return ((await decodeImages(context, jobs)) as DecodedImage[]).map((decoded): Parsed<Uint32Array> => {
        if (!decoded.fault) return { value: decoded.image.pixels };
        return { fault: { ...decoded.fault, message: `${decoded.fault.message} Nothing is recoloured with it.` } };
      });
    },
  });
}

async function readBases(
  context: PrepareContext<Tasks>,
  rows: readonly Row<PlainTexture, { palettes: PaletteMap }>[],
): Promise<(Id | undefined)[]> {
  const files = rows.map((row) => row.get(row.key) as Resource);
  const jobs = files.flatMap(({ metadata }) => (metadata ? { files: [metadata], params: undefined } : []));
  const results = (await context.runOnFiles('readBasePalettes', jobs)).values();
  return rows.map((row, at) => {
    const { metadata } = files[at];
    const result = metadata && results.next().value;
    if (metadata && result && 'fault' in result) {
      // Bad syntax was reported with the texture.
      if (result.fault.code.startsWith('palette/')) row.report(problemAt(metadata, result.fault));
    } else if (!metadata || !result || !('palette' in result) || !result.palette) {
      const message =
        'The trim stays grey, whatever its material. Give it a .mcmeta with {"palette": {"base_palette": "trim_base"}}.';
      row.report(problemAt(files[at], { severity: 'warning', code: 'palette/no-base', message }));
    } else if (row.from('palettes', result.palette)) {
      return result.palette;
    } else {
      const message = `No pack provides a valid ${fileIdOf(result.palette, 'textures/palettes', '.png')}, so the trim is not recoloured. Add it, or mend the id.`;
      row.report(
        problemAt(metadata, {
          severity: 'error',
          code: 'palette/missing',
          line: result.line,
          message,
          missing: { id: result.palette },
        }),
      );
    }
    return undefined;
  });
}
