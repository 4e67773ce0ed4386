import { renewPermission } from '../../browser/handle-sources.ts';
import { type Incoming, pickHandle, urlIncoming } from '../../browser/incoming.ts';
import { inspectIncoming } from '../../browser/inspect-incoming.ts';
import { messageOf } from '../../core/problem.ts';
import type { StoredPack } from '../../library/catalog.ts';
import type { Library } from '../../library/library.ts';
import { fileId, PermissionLapsedError } from '../../library/offer.ts';
import type { InstallProgress, Installs } from '../../ui/notices/toasts.tsx';
import type { Notifier } from '../../ui/notifier.ts';
import { tellCopied, tellLinked, tellRefused } from '../../ui/packs/notices.ts';

type ShowProgress = (fraction: number) => void;

export interface AdderParts {
  readonly library: Library;
  readonly notifier: Notifier;
  readonly installs: Installs;
  /** The pack holds `data/`. A rejection is shown by its message. */
  takeDataPack(pack: StoredPack): Promise<void>;
  /** A PNG was dropped. It never rejects. */
  takeSkin(file: File): Promise<void>;
  /** It is no pack. Resolves to whether it is a structure, a schematic or a save. */
  takeBuild(incoming: Incoming): Promise<boolean>;
}

/** Takes what the user drops, picks or types to the library, and shows how far it has come. */
export class PackAdder {
  readonly #parts: AdderParts;

  constructor(parts: AdderParts) {
    this.#parts = parts;
  }

  /** One that is refused changes nothing, and the others load in one reload. */
  async add(items: readonly (Incoming | Promise<Incoming>)[]): Promise<void> {
    const { notifier, takeSkin } = this.#parts;
    const skins: File[] = [];
    const linking: FileSystemDirectoryHandle[] = [];
    const inspectAll = async (arrived: PromiseSettledResult<Incoming>[]): Promise<StoredPack[]> => {
      const packs: StoredPack[] = [];
      for (const item of arrived) {
        if (item.status === 'rejected') tellRefused(notifier, '', item.reason);
        else if (item.value.kind === 'handle' && item.value.name === 'resourcepacks') linking.push(item.value.handle);
        else if (item.value.kind === 'file' && /\.png$/i.test(item.value.name)) skins.push(item.value.file);
        else packs.push(...((await this.#inspect(item.value)) ?? []));
      }
      return packs;
    };
    await this.#install(Promise.allSettled(items).then(inspectAll));
    for (const handle of linking) await this.#link(handle);
    for (const file of skins) await takeSkin(file);
  }

  /** Resolves to whether the pack is now installed. Aborting `cancel` ends its requests, and leaves it out. */
  async addUrl(address: string, cancel = new AbortController()): Promise<boolean> {
    const { signal } = cancel;
    const incoming = urlIncoming(address, signal);
    return this.#showing({ name: incoming.name, cancel: () => cancel.abort() }, async () => {
      // Outside the library's turn: a host that hangs must not hold up a drop.
      const packs = await this.#inspect(incoming);
      if (!packs) return false;
      return (await this.#install(Promise.resolve(packs), signal)) === packs.length;
    });
  }

  /** Must be called inside a click. */
  async retry(id: string): Promise<void> {
    const { library } = this.#parts;
    const offer = library.stack.offers?.packs.get(id);
    if (offer?.handle && library.stack.stateOf(offer)?.status === 'lapsed') await renewPermission(offer.handle);
    const cancel = new AbortController();
    const retry = (): Promise<void> =>
      library.retry(id, cancel.signal).catch((error) => (cancel.signal.aborted ? undefined : Promise.reject(error)));
    await (offer?.kind === 'url' ? this.#showing({ name: offer.name, cancel: () => cancel.abort() }, retry) : retry());
  }

  /** Links a `resourcepacks` folder, or asks again for the permission of the one that is linked. */
  async linkFolder(): Promise<void> {
    const linked = this.#parts.library.stack.offers?.linked;
    const lapsed = linked?.failure instanceof PermissionLapsedError ? linked.handle : undefined;
    if (lapsed) await renewPermission(lapsed);
    const handle = lapsed ?? (await pickHandle());
    if (handle) await this.#link(handle);
  }

  /** A pack's data goes to the world only if its assets stay, so that a broken update is taken back whole. */
  async #install(packs: Promise<readonly StoredPack[]>, signal?: AbortSignal): Promise<number> {
    const { library, notifier, takeDataPack } = this.#parts;
    const stored = await library.install(packs, signal);
    for (const pack of await packs) {
      if (!pack.trees?.data || !library.catalog.packs.some(({ identity }) => identity === pack.entry.identity))
        continue;
      await takeDataPack(pack).catch((error) => tellRefused(notifier, pack.entry.name, error));
    }
    return stored;
  }

  async #link(handle: FileSystemDirectoryHandle): Promise<void> {
    const { library, notifier } = this.#parts;
    await library.link(handle);
    tellLinked(notifier, library.stack.offers?.linked);
  }

  /** What there is for the library to install, or undefined if it is refused. A data pack goes to the world, and a build is opened. */
  async #inspect(incoming: Incoming): Promise<StoredPack[] | undefined> {
    const { library, notifier, takeDataPack } = this.#parts;
    const { name } = incoming;
    await library.stack.ready;
    try {
      const inspect = (show?: ShowProgress): Promise<StoredPack> =>
        inspectIncoming(incoming, library.stack.version, show);
      const pack = await (incoming.kind === 'url' ? inspect() : this.#showing({ name }, inspect));
      const isDataOnly = pack.trees?.data && !pack.trees.assets;
      if (isDataOnly) await takeDataPack(pack);
      if (incoming.kind === 'files') tellCopied(notifier, name);
      // Without this a browser that is short of space may clear the packs away.
      navigator.storage?.persist();
      return isDataOnly ? [] : [pack];
    } catch (error) {
      if (incoming.kind !== 'url') await this.#tryAsBuild(incoming, error);
      else if (!incoming.signal.aborted) tellRefused(notifier, name, error);
      return undefined;
    }
  }

  /** `refusal` says why it is no pack. */
  async #tryAsBuild(incoming: Incoming, refusal: unknown): Promise<void> {
    const { notifier, takeBuild } = this.#parts;
    const tell = (error: unknown): void => tellRefused(notifier, incoming.name, error, incoming.kind === 'files');
    try {
      if (await takeBuild(incoming)) notifier.withdrawToast(fileId(incoming.name));
      else tell(refusal);
    } catch (error) {
      const [first, second] = [refusal, error].map(messageOf);
      tell(first === second ? refusal : new Error(`${first} It could not be tried as a build: ${second}`));
    }
  }

  async #showing<Result>(first: InstallProgress, work: (show: ShowProgress) => Promise<Result>): Promise<Result> {
    let shown = first;
    const { installs } = this.#parts;
    installs.update((all) => [...all, shown]);
    try {
      return await work((fraction) => {
        const next = { ...first, fraction };
        installs.update((all) => all.map((other) => (other === shown ? next : other)));
        shown = next;
      });
    } finally {
      installs.update((all) => all.filter((other) => other !== shown));
    }
  }
}
