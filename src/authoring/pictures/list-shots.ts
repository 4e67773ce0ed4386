import { ENTITY_KINDS, isIn } from '../../assets/entities/table/table.ts';
import { DEFAULT_FONT } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { SCREENS } from '../../assets/gui/screens/screens.ts';
import { blockCatalogOf, describeState } from '../../assets/models/block-catalog.ts';
import type { Subject } from '../../assets/scene.ts';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import { blocksChangedBy, itemsChangedBy } from '../scenes/find/changed.ts';
import { entriesOf } from '../scenes/find/entries.ts';
import { lookDrawing } from '../scenes/find/looks.ts';
import { screenFiles } from '../scenes/find/screens.ts';
import type { SceneSources } from '../scenes/find/sources.ts';
import { wornSubject } from '../scenes/find/worn.ts';
import type { Shot } from './shot.ts';

/** Each item, followed by each look that custom model data gives it. */
function itemShots({ screenAssets }: SceneSources, ids: readonly Id[]): Shot[] {
  const variants = new Map<Id, string[]>();
  for (const { id, components } of screenAssets.items()) {
    const data = components['minecraft:custom_model_data'];
    if (data === undefined) continue;
    if (!variants.has(id)) variants.set(id, []);
    variants.get(id)?.push(`${id}[custom_model_data=${JSON.stringify(data)}]`);
  }
  return [...ids].sort().flatMap((item) => [item, ...(variants.get(item) ?? [])].map((id) => ({ kind: 'item', id })));
}

/** Every item, block, mob and screen. */
export async function listShots(sources: SceneSources): Promise<Shot[]> {
  const entries = await entriesOf(sources);
  const items = entries.filter(({ kind }) => kind === 'item').map(({ id }) => id);
  const others = entries.flatMap(({ kind, id }): Shot[] => {
    const isTooNew = kind === 'entity' && !isIn(sources.assets.resourceFormat, ENTITY_KINDS.get(id) ?? {});
    return kind === 'item' || kind === 'sound' || kind === 'file' || isTooNew ? [] : [{ kind, id }];
  });
  return [...itemShots(sources, items), ...others];
}

function entityShot(subject: Subject | undefined): Shot[] {
  if (subject?.kind !== 'entity') return [];
  const { type, data, equipment = {} } = subject;
  const fields = JSON.stringify({ ...Object(data), ...(Object.keys(equipment).length > 0 && { equipment }) });
  return [{ kind: 'entity', id: fields === '{}' ? type : type + fields }];
}

/** The glyphs of each font file among them, and for the default font every screen. */
function textShots({ assets }: SceneSources, files: ReadonlySet<Id>): Shot[] {
  const fonts = assets.valueOf(fontsListener);
  const ofDefault = new Set(fonts.get(DEFAULT_FONT)?.providers.map(({ provider }) => provider));
  return [...fonts].flatMap(([id, font]) => {
    const changed = [fileIdOf(id, 'font', '.json'), ...font.files].filter((file) => files.has(file));
    // The default font takes its glyphs from others, by reference.
    const isDefault = id === DEFAULT_FONT || font.providers.some(({ provider }) => ofDefault.has(provider));
    const screens = isDefault && changed.length > 0 ? SCREENS : [];
    return [
      ...changed.map((file): Shot => ({ kind: 'file', id: file })),
      ...screens.map(({ name, states }): Shot => ({ kind: 'screen', id: `${name}[${Object.keys(states)[0]}]` })),
    ];
  });
}

/** What draws one of some files, through parents too, each in a state or a variant that does. */
export async function shotsReachedBy(sources: SceneSources, files: ReadonlySet<Id>): Promise<Shot[]> {
  const catalog = await blockCatalogOf(sources.assets);
  const blocks = (await blocksChangedBy(sources, files)).flatMap(({ block, state }): Shot[] => {
    const known = catalog.get(block);
    return known ? [{ kind: 'block', id: describeState(known, state) }] : [];
  });
  const entities = [...files].flatMap((file) => {
    const isWorn = /:(textures\/(trims|palettes|entity\/equipment|models\/armor)|(models\/)?equipment)\//.test(file);
    return entityShot((isWorn ? wornSubject(sources, file) : undefined) ?? lookDrawing(sources, file));
  });
  const painted = await screenFiles(sources);
  const states = new Set(
    [...files].flatMap((file) => firstOfEach(painted.filter((each) => each.files.includes(file)))),
  );
  const screens = Array.from(states, ({ screen, state }): Shot => ({ kind: 'screen', id: `${screen}[${state}]` }));
  const all = [
    ...itemShots(sources, [...(await itemsChangedBy(sources, files)).keys()]),
    ...blocks,
    ...entities,
    ...screens,
    ...textShots(sources, files),
  ];
  return [...new Map(all.map((shot) => [`${shot.kind} ${shot.id}`, shot])).values()];
}

function firstOfEach<State extends { readonly screen: string }>(states: readonly State[]): State[] {
  return states.filter(({ screen }, at) => screen !== states[at - 1]?.screen);
}
