import type { LayeredMap } from '../../core/layered-map.ts';
import { LIMITS } from '../../core/limits.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { AtlasId, AtlasLayout } from './atlas.ts';
import { type LayoutRules, packAll } from './layout.ts';
import { fitsPage, halvedTo, type Size, SMALLEST_SIDE, sideOf } from './sprite-size.ts';
import type { Finding, StitchSettings } from './survey.ts';

/** Whether the GPU would allocate these pages now. WebGL publishes no limit on a texture's bytes. */
export type HasRoom = (layout: AtlasLayout) => boolean;

/** Published by whoever draws the atlases. */
export const GPU_HAS_ROOM = stateKey<HasRoom>('GPU has room');

export interface Fitted {
  readonly layout: AtlasLayout;
  /** One if sprites were shrunk. */
  readonly shrunk: readonly Finding[];
}

const tooManyPixels = (): string =>
  `All sprites together hold more than ${LIMITS.fullSizeSpritePixels.toLocaleString('en')} pixels`;

/**
 * A layout that the GPU takes: the usual one, else on smaller pages, which waste less, else with the largest sprites
 * halved until it fits. If none does, the usual one, whose upload then fails the reload.
 */
export async function packToFit(
  atlas: AtlasId,
  sizes: LayeredMap<Size>,
  rules: LayoutRules,
  { maxPageSize, longestSide = Number.POSITIVE_INFINITY }: StitchSettings,
  hasRoom: HasRoom,
): Promise<Fitted> {
  const { mipLevel, padding } = rules;
  const isShown = (size: Size): boolean => fitsPage(halvedTo(size, longestSide, mipLevel), padding, maxPageSize);
  const largestFirst = (least: number): [string, Size][] =>
    [...sizes]
      .filter(([, size]) => sideOf(size) > least && isShown(size))
      .sort((a, b) => sideOf(b[1]) - sideOf(a[1]) || (a[0] < b[0] ? -1 : 1));

  async function packAt(side: number, pageSize: number, cause: () => string): Promise<Fitted> {
    const tooLarge = Number.isFinite(side) ? largestFirst(side) : [];
    const drawn = sizes.with(tooLarge.map(([id, size]) => [id, halvedTo(size, side, mipLevel)]));
    const layout = await packAll(drawn, rules, pageSize);
    if (tooLarge.length === 0) return { layout, shrunk: [] };
    const message = `${cause()}, so ${tooLarge.length} sprites of the atlas ${atlas}, such as this one, are drawn at ${side} pixels a side or less. Use fewer or smaller sprites to see every pixel.`;
    const fault = { severity: 'warning', code: 'atlas/shrunk', message } as const;
    return { layout, shrunk: [{ atlas, sprite: tooLarge[0][0], fault }] };
  }

  const usual = await packAt(longestSide, maxPageSize, tooManyPixels);
  if (hasRoom(usual.layout)) return usual;
  const [[, largest]] = largestFirst(0);
  for (let side = Math.min(sideOf(largest), longestSide); side >= SMALLEST_SIDE; side = Math.floor(side / 2)) {
    for (const pageSize of [maxPageSize, maxPageSize / 2, maxPageSize / 4]) {
      if (!fitsPage(halvedTo(largest, side, mipLevel), padding, pageSize)) continue;
      const fitted = await packAt(side, pageSize, () => 'This GPU has no room for all sprites at full size');
      if (hasRoom(fitted.layout)) return fitted;
    }
  }
  return usual;
}
