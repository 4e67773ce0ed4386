import { isFromBase } from '../../../assets/base-pack.ts';
import type { Id } from '../../../core/identifier.ts';
import { peekPng, pngSize } from '../../../formats/png/png.ts';
import { initPngInNode } from '../../../node/init-png.ts';
import { peekFile } from '../../../packs/unpack-file.ts';
import { orFault } from '../../../reload/read-json.ts';
import type { ResourceFile, Snapshot } from '../../../resources/snapshot.ts';

/** Past these, searching the base's models is quicker than decoding. */
const MOST = { files: 32, bytes: 2 ** 16, pixels: 2 ** 18 };

/**
 * Whether these are all textures that no model of the base can object to: each decodes, and has clear texels only if
 * the base's copy has some too.
 */
export async function areHarmlessRepaints(ids: readonly Id[], snapshot: Snapshot): Promise<boolean> {
  if (ids.length > MOST.files) return false;
  await initPngInNode();
  for (const id of ids) {
    const own = snapshot.get(id);
    const alpha = own && id.endsWith('.png') && !own.metadata ? await alphaOf(own, snapshot) : undefined;
    if (alpha === 'opaque') continue;
    const base = alpha && snapshot.stack(id).findLast(isFromBase);
    if (!base || base.metadata || (await alphaOf(base, snapshot)) !== 'clear') return false;
  }
  return true;
}

async function alphaOf(file: ResourceFile, snapshot: Snapshot): Promise<'opaque' | 'clear' | undefined> {
  if (file.size > MOST.bytes) return undefined;
  const [raw] = await snapshot.read([file]);
  const image = orFault(() => {
    const bytes = peekFile(raw);
    const { width, height } = pngSize(bytes);
    return width * height <= MOST.pixels ? peekPng(bytes) : undefined;
  });
  if (!image || 'fault' in image) return undefined;
  return image.pixels.every((texel) => texel >>> 24 === 255) ? 'opaque' : 'clear';
}
