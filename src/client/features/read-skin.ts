import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { isSkinSize, type PlayerSkin, playerSkinOf } from '../../assets/entities/player-skin.ts';
import { decodePng, initPng, pngSize } from '../../formats/png/png.ts';
import type { Translate } from '../../ui/notifier.ts';

/** Throws if the file is no PNG, or none of a skin's size. */
export async function readSkin(file: File, translate: Translate): Promise<PlayerSkin> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const size = pngSize(bytes);
  if (!isSkinSize(size)) throw new Error(translate('restitch.skin.wrong_size', size.width, size.height));
  await initPng(pngWasm);
  return playerSkinOf(decodePng(bytes));
}
