import type { Grammar } from '../commands/reader.ts';
import type { RawFile } from '../packs/pack-files.ts';
import type { ResourceFile } from '../resources/snapshot.ts';
import type { ReadFile } from './data-cursor.ts';
import type { Entry, Reference } from './notes.ts';
import { type Folder, readDataFile, type ValueIn } from './tasks.ts';

/** A file of the base, parsed when it is first used. One that does not parse has no value. */
export class BaseEntry<Name extends Folder> implements Entry<ValueIn<Name>> {
  readonly file: ResourceFile;
  readonly notRun = [];
  readonly #parse: () => ReturnType<typeof readDataFile>;
  #parsed?: Partial<ReadFile<unknown>>;

  constructor(folder: Name, file: ResourceFile, raw: RawFile, grammar: Grammar) {
    this.file = file;
    this.#parse = () => readDataFile(folder, raw, grammar);
  }

  get value(): ValueIn<Name> {
    return this.#read().value as ValueIn<Name>;
  }

  get references(): readonly Reference[] {
    return this.#read().references ?? [];
  }

  #read(): Partial<ReadFile<unknown>> {
    this.#parsed ??= this.#parse() as Partial<ReadFile<unknown>>;
    return this.#parsed;
  }
}
