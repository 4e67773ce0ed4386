import { fileIdOf } from '../../core/identifier.ts';
import type { TextPicture } from '../../core/text/runs.ts';
import { ATLAS_IDS, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import type { Cut, Glyph } from './glyph.ts';

export const PICTURE_SIDE = 8;
const USUAL_SKIN = 'minecraft:entity/player/wide/steve';
const WHOLE = [0, 0, 0, 1, 1, 1, 1, 0];

/** A sprite or a player's face as one glyph. */
export function pictureGlyph(picture: TextPicture): Glyph {
  return { advance: PICTURE_SIDE, offset: 1, cuts: cutsOf(picture) };
}

function cutsOf(picture: TextPicture): Cut[] {
  if ('sprite' in picture) {
    const atlas = ATLAS_IDS.find((id) => id === picture.atlas);
    return [
      { skin: { atlas: atlas ?? BLOCKS_ATLAS, sprite: atlas ? picture.sprite : 'minecraft:missingno' }, uvs: WHOLE },
    ];
  }
  const skin = { file: fileIdOf(picture.skin ?? USUAL_SKIN, 'textures', '.png') };
  const faceAt = (u: number): Cut => ({ skin, uvs: WHOLE.map((share, at) => ((at % 2 ? 8 : u) + 8 * share) / 64) });
  return picture.hat ? [faceAt(8), faceAt(40)] : [faceAt(8)];
}
