import { ENTITY_KINDS, isIn } from '../../../assets/entities/table/table.ts';
import { SCREENS, screenKind } from '../../../assets/gui/screens/screens.ts';
import { blockCatalogOf } from '../../../assets/models/block-catalog.ts';
import type { Subject } from '../../../assets/scene.ts';
import { soundsListener } from '../../../assets/sounds/listener.ts';
import { type Id, namespaceOf, pathOf } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { nameIn, todaysName } from '../../../core/version-rules.ts';
import { METADATA_SUFFIX } from '../../../resources/layer-index.ts';
import { blockSubject } from './blocks.ts';
import { findSubject } from './find-subject.ts';
import { itemSubject, itemUsing, plainStack } from './items.ts';
import { lookSubject, looksOf } from './looks.ts';
import { screenFiles, screenSubject } from './screens.ts';
import { once, type SceneSources } from './sources.ts';
import { eventSubject } from './words.ts';
import { wornSubject } from './worn.ts';

/** Something that can be searched for and shown. */
export interface Entry {
  readonly kind: 'block' | 'item' | 'entity' | 'screen' | 'sound' | 'file';
  readonly id: Id;
  /** In the chosen language. */
  readonly name?: string;
  /** A block's, counted from its first. */
  readonly state?: number;
  /** An item's, in place of the plain one. */
  readonly stack?: ItemStack;
  /** An item, an entity or a screen is shown in a look that draws this file. */
  readonly file?: Id;
}

/** The screens whose titles have keys of another name. */
const TITLES: Readonly<Record<string, string>> = {
  anvil: 'container.repair',
  generic_9x3: 'container.chest',
  generic_9x6: 'container.chestDouble',
  generic_3x3: 'container.dispenser',
  crafter_3x3: 'container.crafter',
  brewing_stand: 'container.brewing',
  enchantment: 'container.enchant',
  grindstone: 'container.grindstone_title',
  merchant: 'merchant.trades',
  shulker_box: 'container.shulkerBox',
  smithing: 'container.upgrade',
  pause: 'menu.game',
};

export const entriesOf = once(async ({ assets, surface: { lookup } }): Promise<readonly Entry[]> => {
  const { snapshot, resourceFormat } = assets;
  function named(kind: Entry['kind'], id: Id, ...prefixes: string[]): Entry {
    const key = `${namespaceOf(id)}.${pathOf(nameIn(resourceFormat, id)).replaceAll('/', '.')}`;
    return { kind, id, name: prefixes.map((prefix) => lookup(`${prefix}.${key}`)).find(Boolean) };
  }
  const events = assets.valueOf(soundsListener);
  const items = [...assets.items.definitions.keys()].flatMap((id) => todaysName(resourceFormat, id) ?? []);
  const entities = [...ENTITY_KINDS].filter(
    ([, { layers, before }]) => layers.length > 0 && isIn(resourceFormat, { before }),
  );
  const files = new Set(snapshot.packIds.flatMap((pack) => snapshot.idsOf(pack)));
  return [
    ...[...(await blockCatalogOf(assets)).keys()].map((id) => named('block', id, 'block')),
    ...items.map((id) => named('item', id, 'item', 'block')),
    ...[...entities.map(([id]) => id), 'minecraft:painting'].map((id) => named('entity', id, 'entity')),
    ...SCREENS.map(({ name: id }): Entry => {
      const keys = [TITLES[id] ?? `container.${id}`, `${id}.title`, `gui.${id}`];
      return { kind: 'screen', id, name: keys.map((key) => lookup(key)).find(Boolean) };
    }),
    ...events.ids().map((id): Entry => ({ kind: 'sound', id, name: lookup(events.get(id)?.subtitle ?? '') })),
    ...[...files]
      .filter((id) => !id.endsWith(METADATA_SUFFIX) && snapshot.get(id))
      .map((id): Entry => ({ kind: 'file', id })),
  ];
});

/** Undefined for what the packs do not have. */
export async function subjectOf(
  sources: SceneSources,
  { kind, id, state, stack, file }: Entry,
): Promise<Subject | undefined> {
  switch (kind) {
    case 'file':
      return sources.assets.snapshot.get(id) && findSubject(sources, id);
    case 'block':
      return blockSubject(sources.assets, id, state);
    case 'item':
      return (!stack && file && (await itemUsing(sources.assets, file, id))) || itemSubject(stack ?? plainStack(id));
    case 'entity': {
      const looks = looksOf(sources).filter((each) => 'type' in each && each.type === id);
      const drawing = looks.find(({ files }) => file && files.includes(file));
      const worn = file && !drawing && wornSubject(sources, file);
      if (worn) return worn;
      const look = drawing ?? looks.at(0);
      return look ? lookSubject(look) : { kind: 'entity', name: id, type: id };
    }
    case 'screen': {
      const painted = file ? await screenFiles(sources) : [];
      const painting = painted.find(({ screen, files }) => screen === id && file && files.includes(file));
      return screenSubject(id, painting?.state ?? Object.keys(screenKind(id).states)[0]);
    }
    case 'sound':
      return eventSubject(id);
  }
}
