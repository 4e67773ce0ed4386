import { rulesFor } from '../../core/version-rules.ts';
import type { SheetSize } from '../entities/boxes.ts';
import { surveyTextures } from '../entities/survey.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';

const SQUARE: SheetSize = [16, 16];

/** By path in `textures/entity`. The first that matches counts. */
const SHEETS: readonly (readonly [RegExp, SheetSize])[] = [
  [/^chest\/(normal|trapped|christmas|ender|copper(_exposed|_weathered|_oxidized)?)(_left|_right)?\.png$/, [64, 64]],
  [/^(shulker\/shulker|(banner|shield)(\/|_base)|bed\/)/, [64, 64]],
  [/^(bell\/bell_body|decorated_pot\/decorated_pot_base)/, [32, 32]],
  [/^conduit\/(base|cage)/, [32, 16]],
  [/^(conduit\/wind|signs\/|(enchantment\/)?enchanting_table_book)/, [64, 32]],
  [/^(decorated_pot\/|conduit\/|beacon|end_portal|end_gateway)/, SQUARE],
];

export function blockEntitySheet(path: string): SheetSize | undefined {
  return SHEETS.find(([pattern]) => pattern.test(path))?.[1];
}

/** Their geometry is built in, so this only judges the packs' textures. */
export const blockEntityRenderersListener: AssetListener<void, typeof imageTasks> = {
  name: 'block entity renderers',
  claims: [{ files: 'textures/entity/*.png' }],
  scene: (file, _, search) => search.look(file),
  prepare(context) {
    const { modelledBeds, modelledSigns } = rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat);
    return surveyTextures(context, {
      folder: 'textures/entity',
      codePrefix: 'block-entity',
      animates: true,
      inputs: [modelledBeds, modelledSigns],
      sheetOf: (_, path) =>
        (modelledBeds && path.startsWith('bed/')) || (modelledSigns && path.startsWith('signs/'))
          ? 'not previewed'
          : blockEntitySheet(path),
    });
  },
};
