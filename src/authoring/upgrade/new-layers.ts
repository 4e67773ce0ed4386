import { PngWriter } from '../../formats/png/write-png.ts';
import type { Draft } from './draft.ts';
import { moveOf } from './renames.ts';

/** Larger than any mip level's step, so that it lowers no atlas's. */
const SIDE = 64;

/** Where the game has split a part of a texture off into an overlay, its own would be drawn over the pack's whole one. */
export function clearNewOverlays(draft: Draft): void {
  const { from, to } = draft;
  const known = new Set(Array.from(from.ids, (file) => (file.endsWith('.png') && moveOf(draft, file)?.file) || file));
  for (const file of draft.ids(/:textures\/(item|entity\/equipment)\/.*\.png$/)) {
    const overlay = file.replace(/\.png$/, '_overlay.png');
    if (!known.has(file) || known.has(overlay) || !to.ids.has(overlay) || draft.has(overlay)) continue;
    const clear = new PngWriter().add({ width: SIDE, height: SIDE, pixels: new Uint32Array(SIDE ** 2) }).finish();
    draft.add(
      overlay,
      async () => clear,
      'added',
      "it is clear, so that the game's new overlay does not cover the pack's texture",
    );
  }
}
