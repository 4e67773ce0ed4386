import { fileIdOf, type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { pathInPack } from './game-assets.ts';
import { type Fields, idIn, listOf, objectOf, objectsIn, valuesOf } from './json.ts';
import { modelFieldOf, nodesOf, variantsOf } from './models.ts';
import { moveOf, newPlaceOf } from './renames.ts';

/** How an id stands for a file. A sprite is found through an atlas, which takes only some folders. */
const KINDS = {
  model: ['models', '.json'],
  sprite: ['textures', '.png'],
  texture: ['textures', '.png'],
  image: ['textures', ''],
  sound: ['sounds', '.ogg'],
} as const;

/** A place in JSON that may hold an id. */
type Reference = readonly [owner: object, key: string | number, kind: keyof typeof KINDS];

const everyIn = (owner: unknown, kind: Reference[2]): Reference[] =>
  typeof owner === 'object' && owner ? Object.keys(owner).map((key) => [owner, key, kind]) : [];

const FINDERS: Readonly<Record<string, (json: Fields) => Reference[]>> = {
  models: (model) => [
    [model, 'parent', 'model'],
    ...everyIn(model.textures, 'sprite'),
    ...objectsIn(valuesOf(model.textures)).map((texture): Reference => [texture, 'sprite', 'sprite']),
    ...objectsIn(model.overrides).map((override): Reference => [override, 'model', 'model']),
  ],
  blockstates: (json) => variantsOf(json).map((variant) => [variant, 'model', 'model']),
  items: ({ model }) => nodesOf(model).map((node) => [node, modelFieldOf(node), 'model']),
  atlases: ({ sources }) =>
    objectsIn(sources).flatMap((source) => [[source, 'resource', 'texture'], ...everyIn(source.textures, 'texture')]),
  font: ({ providers }) => objectsIn(providers).map((provider) => [provider, 'file', 'image']),
  'sounds.json': (events) =>
    objectsIn(valuesOf(events)).flatMap(({ sounds }) => [
      ...everyIn(listOf(sounds), 'sound'),
      ...objectsIn(sounds).flatMap((sound): Reference[] => (sound.type === 'event' ? [] : [[sound, 'name', 'sound']])),
    ]),
};

const folderOf = (file: Id): string => pathOf(file).split('/')[1];

/** Points each id at what it meant before. What the new version lacks is copied from the old. */
export function rewriteReferences(draft: Draft): void {
  const queue = draft.ids();
  for (const file of queue) {
    const [json, kindOfFile] = [draft.json(file), pathOf(file).split('/')[0]];
    for (const [owner, key, kind] of json && Object.hasOwn(FINDERS, kindOfFile) ? FINDERS[kindOfFile](json) : []) {
      const written = (owner as Fields)[key];
      const id = idIn(written);
      if (!id) continue;
      const [folder, ending] = KINDS[kind];
      const named = fileIdOf(id, folder, ending);
      const now = follow(draft, named, kind, file, queue);
      if (now === named) {
        draft.needed.add(named);
        continue;
      }
      const renamed = idOfFile(now, folder, ending);
      (owner as Fields)[key] = String(written).includes(':') ? renamed : renamed.replace(/^minecraft:/, '');
      draft.edited(file, 'it names a file that has moved');
    }
  }
}

function follow(draft: Draft, file: Id, kind: Reference[2], user: Id, queue: Id[]): Id {
  const { from, to } = draft;
  const place = newPlaceOf(draft, file);
  const isTaken = !!place && draft.has(place) && draft.has(file);
  if (place && !isTaken && (kind !== 'sprite' || folderOf(place) === folderOf(file))) return place;
  if (draft.has(file)) return file;
  if (kind === 'sound' && moveOf(draft, file)) {
    draft.warn(
      user,
      'upgrade/retired',
      `The game no longer has ${pathInPack(file)}. Name another sound, or add the file.`,
    );
  }
  const isRelaid = moveOf(draft, file)?.layout !== undefined;
  if (!from.ids.has(file) || (to.ids.has(file) && !isRelaid)) return file;

  const model = from.json(file);
  const parent = idIn(model?.parent);
  if (model && parent && Object.keys(model).length === 1) {
    return follow(draft, fileIdOf(parent, ...KINDS.model), kind, user, queue);
  }
  const copy = to.ids.has(file) ? file.replace(/\.\w+$/, '_old$&') : file;
  if (!draft.has(copy)) queue.push(copyFromGame(draft, file, copy, user));
  return copy;
}

function copyFromGame(draft: Draft, file: Id, copy: Id, user: Id): Id {
  const { from, to } = draft;
  const reason = `the pack uses it, and only ${from.version.id} has it`;
  const { overrides, ...model } = structuredClone(objectOf(from.json(file)) ?? {});
  const metadata = from.json(`${file}.mcmeta`);
  if (from.json(file)) draft.addJson(copy, model, reason, 'copied');
  else draft.add(copy, async () => (await from.read([file]))[0], 'copied', reason);
  if (metadata) draft.addJson(`${copy}.mcmeta`, structuredClone(metadata), reason, 'copied');
  draft.needed.add(copy);
  const message = `${pathInPack(user)} uses this file of the game's, which ${to.version.id} lacks, so it was copied from ${from.version.id}. Replace it with your own before you publish the pack.`;
  draft.warn(copy, 'upgrade/copied', message);
  return copy;
}
