import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { type Fields, idIn, listOf, objectsIn, typeOf } from './json.ts';
import { chainOf, modelsOf, spritesOf, textureFile, variantsOf } from './models.ts';

const [BLOCKS, ITEMS] = ['blocks', 'items'].map((name) => `minecraft:atlases/${name}.json`);
const REASON = 'items have an atlas of their own now, which a model cannot mix with that of blocks';

const isItemSprite = (sprite: unknown): boolean => /^[^:]+:(item|trims\/items)\//.test(idIn(sprite) ?? '');

function makesItemSprites(source: Fields): boolean {
  const { prefix, sprite, resource, textures, regions } = source;
  const made = [
    prefix,
    sprite ?? (regions ? undefined : resource),
    ...listOf(textures),
    ...objectsIn(regions).map((each) => each.sprite),
  ];
  const named = made.filter((each) => each !== undefined);
  return named.length > 0 && named.every(isItemSprite);
}

function addSources(draft: Draft, atlas: Id, sources: readonly Fields[]): void {
  const json = sources.length > 0 && draft.editable(atlas, REASON);
  if (json) json.sources = [...listOf(json.sources), ...sources];
}

/** From 1.21.11 a block draws from the blocks atlas alone, and an item's model from one of the two. */
export function splitAtlases(draft: Draft): void {
  if (!draft.gains('itemsAtlas')) return;
  const blocks = draft.json(BLOCKS);
  const moving = objectsIn(blocks?.sources).filter(makesItemSprites);
  if (blocks && moving.length > 0) {
    blocks.sources = listOf(blocks.sources).filter((source) => !moving.includes(source as Fields));
    draft.edited(BLOCKS, REASON);
    addSources(draft, ITEMS, moving);
  }

  const everyJson = (folder: string): Fields[] =>
    [...new Set([...draft.to.ids, ...draft.ids()])]
      .filter((file) => pathOf(file).startsWith(`${folder}/`))
      .flatMap((file) => objectsIn(draft.json(file) ?? draft.to.json(file)));
  if (draft.jsonIn('models').length === 0) return;
  const ofBlocks = new Set(
    everyJson('blockstates')
      .flatMap(variantsOf)
      .flatMap(({ model }) => idIn(model) ?? []),
  );
  const models = new Set([...ofBlocks, ...everyJson('items').flatMap(({ model }) => modelsOf(model))]);
  const aliases = new Map<Id, Id>();
  // A parent that is mended may leave a child with sprites of both.
  for (let mended = true; mended; ) {
    mended = [...models].filter((model) => unmix(draft, model, ofBlocks.has(model), aliases)).length > 0;
  }
  addSources(
    draft,
    BLOCKS,
    Array.from(aliases, ([sprite, resource]) => ({ type: 'single', resource, sprite })),
  );
}

/** Has a model take its item textures from the blocks atlas, under other names. False if nothing was changed. */
function unmix(draft: Draft, model: Id, isBlock: boolean, aliases: Map<Id, Id>): boolean {
  const chain = chainOf(draft, draft.to, model);
  const own = chain.links.find(({ file }) => draft.has(file));
  if (!own) return false;
  const hasFile = (sprite: Id): boolean => draft.has(textureFile(sprite)) || draft.to.ids.has(textureFile(sprite));
  const isMade = (sprite: Id): boolean =>
    [draft.json(ITEMS), draft.to.json(ITEMS)].some((atlas) =>
      objectsIn(atlas?.sources).some(
        (source) =>
          typeOf(source) !== 'directory' &&
          [source.sprite, ...listOf(source.textures), ...objectsIn(source.regions).map((each) => each.sprite)].some(
            (each) => sprite.startsWith(idIn(each) ?? '?'),
          ),
      ),
    );
  const sprites = spritesOf(chain);
  // The checker, which stands in for an absent texture, is among the blocks.
  const ofItems = sprites.flatMap(({ variable, sprite }) =>
    sprite && isItemSprite(sprite) && (hasFile(sprite) || isMade(sprite)) ? { variable, sprite } : [],
  );
  if (ofItems.length === 0 || (!isBlock && ofItems.length === sprites.length)) return false;
  if (!ofItems.every(({ sprite }) => hasFile(sprite))) {
    const message =
      'It draws sprites of both atlases, which now fails, and one of them is made by an atlas source. Make that one in the other atlas too, under another name.';
    draft.warn(own.file, 'upgrade/remodel', message);
    return false;
  }

  const [{ file, json }] = chain.links;
  if (!draft.has(file)) draft.addJson(file, structuredClone(json), REASON, 'copied');
  const edited = draft.editable(file, REASON) as Fields;
  for (const { variable, sprite } of ofItems) {
    const alias = `${namespaceOf(sprite)}:block/${pathOf(sprite)}`;
    aliases.set(alias, sprite);
    edited.textures = { ...Object(edited.textures), [variable]: alias };
  }
  return true;
}
