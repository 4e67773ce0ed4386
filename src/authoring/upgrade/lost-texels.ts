import { type Id, idOfFile } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { decodePng } from '../../formats/png/png.ts';
import type { Draft } from './draft.ts';
import { type GameAssets, unlessFaulty } from './game-assets.ts';
import { numbersIn, textOf } from './json.ts';
import { chainOf, facesOf, shaperOf, textureFile, traceIn } from './models.ts';

/** Of the grid that UVs count in. */
const SIDE = 16;

/** For each of the pack's textures, the cells that a version's block models show. */
async function shownBy(draft: Draft, game: GameAssets, unstated: readonly number[]): Promise<Map<Id, Uint8Array>> {
  const shown = new Map<Id, Uint8Array>();
  const models = [...game.ids].filter((file) => file.includes(':models/block/'));
  await forEachSliced(models, (model) => {
    const chain = chainOf(draft, game, idOfFile(model, 'models', '.json'));
    for (const { texture, uv } of facesOf(shaperOf(chain)?.json)) {
      const file = textureFile(traceIn(chain, textOf(texture)).sprite ?? '');
      if (!draft.isOwn(file)) continue;
      const cells = shown.get(file) ?? new Uint8Array(SIDE ** 2);
      shown.set(file, cells);
      const [u0, v0, u1, v1] = (numbersIn(uv, 4) ?? unstated).map((edge) => Math.max(0, Math.min(edge, SIDE)));
      const [left, right] = [Math.floor(Math.min(u0, u1)), Math.ceil(Math.max(u0, u1))];
      for (let row = Math.floor(Math.min(v0, v1)); row < Math.max(v0, v1); row++) {
        cells.fill(1, row * SIDE + left, row * SIDE + right);
      }
    }
  });
  return shown;
}

/** In an image's first frame. A broken image is `check`'s to report. */
function paintedCells(png: Uint8Array): Set<number> {
  const cells = new Set<number>();
  const { width = 0, pixels = [] } =
    unlessFaulty(
      () => decodePng(png),
      () => {},
    ) ?? {};
  const scaled = (at: number): number => Math.floor((at * SIDE) / width);
  for (let at = 0; at < width ** 2; at++) {
    if (pixels[at] >>> 24 > 0) cells.add(scaled(Math.floor(at / width)) * SIDE + scaled(at % width));
  }
  return cells;
}

/** The game has trimmed some models to its own art, as a torch's. That cuts off a pack's art that is wider. */
export async function listLostTexels(draft: Draft): Promise<void> {
  const { from, to } = draft;
  // In doubt nothing is lost.
  const [old, now] = await Promise.all([shownBy(draft, from, [0, 0, 0, 0]), shownBy(draft, to, [0, 0, SIDE, SIDE])]);
  for (const [file, before] of old) {
    const after = now.get(file);
    const lost = [...before.keys()].filter((cell) => before[cell] && after?.[cell] === 0);
    if (lost.length === 0 || !from.ids.has(file)) continue;
    const [own, games] = [await draft.read(file), ...(await from.read([file]))].map(paintedCells);
    if (!lost.some((cell) => own.has(cell) && !games.has(cell))) continue;
    const message = "The game's block model no longer shows all that is painted here. Repaint it, or add a model.";
    draft.warn(file, 'upgrade/repaint', message);
  }
}
