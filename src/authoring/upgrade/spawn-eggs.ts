import { type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { bytesOf, type RgbaImage } from '../../formats/image.ts';
import { decodePng } from '../../formats/png/png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import type { Draft } from './draft.ts';
import { unlessFaulty } from './game-assets.ts';
import { objectOf, objectsIn } from './json.ts';

const LAYERS: readonly Id[] = ['', '_overlay'].map((ending) => `minecraft:textures/item/spawn_egg${ending}.png`);

/** Each layer times its colour, one over the other, at the size of the larger. All are square. */
function tinted(layers: readonly RgbaImage[], colors: readonly number[]): RgbaImage {
  const side = Math.max(...layers.map(({ width }) => width));
  const pixels = new Uint32Array(side * side);
  const out = bytesOf(pixels);
  for (const [index, { width, pixels: texels }] of layers.entries()) {
    const scaled = (at: number): number => Math.floor((at * width) / side);
    for (let at = 0; at < pixels.length; at++) {
      const texel = texels[scaled(Math.floor(at / side)) * width + scaled(at % side)];
      const [over, under] = [(texel >>> 24) / 255, out[4 * at + 3] / 255];
      const alpha = over + under * (1 - over);
      for (let channel = 0; channel < 3 && over > 0; channel++) {
        const value = (((texel >> (8 * channel)) & 255) * ((colors[index] >> (16 - 8 * channel)) & 255)) / 255;
        out[4 * at + channel] = Math.round((value * over + out[4 * at + channel] * under * (1 - over)) / alpha);
      }
      out[4 * at + 3] = Math.round(255 * alpha);
    }
  }
  return { width: side, height: side, pixels };
}

/** Since 1.21.5 each egg has a texture. Only 1.21.4's files tell the colours, so an older pack's eggs are left to a painter. */
export async function paintSpawnEggs(draft: Draft): Promise<void> {
  const { from, to } = draft;
  if (!from.rules.itemDefinitions || !from.ids.has(LAYERS[0]) || to.ids.has(LAYERS[0])) return;
  if (!LAYERS.some((file) => draft.isOwn(file))) return;
  const layers: RgbaImage[] = [];
  for (const file of LAYERS) {
    const bytes = draft.has(file) ? await draft.read(file) : (await from.read([file]))[0];
    const image = unlessFaulty(
      () => decodePng(bytes),
      (fault) => draft.reportUnread(file, fault.toFault()),
    );
    if (!image || image.width !== image.height) return;
    layers.push(image);
  }
  for (const file of [...from.ids].filter((each) => /^minecraft:items\/\w+_spawn_egg\.json$/.test(each))) {
    const colors = objectsIn(objectOf(from.json(file)?.model)?.tints).map(({ value }) => Number(value));
    const texture = `minecraft:textures/item/${pathOf(idOfFile(file, 'items', '.json'))}.png`;
    if (colors.length !== LAYERS.length || !to.ids.has(texture) || draft.has(texture)) continue;
    if (sliceIsSpent()) await nextSlice();
    const png = new PngWriter().add(tinted(layers, colors)).finish();
    draft.add(texture, async () => png, 'added', 'each spawn egg has a texture of its own now', LAYERS[0]);
  }
  for (const file of LAYERS)
    if (!draft.needed.has(file)) draft.remove(file, 'each spawn egg has a texture of its own now');
}
