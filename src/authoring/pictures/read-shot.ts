import { stackIn } from '../../assets/displays/fields.ts';
import { ENTITY_KINDS, isIn } from '../../assets/entities/table/table.ts';
import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import { screenKind } from '../../assets/gui/screens/screens.ts';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import type { Subject } from '../../assets/scene.ts';
import { withValue } from '../../core/blocks/registry.ts';
import { parseState, type StatePattern, stateName } from '../../core/blocks/state-names.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import { isItem } from '../../core/items.ts';
import { isJsonObject } from '../../core/json.ts';
import { withBooleanFlags } from '../../core/text/component.ts';
import { nameIn } from '../../core/version-rules.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { subjectOf } from '../scenes/find/entries.ts';
import type { SceneSources } from '../scenes/find/sources.ts';
import { readScreen, type ScreenOptions } from '../scenes/read-screen.ts';
import type { SubjectOf } from '../scenes/settings-of-things.ts';
import { fileNamed, partsOf } from './shot.ts';

// Each of these throws with the cause.

export interface ShotSources extends SceneSources {
  /** Reads an item as `/give` does. */
  readStack(text: string): ItemStack;
  readonly entityTypes: ReadonlySet<Id>;
}

const STEPS: Readonly<Record<string, Vec3>> = {
  north: [0, 0, -1],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  east: [1, 0, 0],
};

function idIn(name: string): Id {
  const id = parseId(name);
  if (!id) throw new Error(`'${name}' is no id: only a to z, digits and _ - . / may follow the namespace.`);
  return id;
}

function dataIn(text: string): Readonly<Record<string, Json>> | undefined {
  if (text === '') return undefined;
  const data = text.startsWith('{') && nbtToJson(parseSnbt(text));
  if (!isJsonObject(data)) throw new Error(`Expected data in { }, but found '${text}'.`);
  return data as Record<string, Json>;
}

/** A pack's own item definition counts as an item. */
export function readItem({ assets, readStack }: ShotSources, text: string): ItemStack {
  const [name] = partsOf(text);
  const id = idIn(name);
  if (!assets.items.definitions.has(nameIn(assets.resourceFormat, id))) {
    throw new Error(`Neither the base nor a pack has the item ${id}.`);
  }
  return isItem(id) ? readStack(text) : { ...readStack(text.replace(name, 'stick')), id };
}

/** Of a door, a tall plant or a bed, unless one half is asked for. */
function otherHalfOf({ block, state, given }: StatePattern): { state: string; at: Vec3 }[] {
  const lacks = (name: string, value: string): boolean =>
    !given.has(name) && block.properties.some((each) => each.name === name && each.values.includes(value));
  if (lacks('half', 'upper')) return [{ state: stateName(withValue(state, 'half', 'upper')), at: [0, 1, 0] }];
  if (!lacks('part', 'head')) return [];
  return [{ state: stateName(withValue(state, 'part', 'head')), at: STEPS[given.get('facing') ?? 'north'] }];
}

export async function readBlock({ assets }: SceneSources, text: string): Promise<SubjectOf<'blocks'>> {
  const [name, properties, data] = partsOf(text);
  const id = idIn(name);
  if (!(await blockCatalogOf(assets)).has(id)) throw new Error(`Neither the base nor a pack has the block ${id}.`);
  const state = id + properties;
  // A mod's block is read when it is staged.
  const parsed = parseState(state);
  const others = 'error' in parsed ? [] : otherHalfOf(parsed);
  return { kind: 'blocks', name: state, blocks: [...others, { state, at: [0, 0, 0], data: dataIn(data) }] };
}

export async function readEntity(sources: ShotSources, text: string): Promise<Subject> {
  const [name, ...rest] = partsOf(text);
  const [type, data] = [idIn(name), dataIn(rest.join(''))];
  const kind = ENTITY_KINDS.get(type);
  if (kind ? !isIn(sources.assets.resourceFormat, kind) : !sources.entityTypes.has(type)) {
    throw new Error(`The base's version has no entity ${type}.`);
  }
  if (!data) return (await subjectOf(sources, { kind: 'entity', id: type })) as Subject;
  const worn = Object.entries(Object(data.equipment)).map(([slot, stack]) => [slot, stackIn(stack as Json)]);
  return { kind: 'entity', name: type, type, data, equipment: Object.fromEntries(worn) };
}

export function readGameScreen({ readStack }: ShotSources, text: string): GameScreen {
  const [given, bracketed, rest] = partsOf(text);
  const { name, states } = screenKind(given);
  const state = bracketed.slice(1, -1) || Object.keys(states)[0];
  if (!Object.hasOwn(states, state)) {
    throw new Error(`The screen ${name} has no state '${state}'. It has: ${Object.keys(states).join(', ')}.`);
  }
  const data = dataIn(rest);
  if (!data) return { name, ...states[state] };
  const stray = Object.keys(data).find((key) => key !== 'title' && key !== 'slots');
  if (stray) throw new Error(`A screen takes title and slots, but not '${stray}'.`);
  const wishes = { ...data, title: data.title === undefined ? undefined : withBooleanFlags(data.title) };
  const { title = states[state].title, slots } = readScreen(name, wishes as ScreenOptions, readStack);
  return { name, ...states[state], title, slots };
}

export function fileIdIn(text: string): Id {
  return idIn(fileNamed(text));
}
