import { fileIdOf, type Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { missingFile, problemAt } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { loadFolder } from '../../reload/json-folder.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { BUILT_IN_ARMOUR, type EquipmentAsset } from './asset.ts';
import { equipmentTasks } from './tasks.ts';

export interface Equipment {
  /** Where this version keeps the assets. */
  readonly directory: string;
  readonly assets: LayeredMap<EquipmentAsset>;
}

const BUILT_IN = LayeredMap.of(BUILT_IN_ARMOUR);

export const equipmentListener: AssetListener<Equipment, typeof equipmentTasks> = {
  name: 'equipment',
  claims: [{ files: 'equipment/*.json' }, { files: 'models/equipment/*.json' }, { files: 'textures/models/*.png' }],
  scene: async (file, _, search) => (await search.worn(file)) ?? search.look(file),
  tasks: equipmentTasks,
  async prepare(context) {
    const rules = rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat);
    const directory = rules.equipmentFolder ? 'equipment' : 'models/equipment';
    const assets = rules.equipmentAssets
      ? await loadFolder(context, {
          directory,
          extension: '.json',
          severity: 'error',
          inputs: [rules.strictJson, rules.paletteFolder],
          parse: (files) => context.runOnEach('parseEquipment', files, rules),
        })
      : BUILT_IN;
    await context.table({
      name: 'named files',
      rows: assets,
      inputs: [directory],
      async compute(rows) {
        for (const row of rows) reportAbsent(row, row.input, fileIdOf(row.key, directory, '.json'));
        return [];
      },
    });
    return context.memo('equipment', [directory, assets], () => ({ directory, assets }));
  },
  references: ({ directory, assets }) =>
    Array.from(assets, ([id, { layers }]) => [fileIdOf(id, directory, '.json'), layers.map(({ file }) => file)]),
};

function reportAbsent(reader: Reader, { layers, trimOverrides }: EquipmentAsset, assetFile: Id): void {
  function expect(file: Id, line: number | undefined, code: string, outcome: string): void {
    if (reader.get(file)) return;
    const asset = reader.get(assetFile);
    const message = `No pack provides ${file}, so ${outcome}. Add it, or mend the id.`;
    if (asset)
      reader.report(
        problemAt(asset, { severity: 'error', code, line, message, missing: missingFile(file, 'textures', '.png') }),
      );
  }
  for (const { palette, line } of trimOverrides) {
    const file = palette && fileIdOf(palette, 'textures/palettes', '.png');
    if (file) expect(file, line, 'equipment/missing-palette', 'the trim is not recoloured');
  }
  for (const { file, line } of layers) expect(file, line, 'equipment/missing-texture', 'the layer shows the checker');
}
