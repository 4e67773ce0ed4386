import { compareText, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Fault, Severity } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { AtlasId } from './atlas.ts';
import type { LayoutRules } from './layout.ts';
import { halvings } from './mip-levels.ts';
import type { SpriteShape } from './sprite-shape.ts';
import { fitsPage, halvedTo, sideOf } from './sprite-size.ts';

export interface StitchSettings {
  /** 0 for an atlas without mipmaps. */
  readonly mipLevels: number;
  readonly maxPageSize: number;
  /** Otherwise sprites touch, and faces' UVs shrink. */
  readonly isPadded: boolean;
  /** Larger sprites are halved. Set only when a reload's sprites hold too many pixels. */
  readonly longestSide?: number;
}

/** A fault that is laid at the image of a sprite. */
export interface Finding {
  readonly atlas: AtlasId;
  readonly sprite: Id;
  readonly fault: Fault;
  /** The atlases whose sources are the cause, if the image is the game's own: by default its own. */
  readonly listedBy?: readonly AtlasId[];
}

/** What follows from the sizes of an atlas's sprites alone, wherever they lie. */
export interface Survey {
  readonly rules: LayoutRules;
  readonly findings: readonly Finding[];
}

type Entry = readonly [Id, SpriteShape];

/** The largest texture of most players' GPUs. */
const GAME_ATLAS_SIDE = 16_384;

export async function surveySprites(
  atlas: AtlasId,
  shapes: LayeredMap<SpriteShape>,
  { mipLevels, maxPageSize, isPadded, longestSide = Number.POSITIVE_INFINITY }: StitchSettings,
): Promise<Survey> {
  const findings: Finding[] = [];
  const warn = (sprite: Id, code: string, message: string, severity: Severity = 'warning'): void => {
    findings.push({ atlas, sprite, fault: { severity, code, message } });
  };

  const limiting = await lowest(shapes, halvings);
  const mipLevel = Math.min(mipLevels, halvings(limiting[1]));
  if (mipLevel < mipLevels) {
    const message = `${describe(limiting)} lowers the mip level of the whole atlas ${atlas} from ${mipLevels} to ${mipLevel}, so distant blocks shimmer. Make both sides multiples of ${2 ** mipLevels}.`;
    warn(limiting[0], 'atlas/mip-level', message);
  }

  const padding = isPadded ? 2 ** mipLevel : 0;
  let [area, longest] = [0, 0];
  await forEachSliced(shapes, (entry) => {
    area += (entry[1].width + 2 * padding) * (entry[1].height + 2 * padding);
    longest = Math.max(longest, sideOf(entry[1]));
    if (fitsPage(halvedTo(entry[1], longestSide, mipLevel), padding, maxPageSize)) return;
    const message = `${describe(entry)}${isPadded ? ' and its padding do' : ' does'} not fit in a texture of ${maxPageSize}×${maxPageSize}, the limit on this device, so it shows the checker. Make it smaller. The game fails the reload at its GPU's limit.`;
    warn(
      entry[0],
      'atlas/sprite-too-large',
      message,
      fitsPage(entry[1], padding, GAME_ATLAS_SIDE) ? 'warning' : 'error',
    );
  });
  if (area > GAME_ATLAS_SIDE ** 2) {
    const pixels = ([, { width, height }]: Entry): number => width * height;
    const largest = [...shapes].sort((a, b) => pixels(b) - pixels(a) || compareText(a[0], b[0])).slice(0, 5);
    const named = largest.map(([id, { width, height }]) => `${id} (${width}×${height})`).join(', ');
    const message = `The atlas ${atlas} needs more than ${GAME_ATLAS_SIDE}×${GAME_ATLAS_SIDE} pixels, so on most GPUs the game would fail the reload. Its largest sprites: ${named}. Use smaller sprites.`;
    warn(largest[0][0], 'atlas/too-large', message, 'error');
  }
  // The game doubles the shorter side of its one page until all sprites fit.
  const gameSide = 2 ** Math.ceil(Math.log2(Math.max(longest, Math.sqrt(area))));
  const rules = { mipLevel, padding, shrink: isPadded ? 0 : 4 / gameSide };
  return { rules, findings: findings.sort((a, b) => compareText(a.sprite, b.sprite)) };
}

/** Ties go to the first id, so that the answer does not depend on the order of edits. No atlas is empty. */
async function lowest(shapes: LayeredMap<SpriteShape>, score: (shape: SpriteShape) => number): Promise<Entry> {
  let [best]: Iterable<Entry> = shapes;
  await forEachSliced(shapes, (entry) => {
    const lead = score(best[1]) - score(entry[1]);
    if (lead > 0 || (lead === 0 && entry[0] < best[0])) best = entry;
  });
  return best;
}

function describe([id, { width, height }]: Entry): string {
  return `The sprite ${id} (${width}×${height})`;
}
