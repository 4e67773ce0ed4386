import { fileIdOf, type Id, idOfFile } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { type Fields, idIn, listOf, objectOf, objectsIn, typeOf } from './json.ts';
import { textureFile } from './models.ts';
import { moveWithCompanions, newPlaceOf } from './renames.ts';

const FOLDER = 'textures/palettes';
const TRIMS_ATLAS = 'minecraft:atlases/armor_trims.json';
const REASON = `palettes are read from ${FOLDER} now`;

const permutationsIn = (atlas: Fields | undefined): Fields[] =>
  objectsIn(atlas?.sources).filter((source) => typeOf(source) === 'paletted_permutations');

/** Takes the atlases' palettes to their own folder, and tells each worn trim which palette it is painted in. */
export function portPalettes(draft: Draft): void {
  if (!draft.gains('paletteFolder')) return;
  for (const [file, atlas] of draft.jsonIn('atlases')) {
    for (const source of permutationsIn(atlas)) {
      const permutations = objectOf(source.permutations) ?? {};
      portPalette(draft, file, source, 'palette_key');
      for (const suffix of Object.keys(permutations)) portPalette(draft, file, permutations, suffix);
    }
  }

  const keys = new Map(
    permutationsIn(draft.json(TRIMS_ATLAS)).flatMap(({ textures, palette_key }) =>
      listOf(textures).map((texture) => [textureFile(idIn(texture) ?? ''), palette_key]),
    ),
  );
  for (const file of draft.ids(/:textures\/trims\/entity\/.+\.png$/)) {
    if (draft.json(`${file}.mcmeta`)?.palette) continue;
    const metadata = draft.editable(`${file}.mcmeta`, 'a trim names its own palette now');
    if (metadata) metadata.palette = { base_palette: keys.get(file) ?? 'trim_base' };
  }
  if (!draft.to.ids.has(TRIMS_ATLAS)) draft.remove(TRIMS_ATLAS, 'worn trims have no atlas now');
}

function portPalette(draft: Draft, atlas: Id, owner: Fields, key: string): void {
  const id = idIn(owner[key]);
  if (!id) return;
  const file = textureFile(id);
  const place = newPlaceOf(draft, file);
  if (place?.includes(`:${FOLDER}/`)) {
    owner[key] = idOfFile(place, FOLDER, '.png');
    draft.edited(atlas, REASON);
    return;
  }
  const target = fileIdOf(id, FOLDER, '.png');
  // Any texture could serve as a palette, and one in an atlas's folder may be a sprite too.
  if (draft.from.ids.has(file) || /:textures\/(block|item)\//.test(file)) draft.needed.add(file);
  if (draft.has(file)) moveWithCompanions(draft, file, target, REASON);
  else if (draft.from.ids.has(file) && !draft.has(target)) {
    draft.add(target, async () => (await draft.from.read([file]))[0], 'copied', REASON, file);
  }
}
