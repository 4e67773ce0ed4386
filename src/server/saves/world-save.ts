import * as v from 'valibot';
import { stateName } from '../../core/blocks/state-names.ts';
import { isFromLaterRelease } from '../../core/later-release.ts';
import { messageOf } from '../../core/problem.ts';
import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';
import type { BlockEdit } from '../../world/chunk.ts';
import { DEFAULT_SEED, MORNING } from '../../world/terrain/spawn.ts';
import { type ChunkEdits, cellOfChunk, decodeEdits, isChunkRecord, withEdits } from './chunk-edits.ts';
import { type Row, SETTINGS, TABLES, type TableName, type WorldSettings } from './records.ts';
import { drain, Table } from './table.ts';

export const SAVE_VERSION = 1;

/** Time stands still in it, so that packs are compared in the same light. */
const NEW_WORLD: WorldSettings = { seed: DEFAULT_SEED, time: MORNING, gameTime: 0, rules: { advance_time: false } };
const WORLD_KEY = 'world';
const TABLE_NAMES = Object.keys(TABLES) as TableName[];
const chunkKeyOf = (chunkX: number, chunkZ: number): string => `chunk/${chunkX},${chunkZ}`;
const damaged = (key: string): Error => new Error(`its record '${key}' is damaged`);

export type Tables = { readonly [Name in TableName]: Table<Row<Name>> };

/** Throws if the record is not this release's to read or write. */
function settingsOf(record: unknown): WorldSettings {
  if (record === undefined) return NEW_WORLD;
  if (isFromLaterRelease(record, SAVE_VERSION)) throw new Error('a later release of Restitch has saved it');
  const parsed = v.safeParse(SETTINGS, record);
  if (!parsed.success) throw damaged(WORLD_KEY);
  return parsed.output;
}

function rowsOf(name: TableName, record: unknown = [], row: v.GenericSchema = v.unknown()): [string, unknown][] {
  const parsed = v.safeParse(v.array(v.tuple([v.string(), row])), record);
  if (!parsed.success) throw damaged(name);
  return parsed.output;
}

/**
 * What a world keeps between visits. Only what changed here is written, on top of what is stored by then,
 * so two servers on one storage add to each other's work. Each write is one moment's state, all or nothing.
 */
export class WorldSave {
  /** Why this world is never written, if it is not. What is stored stays as it was. */
  readonly unsaved: string | undefined;
  readonly tables: Tables;
  readonly #storage: WorldStorage;
  readonly #records: Map<string, unknown>;
  readonly #newEdits = new Map<string, ChunkEdits>();
  readonly #newRows: readonly (readonly [TableName, Set<string>])[];
  #settings: WorldSettings;
  #newSettings: Partial<WorldSettings> = {};
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(storage: WorldStorage, records: ReadonlyMap<string, unknown>, unsaved?: string) {
    this.#storage = storage;
    this.#records = new Map(records);
    this.#settings = settingsOf(records.get(WORLD_KEY));
    const tables = TABLE_NAMES.map((name) => [name, new Table(rowsOf(name, records.get(name), TABLES[name]))]);
    this.tables = Object.fromEntries(tables);
    this.#newRows = TABLE_NAMES.map((name) => [name, this.tables[name].watch()]);
    this.unsaved = unsaved;
  }

  /** Never fails: storage that cannot be read gives a new world that is `unsaved`. */
  static async open(storage: WorldStorage): Promise<WorldSave> {
    try {
      const records = await storage.readAll();
      const save = new WorldSave(storage, records);
      for (const [key, record] of records) if (key.startsWith('chunk/') && !isChunkRecord(record)) throw damaged(key);
      return save;
    } catch (error) {
      return new WorldSave(storage, new Map(), messageOf(error));
    }
  }

  get settings(): WorldSettings {
    return this.#settings;
  }

  changeSettings(changes: Partial<WorldSettings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#newSettings = { ...this.#newSettings, ...changes };
  }

  editsIn(chunkX: number, chunkZ: number): ChunkEdits {
    const key = chunkKeyOf(chunkX, chunkZ);
    return new Map([...decodeEdits(this.#records.get(key)), ...(this.#newEdits.get(key) ?? [])]);
  }

  addEdit([position, state]: BlockEdit): void {
    const key = chunkKeyOf(position[0] >> 4, position[2] >> 4);
    const edits: ChunkEdits = this.#newEdits.get(key) ?? new Map();
    this.#newEdits.set(key, edits.set(cellOfChunk(position), stateName(state)));
  }

  /** Resolves once all changes so far are stored. If it rejects, they are kept for the next time. */
  flush(): Promise<void> {
    const written = this.#writing.then(() => this.#write());
    this.#writing = written.catch(() => {});
    return written;
  }

  async #write(): Promise<void> {
    const settings = this.#newSettings;
    const edits = new Map([...this.#newEdits].map(([key, cells]) => [key, new Map(cells)]));
    const rows = this.#newRows.flatMap(([name, pending]) =>
      pending.size > 0 ? { name, pending, keys: drain(pending) } : [],
    );
    // The game time passes whatever the players do, and is not worth a write of its own.
    const changed = rows.length + edits.size > 0 || Object.keys(settings).some((name) => name !== 'gameTime');
    if (!changed || this.unsaved !== undefined) return;

    const rewrites = new Map<string, Rewrite>();
    rewrites.set(WORLD_KEY, (stored) => ({ ...settingsOf(stored), ...settings, version: SAVE_VERSION }));
    for (const { name, keys } of rows) {
      const newer = keys.map((key) => [key, this.tables[name].get(key)] as const);
      rewrites.set(name, (stored) =>
        [...new Map([...rowsOf(name, stored), ...newer])].filter(([, row]) => row !== undefined),
      );
    }
    for (const [key, cells] of edits) rewrites.set(key, (stored) => withEdits(stored, cells));
    try {
      await this.#storage.update(rewrites);
    } catch (error) {
      for (const { pending, keys } of rows) for (const key of keys) pending.add(key);
      throw error;
    }

    // What changed again during the write stays new.
    this.#newSettings = Object.fromEntries(
      Object.entries(this.#newSettings).filter(([name, value]) => value !== settings[name as keyof WorldSettings]),
    );
    for (const [key, cells] of edits) {
      this.#records.set(key, withEdits(this.#records.get(key), cells));
      const pending = this.#newEdits.get(key);
      for (const [cell, name] of cells) if (pending?.get(cell) === name) pending.delete(cell);
      if (pending?.size === 0) this.#newEdits.delete(key);
    }
  }
}
