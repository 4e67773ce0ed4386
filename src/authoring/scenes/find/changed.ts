import { isBlockEntity } from '../../../assets/block-entities/looks.ts';
import { type BlockInState, blockCatalogOf } from '../../../assets/models/block-catalog.ts';
import { TINT_INDEXES, tintOf } from '../../../assets/models/block-tints.ts';
import { blocksUsing, itemFiles } from '../../../assets/models/users.ts';
import { soundsListener } from '../../../assets/sounds/listener.ts';
import { BLOCKS, blockByName, blockOf } from '../../../core/blocks/registry.ts';
import { stateOf } from '../../../core/blocks/state-names.ts';
import { type Id, namespaceOf } from '../../../core/identifier.ts';
import { stackOf } from '../../../core/item-stack.ts';
import { forEachSliced } from '../../../core/time-slice.ts';
import { nameIn } from '../../../core/version-rules.ts';
import { filesChangedBy } from '../../inspection/galleries.ts';
import { filesOfSkin } from '../framing.ts';
import { builtInSubject } from './built-in.ts';
import { type Entry, entriesOf } from './entries.ts';
import { looksOf } from './looks.ts';
import { screenFiles } from './screens.ts';
import type { SceneSources } from './sources.ts';
import { entriesIn } from './words.ts';
import { wornSubject } from './worn.ts';

/** Those whose models use one of the files, that code draws with one, or that one tints. */
export async function blocksChangedBy(sources: SceneSources, files: ReadonlySet<Id>): Promise<BlockInState[]> {
  const { assets, entities } = sources;
  const found = new Map((await blocksUsing(assets, files)).map((each) => [each.block, each]));
  const catalog = await blockCatalogOf(assets);
  function add(state: number): void {
    const { name, firstState } = blockOf(state);
    if (!found.has(name) && catalog.has(name)) found.set(name, { block: name, state: state - firstState });
  }
  for (const { defaultState } of BLOCKS.filter((block) => isBlockEntity(block.defaultState))) {
    const skins = entities.blockPieces(defaultState).flatMap(({ skin }) => filesOfSkin(skin, assets.atlases));
    if (skins.some((file) => files.has(file))) add(defaultState);
  }
  const drawn = [
    ...looksOf(sources).filter((look) => look.files.some((file) => files.has(file))),
    ...[...files].flatMap((file) => builtInSubject(file) ?? []),
  ];
  for (const each of drawn) if ('blocks' in each) add(stateOf(each.blocks[each.blocks.length - 1].state));
  for (const [block, index] of TINT_INDEXES) {
    const state = blockByName(block)?.defaultState;
    if (state !== undefined && files.has(`minecraft:textures/colormap/${tintOf(state, index)?.source}.png`)) add(state);
  }
  return [...found.values()];
}

/** Each with one of the files: a texture, or else the last, since its definition comes first and names no one look. */
export async function itemsChangedBy({ assets, entities }: SceneSources, files: ReadonlySet<Id>): Promise<Map<Id, Id>> {
  const found = new Map<Id, Id>();
  await forEachSliced(itemFiles(assets), ([id, used]) => {
    const packed = assets.items.definitions.get(nameIn(assets.resourceFormat, id))?.packed ?? '';
    // Code draws a special model, and before 1.21.4 no definition says so.
    const displays = /"(special|legacy)"/.test(packed) ? (['thirdperson_righthand'] as const) : [];
    const skins = displays
      .flatMap((display) => entities.itemPieces(stackOf(id), display))
      .flatMap(({ skin }) => filesOfSkin(skin, assets.atlases));
    const tints = packed.includes('"grass"') ? ['minecraft:textures/colormap/grass.png'] : [];
    const changed = [...used, ...skins, ...tints].filter((file) => files.has(file));
    if (changed.length > 0) found.set(id, changed.find((file) => file.endsWith('.png')) ?? changed[changed.length - 1]);
  });
  return found;
}

/** Every entry on which a pack has an effect. */
export async function entriesChangedBy(sources: SceneSources, pack: string): Promise<Entry[]> {
  const { assets } = sources;
  const files = filesChangedBy(assets.snapshot, pack);
  const oneOf = (some: readonly Id[]): Id | undefined => some.find((file) => files.has(file));
  const events = assets.valueOf(soundsListener);
  const blocks = new Map((await blocksChangedBy(sources, files)).map(({ block, state }) => [block, state]));
  const shownBy = { item: await itemsChangedBy(sources, files), entity: new Map<Id, Id>(), screen: new Map<Id, Id>() };
  function note(kind: keyof typeof shownBy, id: Id, file: Id | undefined): void {
    if (file && !shownBy[kind].has(id)) shownBy[kind].set(id, file);
  }
  for (const look of looksOf(sources)) if ('type' in look) note('entity', look.type, oneOf(look.files));
  for (const file of [...files].filter((each) => /:(textures\/(trims|palettes)|(models\/)?equipment)\//.test(each))) {
    const worn = wornSubject(sources, file);
    if (worn?.kind === 'entity') note('entity', worn.type, file);
  }
  for (const painted of await screenFiles(sources)) note('screen', painted.screen, oneOf(painted.files));
  const defined = new Set<Id>();
  for (const file of [...files].filter((each) => each.endsWith(':sounds.json'))) {
    const copy = assets.snapshot.stack(file).find((each) => each.pack === pack);
    for (const [name] of await entriesIn(sources, copy)) defined.add(`${namespaceOf(file)}:${name}`);
  }
  return (await entriesOf(sources)).flatMap((entry) => {
    const { kind, id } = entry;
    if (kind === 'file') return files.has(id) ? entry : [];
    if (kind === 'block') return blocks.has(id) ? { ...entry, state: blocks.get(id) } : [];
    if (kind !== 'sound') return shownBy[kind].has(id) ? { ...entry, file: shownBy[kind].get(id) } : [];
    return defined.has(id) || oneOf(events.get(id)?.entries.flatMap(({ file }) => file?.id ?? []) ?? []) ? entry : [];
  });
}
