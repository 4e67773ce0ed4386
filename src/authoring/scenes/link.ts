import { blockCatalogOf, valueIn } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { type Components, withComponents } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { WEATHERS } from '../../core/weather.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import { fileIdIn } from '../pictures/read-shot.ts';
import { partsOf } from '../pictures/shot.ts';
import type { ClimateChoice } from './climate.ts';
import type { Entry } from './find/entries.ts';
import { plainStack } from './find/items.ts';
import { LINK_KINDS } from './link-kinds.ts';
import type { OrbitStance } from './orbit.ts';

/** A scene as an address holds it. */
export interface SceneLink {
  readonly entry: Entry;
  /** Of a block: '[facing=east]'. A state's number means another state in another version. */
  readonly properties?: string;
  readonly camera?: OrbitStance;
  /** In ticks. */
  readonly dayTime?: number;
  readonly climate?: ClimateChoice;
  readonly transforms?: boolean;
}

const CLIMATE = ['biome', 'weather', 'dimension'] as const;
const PARAMETERS = [...LINK_KINDS, ...CLIMATE, 'components', 'camera', 'time', 'transforms'];

const short = (id: Id): string => id.replace(/^minecraft:/, '');
const rounded = (value: number): number => Math.round(value * 100) / 100;

/** The address with this scene in place of any other. What else it holds stays. */
export function withSceneLink(address: URL | string, link: SceneLink | undefined): string {
  const url = new URL(address);
  const query = url.searchParams;
  for (const name of PARAMETERS) query.delete(name);
  if (link) {
    const { entry, properties = '', camera, dayTime, climate = {}, transforms } = link;
    query.set(entry.kind, short(entry.id) + properties);
    if (entry.file) query.set('file', short(entry.file));
    if (entry.stack) query.set('components', JSON.stringify(entry.stack.components));
    if (camera) query.set('camera', [camera.yaw, camera.pitch, camera.zoom].map(rounded).join());
    if (dayTime !== undefined) query.set('time', String(dayTime));
    for (const name of CLIMATE) if (climate[name]) query.set(name, short(climate[name]));
    if (transforms) query.set('transforms', '1');
  }
  // These may stand in a query as they are, and people read and edit links.
  url.search = url.search.replace(/%(3A|2F|2C)/g, decodeURIComponent);
  return url.href;
}

function numbersIn(text: string): number[] {
  return text.split(',').map((each) => (each.trim() === '' ? Number.NaN : Number(each)));
}

function cameraIn(text: string): OrbitStance {
  const [yaw, pitch, zoom = 0, ...more] = numbersIn(text);
  if (more.length === 0 && [yaw, pitch, zoom].every(Number.isFinite)) return { yaw, pitch, zoom };
  throw new Error(`camera=${text} should be a yaw, a pitch and perhaps a zoom, such as 150,20,0.`);
}

function timeIn(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text) % TICKS_PER_DAY;
  throw new Error(`time=${text} should be a number of ticks, such as 6000 for noon.`);
}

function weatherIn(text: string): ClimateChoice['weather'] {
  const weather = WEATHERS.find((each) => each === text);
  if (weather) return weather;
  throw new Error(`weather=${text} should be one of: ${WEATHERS.join(', ')}.`);
}

function componentsIn(text: string): Components {
  const { value } = parseJsonText(text, 'strict');
  if (isJsonObject(value)) return value as Components;
  throw new Error('components should be a JSON object.');
}

/** Undefined if it names no scene. Throws with the cause. */
export function readSceneLink(address: URL | string): SceneLink | undefined {
  const query = new URL(address).searchParams;
  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = query.get(name);
    return text === null ? undefined : parse(text);
  }
  const kind = LINK_KINDS.find((each) => query.has(each));
  if (!kind) return undefined;
  const [text, file] = [query.get(kind) as string, read('file', fileIdIn)];
  const [name, properties] = kind === 'block' ? partsOf(text) : [text];
  const id = kind === 'file' ? file : kind === 'screen' ? short(name) : parseId(name);
  if (!id) throw new Error(`${kind}=${text} names no id.`);
  const components = kind === 'item' ? read('components', componentsIn) : undefined;
  const stack = components && withComponents(plainStack(id), components);
  return {
    entry: { kind, id, stack, file: kind === 'file' ? undefined : file },
    properties,
    camera: read('camera', cameraIn),
    dayTime: read('time', timeIn),
    climate: {
      biome: read('biome', parseId),
      weather: read('weather', weatherIn),
      dimension: read('dimension', parseId),
    },
    transforms: query.has('transforms'),
  };
}

/** With a block's state as these packs count it. A property that they do not know keeps its default. */
export async function entryOfLink({ entry, properties }: SceneLink, assets: ModelAssets): Promise<Entry> {
  const block = properties && (await blockCatalogOf(assets)).get(entry.id);
  if (!block) return entry;
  const pairs = properties.slice(1, -1).split(',');
  const state = block.space.properties.reduce((sum, property) => {
    const given = property.values.findIndex((value) => pairs.includes(`${property.name}=${value}`));
    return sum + (given < 0 ? valueIn(block.defaultState, property) : given) * property.stride;
  }, 0);
  return { ...entry, state };
}
