import { type Id, idOfFile } from '../../core/identifier.ts';
import { decodePng } from '../../formats/png/png.ts';
import type { Draft } from './draft.ts';
import { unlessFaulty } from './game-assets.ts';
import { objectOf } from './json.ts';
import { chainOf, shaperOf, textureFile, traceIn } from './models.ts';

const LAYERS = ['layer0', 'layer1', 'layer2', 'layer3', 'layer4'];

/** Of the pack's own images. A broken one is `check`'s to report. */
async function isTranslucent(draft: Draft, sprite: Id | undefined): Promise<boolean> {
  if (!sprite || !draft.has(textureFile(sprite))) return false;
  const bytes = await draft.read(textureFile(sprite));
  const image = unlessFaulty(
    () => decodePng(bytes),
    () => {},
  );
  return !!image?.pixels.some((pixel) => pixel >>> 24 > 0 && pixel >>> 24 < 255);
}

/** Now that texels decide, a translucent layer is drawn last, and so over the opaque ones that used to cover it. */
export async function keepLayerOrder(draft: Draft): Promise<void> {
  if (!draft.gains('layerFromTexels')) return;
  for (const [file, json] of draft.jsonIn('models')) {
    const textures = objectOf(json.textures) ?? {};
    if (!LAYERS.slice(1).some((name) => name in textures)) continue;
    const chain = chainOf(draft, draft.to, idOfFile(file, 'models', '.json'));
    if (shaperOf(chain)) continue;
    const sprites = LAYERS.map((name) => traceIn(chain, name).sprite);
    const blends = await Promise.all(sprites.map((sprite) => isTranslucent(draft, sprite)));
    for (const [at, name] of LAYERS.entries()) {
      const written = textures[name];
      if (typeof written !== 'string' || written.startsWith('#') || blends[at]) continue;
      if (!blends.slice(0, at).includes(true)) continue;
      textures[name] = { sprite: written, force_translucent: true };
      draft.edited(file, 'a layer must blend, to stay above a translucent one');
    }
  }
}
