import * as v from 'valibot';
import { OVERWORLD } from '../../core/environment.ts';
import { pathOf } from '../../core/identifier.ts';
import { isFromLaterRelease } from '../../core/later-release.ts';
import type { Dimension } from '../../world/dimensions.ts';
import { DEFAULT_SEED, MORNING } from '../../world/terrain/spawn.ts';
import { isChunkRecord } from './chunk-edits.ts';
import { SETTINGS, TABLES, type TableName, type WorldSettings } from './records.ts';

// A record is small, so that a save costs what changed: 'world' holds the settings, '<table>/<key>' one row, and
// 'chunk/<x>,<z>/<y>' the edits of one layer of a chunk. Version 1 had one record for each '<table>' and each
// 'chunk/<x>,<z>'. Those are never written again: the small records lie on top of them, and null hides a row.

export const SAVE_VERSION = 3;
export const WORLD_KEY = 'world';

export type Records = ReadonlyMap<string, unknown>;

/** Time stands still in it, so that packs are compared in the same light. */
const NEW_WORLD: WorldSettings = { seed: DEFAULT_SEED, time: MORNING, gameTime: 0, rules: { advance_time: false } };

export const rowKeyOf = (table: TableName, key: string): string => `${table}/${key}`;
/** Outside the overworld, such as 'chunk/the_end:0,0'. */
export const chunkKeyOf = (dimension: Dimension, chunkX: number, chunkZ: number): string =>
  `chunk/${dimension === OVERWORLD ? '' : `${pathOf(dimension)}:`}${chunkX},${chunkZ}`;
export const layerKeyOf = (chunkKey: string, y: number): string => `${chunkKey}/${y}`;
const damaged = (key: string): Error => new Error(`its record '${key}' is damaged`);

function parsed<Value>(schema: v.GenericSchema<unknown, Value>, key: string, record: unknown): Value {
  const result = v.safeParse(schema, record);
  if (!result.success) throw damaged(key);
  return result.output;
}

/** Throws if the record is not this release's to read or write. */
export function settingsOf(record: unknown): WorldSettings {
  if (record === undefined) return NEW_WORLD;
  if (isFromLaterRelease(record, SAVE_VERSION)) throw new Error('a later release of Restitch has saved it');
  return parsed(SETTINGS, WORLD_KEY, record);
}

/** `inherited` are the keys of version 1's record. Throws if a record is damaged. */
export function rowsOf(table: TableName, records: Records): { rows: Map<string, unknown>; inherited: Set<string> } {
  const row: v.GenericSchema = TABLES[table];
  const rows = new Map(parsed(v.array(v.tuple([v.string(), row])), table, records.get(table) ?? []));
  const inherited = new Set(rows.keys());
  const prefix = rowKeyOf(table, '');
  for (const [key, record] of records) {
    if (!key.startsWith(prefix) || record === undefined) continue;
    if (record === null) rows.delete(key.slice(prefix.length));
    else rows.set(key.slice(prefix.length), parsed(row, key, record));
  }
  return { rows, inherited };
}

/** By chunk key: the chunk's records by their own keys, lowest first. Throws if one is damaged. */
export function chunksOf(records: Records): Map<string, Map<string, unknown>> {
  const chunks = new Map<string, Map<string, unknown>>();
  for (const key of [...records.keys()].filter((each) => each.startsWith('chunk/')).sort()) {
    if (!isChunkRecord(records.get(key))) throw damaged(key);
    const chunkKey = key.split('/', 2).join('/');
    chunks.set(chunkKey, (chunks.get(chunkKey) ?? new Map()).set(key, records.get(key)));
  }
  return chunks;
}
