import { existsSync, fsync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as v from 'valibot';
import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';
import { isPartialFile, replaceFile, writeAt } from '../replace-file.ts';

export const JOURNAL_FILE = 'records.jsonl';

const FORMAT = 'restitch-world';
const VERSION = 1;
const HEADER = v.object({ format: v.literal(FORMAT), version: v.number() });
/** A key alone removes its record. */
const SAVE = v.array(v.looseTuple([v.string()]));
/** Once the file has grown by its own size and this much more, it is written afresh. */
const SLACK_BYTES = 1024 * 1024;

/** Values as JSON text; undefined is a record that is removed. */
type Texts = Map<string, string | undefined>;

/**
 * A world on disk: a header line, then one line for each save. A save counts once its line is complete, so a kill at
 * any moment leaves the saves before it whole.
 */
export class WorldJournal implements WorldStorage {
  readonly #path: string;
  readonly #records: Texts = new Map();
  /** Where the last complete line ends. */
  #length = 0;
  #freshLength = 0;
  #writing: Promise<unknown> = Promise.resolve();

  /** Throws, and changes nothing, if the file is damaged or a later release wrote it. */
  constructor(folder: string) {
    this.#path = join(folder, JOURNAL_FILE);
    if (existsSync(this.#path)) this.#replay(readFileSync(this.#path));
    for (const name of readdirSync(folder).filter(isPartialFile)) rmSync(join(folder, name));
  }

  async readAll(): Promise<ReadonlyMap<string, unknown>> {
    return new Map([...this.#records].flatMap(([key, text]) => (text ? [[key, JSON.parse(text)]] : [])));
  }

  update(rewrites: ReadonlyMap<string, Rewrite>): Promise<void> {
    const written = this.#writing.then(() => this.#write(rewrites));
    this.#writing = written.catch(() => {});
    return written;
  }

  #replay(bytes: Buffer): void {
    const [header, ...saves] = new TextDecoder().decode(bytes).split('\n');
    const { version } = this.#parse(HEADER, header, 1);
    if (version > VERSION) throw new Error(`A later release of Restitch has saved ${this.#path}. Update Restitch.`);
    for (const [at, line] of saves.slice(0, -1).entries()) {
      for (const [key, value] of this.#parse(SAVE, line, at + 2)) this.#records.set(key, JSON.stringify(value));
    }
    this.#length = bytes.lastIndexOf('\n') + 1;
  }

  #parse<Value>(schema: v.GenericSchema<unknown, Value>, text: string, line: number): Value {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (parsed.success) return parsed.output;
    throw new Error(`${this.#path}:${line} is damaged. Restore a backup, or move the file away for a new world.`);
  }

  async #write(rewrites: ReadonlyMap<string, Rewrite>): Promise<void> {
    const changes: Texts = new Map();
    for (const [key, rewrite] of rewrites) {
      const text = this.#records.get(key);
      changes.set(key, JSON.stringify(rewrite(text && JSON.parse(text))));
    }
    const isDue = this.#length === 0 || this.#length > 2 * this.#freshLength + SLACK_BYTES;
    await (isDue ? this.#writeAfresh(changes) : this.#append(changes));
    for (const [key, text] of changes) this.#records.set(key, text);
  }

  async #append(changes: Texts): Promise<void> {
    const bytes = Buffer.from(lineOf([...changes]));
    const file = await open(this.#path, 'r+');
    try {
      // Drops what a kill or a full disk left of a line.
      await file.truncate(this.#length);
      writeAt(file.fd, this.#length, bytes);
      await file.datasync();
      this.#length += bytes.length;
    } finally {
      await file.close();
    }
  }

  async #writeAfresh(changes: Texts): Promise<void> {
    const kept = [...new Map([...this.#records, ...changes])].filter(([, text]) => text !== undefined);
    const header = `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
    const bytes = Buffer.from(header + kept.map((record) => lineOf([record])).join(''));
    await replaceFile(this.#path, (descriptor) => {
      writeAt(descriptor, 0, bytes);
      return promisify(fsync)(descriptor);
    });
    this.#length = bytes.length;
    this.#freshLength = bytes.length;
  }
}

function lineOf(records: readonly (readonly [string, string | undefined])[]): string {
  return `[${records.map(([key, text]) => `[${JSON.stringify(key)}${text ? `,${text}` : ''}]`).join()}]\n`;
}
