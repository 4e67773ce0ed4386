import { existsSync, fsync, readdirSync, rmSync, writeFile } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as v from 'valibot';
import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';
import { isPartialFile, replaceFile, writeAt } from '../replace-file.ts';
import { completeLines } from './file-lines.ts';

export const JOURNAL_FILE = 'records.jsonl';

const FORMAT = 'restitch-world';
const VERSION = 1;
const HEADER = v.object({ format: v.literal(FORMAT), version: v.number() });
/** A key alone removes its record. */
const SAVE = v.array(v.looseTuple([v.string()]));
/** Once the file is twice as large as its records and this much more, it is compacted. */
const SLACK_BYTES = 1024 * 1024;
const CHARACTERS_A_WRITE = 1024 * 1024;

/** A key and its value as JSON text; undefined removes the record. */
type Change = readonly [key: string, text: string | undefined];

/**
 * A world on disk: a header line, then one line for each save. A save counts once its line is complete, so a kill at
 * any moment leaves the saves before it whole.
 */
export class WorldJournal implements WorldStorage {
  readonly #path: string;
  readonly #records = new Map<string, string>();
  /** Where the last complete line ends. */
  #length = 0;
  /** About the length of the file, were it compacted. */
  #liveBytes = 0;
  /** The length at which a compaction last failed. */
  #stuckAt = 0;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(path: string) {
    this.#path = path;
  }

  /** Rejects, and changes nothing, if the file is damaged or a later release wrote it. */
  static async open(folder: string): Promise<WorldJournal> {
    const journal = new WorldJournal(join(folder, JOURNAL_FILE));
    if (existsSync(journal.#path)) await journal.#replay();
    for (const name of readdirSync(folder).filter(isPartialFile)) rmSync(join(folder, name));
    return journal;
  }

  async readAll(): Promise<ReadonlyMap<string, unknown>> {
    return new Map([...this.#records].map(([key, text]) => [key, JSON.parse(text)]));
  }

  update(rewrites: ReadonlyMap<string, Rewrite>): Promise<void> {
    const written = this.#writing.then(() => this.#write(rewrites));
    this.#writing = written.catch(() => {});
    return written;
  }

  async #replay(): Promise<void> {
    const decoder = new TextDecoder();
    let number = 0;
    for await (const line of completeLines(this.#path)) {
      const text = decoder.decode(line);
      if (++number > 1) {
        for (const [key, value] of this.#parse(SAVE, text, number)) this.#take([key, JSON.stringify(value)]);
      } else if (this.#parse(HEADER, text, number).version > VERSION) {
        throw new Error(`A later release of Restitch has saved ${this.#path}. Update Restitch.`);
      }
      this.#length += line.length;
    }
    if (number === 0) throw this.#damaged(1);
  }

  #parse<Value>(schema: v.GenericSchema<unknown, Value>, text: string, line: number): Value {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (!parsed.success) throw this.#damaged(line);
    return parsed.output;
  }

  #damaged(line: number): Error {
    return new Error(`${this.#path}:${line} is damaged. Restore a backup, or move the file away for a new world.`);
  }

  #take([key, text]: Change): void {
    this.#liveBytes += bytesOf([key, text]) - bytesOf([key, this.#records.get(key)]);
    if (text === undefined) this.#records.delete(key);
    else this.#records.set(key, text);
  }

  async #write(rewrites: ReadonlyMap<string, Rewrite>): Promise<void> {
    const changes = [...rewrites].map(([key, rewrite]): Change => {
      const text = this.#records.get(key);
      return [key, JSON.stringify(rewrite(text && JSON.parse(text)))];
    });
    if (this.#length === 0) await this.#compact();
    await this.#append(Buffer.from(lineOf(changes)));
    for (const change of changes) this.#take(change);
    if (this.#length <= this.#liveBytes + Math.max(this.#liveBytes, this.#stuckAt) + SLACK_BYTES) return;
    // A disk with no room for a second copy may still have room for saves.
    await this.#compact().catch(() => {
      this.#stuckAt = this.#length;
    });
  }

  async #append(bytes: Buffer): Promise<void> {
    const file = await open(this.#path, 'r+');
    try {
      // Drops what a kill left of a line.
      await file.truncate(this.#length);
      writeAt(file.fd, this.#length, bytes);
      await file.datasync();
      this.#length += bytes.length;
    } catch (error) {
      // The line may be whole though its sync failed, and a save that is refused must not count.
      await file.truncate(this.#length);
      throw error;
    } finally {
      await file.close();
    }
  }

  async #compact(): Promise<void> {
    let length = 0;
    await replaceFile(this.#path, async (descriptor) => {
      for (const text of this.#compactText()) {
        await promisify(writeFile)(descriptor, text);
        length += Buffer.byteLength(text);
      }
      await promisify(fsync)(descriptor);
    });
    this.#length = length;
    this.#stuckAt = 0;
  }

  /** In pieces, since a world may be larger than a string can be. */
  *#compactText(): Generator<string> {
    let text = `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
    for (const record of this.#records) {
      if (text.length >= CHARACTERS_A_WRITE) {
        yield text;
        text = '';
      }
      text += lineOf([record]);
    }
    yield text;
  }
}

function lineOf(changes: readonly Change[]): string {
  return `[${changes.map(([key, text]) => `[${JSON.stringify(key)}${text ? `,${text}` : ''}]`).join()}]\n`;
}

function bytesOf([key, text]: Change): number {
  return text === undefined ? 0 : Buffer.byteLength(lineOf([[key, '0']])) + Buffer.byteLength(text);
}
