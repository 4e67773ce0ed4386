import { subtle } from 'node:crypto';
import { lstatSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import type { PackSource } from '../../packs/pack-source.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { joinZip, type ZipMember, zipMember } from '../../packs/zip/write-zip.ts';
import { MAX_PUSHED_BYTES } from '../../protocol/pushed-messages.ts';
import { describeGravest } from '../../server/data-report.ts';
import { diskSource } from '../disk-source.ts';
import { checkSymlink } from '../symlink-rules.ts';

export interface PackVersion {
  /** What problems call the pack. */
  readonly name: string;
  readonly zip: Uint8Array;
  readonly hash: string;
  /** Of a folder's files, by path. They tell which are the same as in the last version. */
  readonly keys?: ReadonlyMap<string, string>;
}

/** A version's errors. Those that would keep it from loading for a player are fatal. */
export type PackJudge = (version: PackVersion) => Promise<readonly Problem[]>;

export interface HostedEvents {
  readonly judge: PackJudge;
  /** The pack has other bytes. `url` is a path on this server. */
  onVersion(version: { readonly url: string; readonly hash: string }): void;
  /** After trouble, it is again as it was last sent. */
  onRestored(): void;
  /** It cannot be sent as it is now, so the last version stays, or a save has added an error. */
  onTrouble(text: string): void;
}

/** The one before the newest is kept too, for a request that crosses the next push. */
const VERSIONS_KEPT = 2;
const FILES_A_READ = 64;
const MOST_ERRORS_SHOWN = 20;

/** A zip or folder of the server's own, served under its hash and watched for saves. */
export class HostedPack {
  readonly #name: string;
  readonly #path: string;
  readonly #source: PackSource;
  readonly #events: HostedEvents;
  #versions: { readonly url: string; readonly bytes: Uint8Array }[] = [];
  /** By path and key, so that a save compresses only what it changed. */
  #members = new Map<string, ZipMember>();
  #refreshing: Promise<void> = Promise.resolve();
  /** A refresh waits for its turn, and will see any save that is made until then. */
  #queued = false;
  #troubled = false;
  /** Those of the last version that was sent. */
  #errors: ReadonlySet<string> | undefined;

  /** Throws if `name` leads out of `folder`, but by a link that is allowed. */
  constructor(folder: string, name: string, events: HostedEvents) {
    this.#name = name;
    this.#path = resolve(folder, name);
    this.#events = events;
    const inside = relative(folder, this.#path);
    const steps = inside.split(sep);
    if (inside === '' || steps[0] === '..' || isAbsolute(inside)) {
      throw new Error(`resource-pack names ${name}, which is not inside ${folder}. Move it there, or link to it.`);
    }
    for (const path of steps.map((_, at) => join(folder, ...steps.slice(0, at + 1)))) {
      if (lstatSync(path).isSymbolicLink()) checkSymlink(path, folder);
    }
    this.#source = diskSource(this.#path, { rulesDirectory: folder });
  }

  /** Resolves once the first version, or the first trouble, has been told. */
  start(): Promise<void> {
    const refresh = (): Promise<void> => {
      if (this.#queued) return this.#refreshing;
      this.#queued = true;
      this.#refreshing = this.#refreshing.then(() => this.#refresh()).catch((error) => this.#refuse(messageOf(error)));
      return this.#refreshing;
    };
    this.#source.listen?.(refresh);
    return refresh();
  }

  stop(): void {
    this.#source.listen?.(undefined);
  }

  /** False if the request is not for this pack. */
  serve({ url }: IncomingMessage, response: ServerResponse): boolean {
    const bytes = this.#versions.find((version) => version.url === url)?.bytes;
    if (bytes)
      response.writeHead(200, { 'Content-Type': 'application/zip', 'Content-Length': bytes.length }).end(bytes);
    return bytes !== undefined;
  }

  #refuse(cause: string): void {
    this.#troubled = true;
    const kept = this.#versions.length > 0 ? ', so players keep its last good version' : '';
    this.#events.onTrouble(`${this.#name} is not sent as it is now${kept}. ${cause}`);
  }

  async #refresh(): Promise<void> {
    this.#queued = false;
    const { files, base } = await this.#source.open();
    if (base) throw new Error('It is a client jar, not a resource pack.');
    const stats = statSync(this.#path);
    if (stats.isFile()) checkSize(stats.size);
    const bytes = await (stats.isFile() ? readFile(this.#path) : this.#zip(files));
    checkSize(bytes.length);
    const hash = Buffer.from(await subtle.digest('SHA-1', bytes)).toString('hex');
    const url = `/resource-pack/${hash}.zip`;
    const isNew = url !== this.#versions.at(-1)?.url;
    const keys = stats.isFile() ? undefined : new Map([...files.files].map(([path, { key }]) => [path, key]));
    const errors = isNew ? await this.#events.judge({ name: this.#name, zip: bytes, hash, keys }) : [];
    const faults = errors.filter(({ severity }) => severity === 'fatal');
    for (const fault of faults) this.#refuse(describeProblem(fault));
    if (faults.length > 0) return;

    if (this.#troubled && !isNew) this.#events.onRestored();
    this.#troubled = false;
    if (!isNew) return;
    this.#versions = [...this.#versions, { url, bytes }].slice(-VERSIONS_KEPT);
    this.#events.onVersion({ url, hash });
    this.#tellAdded(errors);
  }

  /** Such as a typo in a model, with which the pack still loads. */
  #tellAdded(errors: readonly Problem[]): void {
    const added = errors.filter((error) => this.#errors?.has(describeProblem(error)) === false);
    this.#errors = new Set(errors.map(describeProblem));
    for (const line of describeGravest(added, MOST_ERRORS_SHOWN)) this.#events.onTrouble(line);
  }

  async #zip({ files, read }: PackFiles): Promise<Uint8Array> {
    const wanted = [...files.values()].map(({ path, key }) => ({ path, id: `${path}\n${key}` }));
    const changed = wanted.filter(({ id }) => !this.#members.has(id));
    for (let start = 0; start < changed.length; start += FILES_A_READ) {
      const batch = changed.slice(start, start + FILES_A_READ);
      const contents = await read(batch.map(({ path }) => path));
      await forEachSliced(batch.entries(), ([at, { path, id }]) => {
        this.#members.set(id, zipMember(path, unpackFile(contents[at])));
      });
    }
    this.#members = new Map(wanted.map(({ id }) => [id, this.#members.get(id) as ZipMember]));
    return joinZip([...this.#members.values()]);
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAX_PUSHED_BYTES) throw new Error(`It is past the limit of ${MAX_PUSHED_BYTES / 2 ** 20} MiB.`);
}
