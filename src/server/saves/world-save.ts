import * as v from 'valibot';
import { DEFAULT_RULES } from '../../commands/time.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { messageOf } from '../../core/problem.ts';
import { STANCE, type Stance } from '../../protocol/messages.ts';
import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';
import type { BlockEdit } from '../../world/chunk.ts';
import { DEFAULT_SEED, MORNING } from '../../world/terrain/spawn.ts';
import { type ChunkEdits, cellOfChunk, decodeEdits, isChunkRecord, withEdits } from './chunk-edits.ts';

export const SAVE_VERSION = 1;

const ticks = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SETTINGS = v.object({
  seed: v.pipe(v.number(), v.integer()),
  /** Counts the days before this one too. */
  time: ticks,
  gameTime: ticks,
  rules: v.object({ advance_time: v.boolean() }),
});
export type WorldSettings = v.InferOutput<typeof SETTINGS>;

const NEW_WORLD: WorldSettings = { seed: DEFAULT_SEED, time: MORNING, gameTime: 0, rules: DEFAULT_RULES };
const WORLD_KEY = 'world';
const chunkKeyOf = (chunkX: number, chunkZ: number): string => `chunk/${chunkX},${chunkZ}`;
const playerKeyOf = (name: string): string => `player/${name}`;

/** Throws if the record is not this release's to read or write. */
function settingsOf(record: unknown): WorldSettings {
  if (record === undefined) return NEW_WORLD;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SAVE_VERSION)) }), record)) {
    throw new Error('a later release of Restitch has saved it');
  }
  const parsed = v.safeParse(SETTINGS, record);
  if (!parsed.success) throw new Error(`its record '${WORLD_KEY}' is damaged`);
  return parsed.output;
}

/**
 * What a world keeps between visits. Only what changed here is written, on top of what is stored by then,
 * so two servers on one storage add to each other's work.
 */
export class WorldSave {
  /** Why this world is never written, if it is not. What is stored stays as it was. */
  readonly unsaved: string | undefined;
  readonly #storage: WorldStorage;
  readonly #records: Map<string, unknown>;
  readonly #newEdits = new Map<string, ChunkEdits>();
  readonly #newStances = new Map<string, Stance>();
  #settings: WorldSettings;
  #newSettings: Partial<WorldSettings> = {};
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(storage: WorldStorage, records: ReadonlyMap<string, unknown>, unsaved?: string) {
    this.#storage = storage;
    this.#records = new Map(records);
    this.#settings = settingsOf(records.get(WORLD_KEY));
    this.unsaved = unsaved;
  }

  /** Never fails: storage that cannot be read gives a new world that is `unsaved`. */
  static async open(storage: WorldStorage): Promise<WorldSave> {
    try {
      const records = await storage.readAll();
      const save = new WorldSave(storage, records);
      for (const [key, record] of records) {
        if (key.startsWith('chunk/') && !isChunkRecord(record)) throw new Error(`its record '${key}' is damaged`);
      }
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

  stanceOf(player: string): Stance | undefined {
    const parsed = v.safeParse(STANCE, this.#records.get(playerKeyOf(player)));
    return parsed.success ? parsed.output : undefined;
  }

  changeStance(player: string, stance: Stance): void {
    this.#records.set(playerKeyOf(player), stance);
    this.#newStances.set(playerKeyOf(player), stance);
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
    const stances = new Map(this.#newStances);
    const edits = new Map([...this.#newEdits].map(([key, cells]) => [key, new Map(cells)]));
    // The game time passes whatever the players do, and is not worth a write of its own.
    const changed = stances.size + edits.size > 0 || Object.keys(settings).some((name) => name !== 'gameTime');
    if (!changed || this.unsaved !== undefined) return;

    const rewrites = new Map<string, Rewrite>();
    rewrites.set(WORLD_KEY, (stored) => ({ ...settingsOf(stored), ...settings, version: SAVE_VERSION }));
    for (const [key, stance] of stances) rewrites.set(key, () => stance);
    for (const [key, cells] of edits) rewrites.set(key, (stored) => withEdits(stored, cells));
    await this.#storage.update(rewrites);

    // What changed again during the write stays new.
    this.#newSettings = Object.fromEntries(
      Object.entries(this.#newSettings).filter(([name, value]) => value !== settings[name as keyof WorldSettings]),
    );
    forgetWritten(this.#newStances, stances);
    for (const [key, cells] of edits) {
      this.#records.set(key, withEdits(this.#records.get(key), cells));
      if (forgetWritten(this.#newEdits.get(key) ?? new Map(), cells).size === 0) this.#newEdits.delete(key);
    }
  }
}

function forgetWritten<Key, Value>(pending: Map<Key, Value>, written: ReadonlyMap<Key, Value>): Map<Key, Value> {
  for (const [key, value] of written) if (pending.get(key) === value) pending.delete(key);
  return pending;
}
