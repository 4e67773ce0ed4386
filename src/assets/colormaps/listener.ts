import type { BuiltInFile } from '../../core/built-in.ts';
import { ContentError } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { signed } from '../../formats/image.ts';
import { decodeImages, expectedLocation, isPngOnly } from '../image/decode-images.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import type { Colormap, ColormapName } from './colormap.ts';

const FALLBACKS: Readonly<Record<ColormapName, number>> = { grass: 0xff00ff, foliage: 0x48b518, dry_foliage: 0x5c3c32 };
const TINTED = {
  grass: { ground: 'grass_block', plant: 'short_grass' },
  foliage: { ground: 'dirt', plant: 'oak_leaves' },
  dry_foliage: { ground: 'sandstone', plant: 'leaf_litter[segment_amount=4]' },
};
/** No climate reads further than this. */
const USED_PIXELS = 256 * 256;

export const colormapListeners: Readonly<Record<ColormapName, AssetListener<Colormap, typeof imageTasks>>> = {
  grass: colormapListener('grass'),
  foliage: colormapListener('foliage'),
  dry_foliage: colormapListener('dry_foliage'),
};

/** As in the game, a colormap that is absent or does not decode fails the reload. */
function colormapListener(name: ColormapName): AssetListener<Colormap, typeof imageTasks> {
  const id: BuiltInFile = `minecraft:textures/colormap/${name}.png`;
  return {
    name: `${name.replace('_', ' ')} colormap`,
    claims: [{ files: id }],
    scene: () => ({ kind: 'biomes', name, ...TINTED[name] }),
    prepare(context) {
      const isRead = name !== 'dry_foliage' || rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat).dryFoliage;
      return context.memo<Colormap>('colormap', [isRead, isPngOnly(context)], async (reader) => {
        if (!isRead) return { colors: new Uint32Array(), fallback: FALLBACKS[name] };
        const file = reader.get(id);
        const [decoded] = await decodeImages(context, [file && [file]]);
        if (!file || !decoded) {
          const message = `No pack provides ${id}, which the game needs. Add it, or remove the filter that hides it.`;
          throw new ContentError(expectedLocation(id), { code: 'colormap/missing', message });
        }
        if (decoded.fault) throw new ContentError(file, decoded.fault);
        const { buffer } = signed(decoded.image.pixels.subarray(0, USED_PIXELS)).map(toRgb);
        return { colors: new Uint32Array(buffer), fallback: FALLBACKS[name] };
      });
    },
  };
}

function toRgb(pixel: number): number {
  return ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
}
