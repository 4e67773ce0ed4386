import { stateName } from '../../core/blocks/state-names.ts';
import { messageOf } from '../../core/problem.ts';
import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';
import type { BlockEdit } from '../../world/chunk.ts';
import type { Dimension } from '../../world/dimensions.ts';
import { type ChunkEdits, cellOfChunk, decodeEdits, positionOfCell, withEdits } from './chunk-edits.ts';
import { type Row, recordOf, TABLES, type TableName, type WorldSettings } from './records.ts';
import {
  chunkKeyOf,
  chunksOf,
  layerKeyOf,
  type Records,
  rowKeyOf,
  rowsOf,
  SAVE_VERSION,
  settingsOf,
  WORLD_KEY,
} from './stored-records.ts';
import { drain, Table } from './table.ts';
import { fieldsOf, UndoLog } from './undo-log.ts';

export type Tables = { readonly [Name in TableName]: Table<Row<Name>> };

interface StoredTable {
  readonly name: TableName;
  readonly table: Table<unknown>;
  /** The keys whose rows are still to be written. */
  readonly pending: Set<string>;
  readonly inherited: ReadonlySet<string>;
}

/** A copy of one chunk's edits, by the key of their record. */
function layersOf(chunkKey: string, edits: ChunkEdits): Map<string, ChunkEdits> {
  const layers = new Map<string, ChunkEdits>();
  for (const [cell, name] of edits) {
    const key = layerKeyOf(chunkKey, positionOfCell(cell)[1]);
    layers.set(key, (layers.get(key) ?? new Map()).set(cell, name));
  }
  return layers;
}

/**
 * What a world keeps between visits. Only what changed here is written, on top of what is stored by then,
 * so two servers on one storage add to each other's work. Each write is one moment's state, all or nothing.
 */
export class WorldSave {
  /** Why this world is never written, if it is not. What is stored stays as it was. */
  readonly unsaved: string | undefined;
  readonly tables: Tables;
  /** What is recorded here is taken back if its write fails. */
  readonly undoLog = new UndoLog();
  readonly #storage: WorldStorage;
  readonly #storedTables: readonly StoredTable[];
  readonly #chunks: ReturnType<typeof chunksOf>;
  readonly #newEdits = new Map<string, ChunkEdits>();
  #settings: WorldSettings;
  #newSettings: Partial<WorldSettings> = {};
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(storage: WorldStorage, records: Records, unsaved?: string) {
    this.#storage = storage;
    this.#settings = settingsOf(records.get(WORLD_KEY));
    this.#chunks = chunksOf(records);
    this.#storedTables = (Object.keys(TABLES) as TableName[]).map((name) => {
      const { rows, inherited } = rowsOf(name, records);
      const table = new Table(rows, this.undoLog);
      return { name, table, pending: table.watch(), inherited };
    });
    this.tables = Object.fromEntries(this.#storedTables.map(({ name, table }) => [name, table])) as Tables;
    this.unsaved = unsaved;
  }

  /** Never fails: storage that cannot be read gives a new world that is `unsaved`. */
  static async open(storage: WorldStorage): Promise<WorldSave> {
    try {
      return new WorldSave(storage, await storage.readAll());
    } catch (error) {
      return new WorldSave(storage, new Map(), messageOf(error));
    }
  }

  get settings(): WorldSettings {
    return this.#settings;
  }

  changeSettings(changes: Partial<WorldSettings>): void {
    const before = fieldsOf(this.#settings, changes);
    this.undoLog.note(() => this.changeSettings(before));
    this.#settings = { ...this.#settings, ...changes };
    this.#newSettings = { ...this.#newSettings, ...changes };
  }

  editsIn(dimension: Dimension, chunkX: number, chunkZ: number): ChunkEdits {
    const key = chunkKeyOf(dimension, chunkX, chunkZ);
    const stored = [...(this.#chunks.get(key)?.values() ?? [])].flatMap((record) => [...decodeEdits(record)]);
    return new Map([...stored, ...(this.#newEdits.get(key) ?? [])]);
  }

  addEdit(dimension: Dimension, [position, state]: BlockEdit): void {
    const key = chunkKeyOf(dimension, position[0] >> 4, position[2] >> 4);
    const edits: ChunkEdits = this.#newEdits.get(key) ?? new Map();
    this.#newEdits.set(key, edits.set(cellOfChunk(position), stateName(state)));
  }

  /** Resolves once all changes so far are stored. If it rejects, those not taken back are kept for the next time. */
  flush(): Promise<void> {
    const written = this.#writing.then(() => this.#write());
    this.#writing = written.catch(() => {});
    return written;
  }

  /** Resolves once the writes that were asked for have been made, or undone. */
  get settled(): Promise<unknown> {
    return this.#writing;
  }

  async #write(): Promise<void> {
    const undoSteps = this.undoLog.length;
    const settings = this.#newSettings;
    const edits = new Map([...this.#newEdits].map(([key, cells]) => [key, layersOf(key, cells)]));
    const rows = this.#storedTables.flatMap((each) => drain(each.pending).map((key) => ({ ...each, key })));
    // The game time passes whatever the players do, and is not worth a write of its own.
    const changed = rows.length + edits.size > 0 || Object.keys(settings).some((name) => name !== 'gameTime');
    if (!changed || this.unsaved !== undefined) return this.undoLog.keep(undoSteps);

    const rewrites = new Map<string, Rewrite>();
    rewrites.set(WORLD_KEY, (stored) => ({ ...settingsOf(stored), ...settings, version: SAVE_VERSION }));
    for (const { name, table, inherited, key } of rows) {
      const row = table.get(key) as Row<TableName> | undefined;
      const record = row === undefined ? (inherited.has(key) ? null : undefined) : recordOf(name, row);
      rewrites.set(rowKeyOf(name, key), () => record);
    }
    for (const layers of edits.values()) {
      for (const [key, cells] of layers) rewrites.set(key, (stored) => withEdits(stored, cells));
    }
    try {
      await this.#storage.update(rewrites);
    } catch (error) {
      for (const { pending, key } of rows) pending.add(key);
      this.undoLog.undoAll(messageOf(error));
      throw error;
    }

    // What changed again during the write stays new.
    this.undoLog.keep(undoSteps);
    this.#newSettings = Object.fromEntries(
      Object.entries(this.#newSettings).filter(([name, value]) => value !== settings[name as keyof WorldSettings]),
    );
    for (const [chunkKey, layers] of edits) this.#noteWritten(chunkKey, layers);
  }

  #noteWritten(chunkKey: string, layers: ReadonlyMap<string, ChunkEdits>): void {
    const records = this.#chunks.get(chunkKey) ?? new Map<string, unknown>();
    this.#chunks.set(chunkKey, records);
    const pending = this.#newEdits.get(chunkKey);
    for (const [key, cells] of layers) {
      records.set(key, withEdits(records.get(key), cells));
      for (const [cell, name] of cells) if (pending?.get(cell) === name) pending.delete(cell);
    }
    if (pending?.size === 0) this.#newEdits.delete(chunkKey);
  }
}
