import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import { remember } from '../../browser/net/remembered.ts';
import { messageOf } from '../../core/problem.ts';
import { bytesOf } from '../../formats/image.ts';
import type { Parts } from './feature.ts';

const KEY = 'skin';
const SIDE = 64;

/** The skin file that the user dropped. This browser keeps it, and nobody else sees it. */
export interface OwnSkin {
  get(): PlainTexture | undefined;
  take(file: File): Promise<void>;
}

/** It is stored as its texels, a character for each byte, so that a start needs no decoder. */
function textureOf(stored: string | undefined): PlainTexture | undefined {
  if (stored?.length !== 4 * SIDE ** 2) return undefined;
  const pixels = new Uint32Array(Uint8Array.from(stored, (byte) => byte.charCodeAt(0)).buffer);
  return { image: { width: SIDE, height: SIDE, pixels }, blur: false, clamp: false };
}

export function keepOwnSkin({ notifier, view: { play } }: Parts<'notifier' | 'view'>): OwnSkin {
  const { translate } = notifier;
  let skin = textureOf(remember(KEY));

  async function forget(): Promise<void> {
    skin = textureOf(remember(KEY, ''));
  }

  async function take(file: File): Promise<void> {
    try {
      const { image, model } = await (await import('./read-skin.ts')).readSkin(file, translate);
      skin = textureOf(remember(KEY, String.fromCharCode(...bytesOf(image.pixels))));
      await play.command(`/skin ${model}`);
      notifier.toast({
        kind: 'success',
        subject: KEY,
        title: translate('restitch.skin.worn', file.name),
        detail: translate(`restitch.skin.worn.${model}`),
        actions: [{ label: translate('restitch.skin.forget'), run: forget }],
      });
    } catch (error) {
      notifier.toast({ kind: 'error', title: translate('restitch.skin.refused', file.name), detail: messageOf(error) });
    }
  }

  play.on('default_skin', forget);
  return { get: () => skin, take };
}
