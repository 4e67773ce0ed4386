import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type BlockEntityTextures, blockEntityTexturesFor } from './block-entities.ts';
import { BANNER, BELL, CHESTS, CONDUIT, POT, POT_WALL, SHIELD, SHULKER_BOX } from './block-shapes.ts';
import type { SheetSize } from './boxes.ts';
import { surveyTextures } from './survey.ts';

/** By path in `textures/entity`. The first that matches counts. */
const BLOCK_ENTITY_SHEETS: readonly (readonly [RegExp, SheetSize | 'not previewed'])[] = [
  [
    /^chest\/(normal|trapped|christmas|ender|copper(_exposed|_weathered|_oxidized)?)(_left|_right)?\.png$/,
    CHESTS.single.sheet,
  ],
  [/^shulker\/shulker/, SHULKER_BOX.sheet],
  [/^banner(\/|_base)/, BANNER.sheet],
  [/^shield(\/|_base)/, SHIELD.sheet],
  [/^bell\/bell_body/, BELL.sheet],
  [/^conduit\/base/, CONDUIT.sheet],
  [/^decorated_pot\/decorated_pot_base/, POT.sheet],
  [/^decorated_pot\//, POT_WALL.sheet],
  [/^(beacon|bed\/|conduit|enchant|end_portal|end_gateway|signs\/)/, 'not previewed'],
];

export function blockEntitySheet(path: string): SheetSize | 'not previewed' | undefined {
  return BLOCK_ENTITY_SHEETS.find(([pattern]) => pattern.test(path))?.[1];
}

export const blockEntityRenderersListener: AssetListener<BlockEntityTextures, typeof imageTasks> = {
  name: 'block entity renderers',
  claims: [{ files: 'textures/entity/*.png' }],
  async prepare(context) {
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    await surveyTextures(context, {
      codePrefix: 'block-entity',
      inputs: [],
      sheetOf: (_, path) => blockEntitySheet(path),
    });
    return context.memo('textures', [resourceFormat], () => blockEntityTexturesFor(resourceFormat));
  },
};
