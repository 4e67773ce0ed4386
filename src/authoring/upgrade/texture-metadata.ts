import type { Id } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { objectOf } from './json.ts';
import { moveOf } from './renames.ts';

/** They say how an image is used, and not what is in it, so the game's hold for a pack's image too. */
const SECTIONS = ['gui', 'texture'];

/** A texture never takes the `.mcmeta` of the one that it replaces, so it needs what the game's has gained. */
export function portTextureMetadata(draft: Draft): void {
  const { from, to } = draft;
  const formerly = new Map<Id, Id>();
  for (const file of from.ids) {
    const image = file.endsWith('.png.mcmeta') && file.slice(0, -'.mcmeta'.length);
    if (image) formerly.set(`${moveOf(draft, image)?.file ?? image}.mcmeta`, file);
  }
  for (const file of draft.ids(/:textures\/.*\.png$/).map((image) => `${image}.mcmeta`)) {
    for (const name of SECTIONS) {
      const [now, before, own] = [to.json(file), from.json(formerly.get(file) ?? file), draft.json(file)].map(
        (json) => objectOf(json?.[name]) ?? {},
      );
      const gained = Object.entries(now).filter(([key]) => !(key in before || key in own));
      const json = gained.length > 0 && draft.editable(file, `the game's own has gained "${name}" settings`);
      if (json) json[name] = { ...own, ...Object.fromEntries(gained) };
    }
  }
  if (!draft.gains('strictAnimations')) return;
  for (const [file, { animation }] of draft.jsonIn('textures')) {
    const fields = objectOf(animation);
    if (!Array.isArray(fields?.frames) || fields.frames.length > 1) continue;
    fields.frames = [0, 0];
    draft.edited(file, 'an animation must have two frames now');
  }
}
