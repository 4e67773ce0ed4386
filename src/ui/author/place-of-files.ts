import { ATLAS_IDS } from '../../assets/atlases/atlas.ts';
import type { Fonts } from '../../assets/fonts/font.ts';
import type { LoadedAssets } from '../../assets/inspection/loaded-assets.ts';
import { itemsUsing } from '../../assets/inspection/users.ts';
import type { SoundEvents } from '../../assets/sounds/events.ts';
import { type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import type { Place } from './gallery.ts';

interface Sources {
  readonly assets: LoadedAssets;
  readonly sounds: SoundEvents | undefined;
  readonly fonts: Fonts | undefined;
}

/** Where files that no block uses can be seen or heard. */
export async function placeOfFiles(
  files: ReadonlySet<Id>,
  { assets, sounds, fonts }: Sources,
): Promise<Place | undefined> {
  const [item] = await itemsUsing(assets, files);
  if (item) return { gallery: 'items', start: item };
  for (const atlas of ATLAS_IDS) {
    const sprite = [...assets.atlases[atlas].sprites.keys()].find((id) =>
      files.has(assets.fileOfSprite(atlas, id) ?? ''),
    );
    if (sprite) return { gallery: 'sprites', start: sprite };
  }
  const under = (start: string): Id[] => [...files].filter((file) => pathOf(file).startsWith(start));
  if (under('sounds').length > 0) {
    const start = sounds?.ids().find((id) => sounds.get(id)?.entries.some(({ file }) => file && files.has(file.id)));
    return { gallery: 'sounds', start };
  }
  if (under('font/').length + under('textures/font/').length === 0) return undefined;
  const start = under('font/')
    .map((file) => idOfFile(file, 'font', '.json'))
    .find((id) => fonts?.has(id));
  return { gallery: 'fonts', start };
}
