import { VANILLA } from '../core/built-in.ts';
import type { Problem } from '../core/problem.ts';
import { sameItems } from '../reload/recorder.ts';
import type { Generation, ReloadOutcome, RunningReload } from '../reload/reload.ts';
import type { ReloadReport } from '../reload/report.ts';
import { type Catalog, keepingEntries, newIdentity, type StoredPack } from './catalog.ts';
import { type Installed, storePack } from './install.ts';
import { withBothKept, withInstallCancelled, withoutPack, withoutUpdate, withUpdateUndone } from './installed.ts';
import type { Offer } from './offer.ts';
import { OfferList, type PackOrigins } from './offer-list.ts';
import { type Attempt, type Overlay, ReloadQueue, type RollbackResult, type Verdict } from './reload-queue.ts';
import type { OverlayStyle, ReloadRequest } from './request.ts';
import {
  afterLoad,
  answered,
  failedUpdates,
  type Restore,
  reselected,
  restored,
  rolledBack,
  unanswered,
  withAllSound,
} from './rollback.ts';
import { type CatalogChange, type CatalogStore, SavedCatalog } from './saved-catalog.ts';
import { withSelection } from './selection.ts';
import { SpareGeneration } from './spare-generation.ts';
import { type Stack, type StackEvents, StackOpener } from './stack.ts';

/** What the user must be told, beside what the catalog shows. */
export type Notice =
  | { readonly kind: 'not_stored'; readonly name: string; readonly error: unknown }
  | { readonly kind: 'installed'; readonly id: string }
  | { readonly kind: 'updated'; readonly id: string }
  | { readonly kind: 'update_failed'; readonly id: string; readonly problem: Problem }
  | { readonly kind: 'jar_failed'; readonly name: string; readonly problem: Problem }
  /** A rollback has ended, and `ids` were not brought back. `selection` has them in their places. */
  | { readonly kind: 'left_off'; readonly ids: readonly string[]; readonly selection: readonly string[] };

export interface LibraryEvents extends Pick<StackEvents, 'listChanged'> {
  reported(report: ReloadReport): void;
  ended(verdict: Verdict): void;
  notice(notice: Notice): void;
}

export interface LibraryParts {
  readonly store: CatalogStore;
  /** As the store holds it. */
  readonly catalog: Catalog;
  readonly origins: PackOrigins;
  readonly overlay: Overlay;
  readonly events: LibraryEvents;
  /** Runs the listeners over a stack. */
  load(stack: Promise<Stack>, request: ReloadRequest, previous: Generation | undefined): RunningReload;
  /** How the reload that follows a drop is shown. */
  overlayStyle(): OverlayStyle | undefined;
  /** Runs a reload that nobody awaits. */
  launch(work: Promise<unknown>): void;
}

/** What a failed reload means for a server's packs. */
export interface PushedFailures {
  /** Puts back the packs that were in use before, ahead of the recovery. */
  rollBack(culprit: Problem): void;
  recoveryFailed(): void;
}

/** The one owner of the installed packs, the selection and rollback. */
export class Library {
  readonly stack: StackOpener;
  readonly reloads: ReloadQueue;
  /** What the picture shows. */
  loaded: { readonly generation: Generation; readonly stack: Stack } | undefined;
  pushedFailures: PushedFailures | undefined;
  readonly #parts: LibraryParts;
  readonly #saved: SavedCatalog;
  readonly #list: OfferList;
  readonly #spare = new SpareGeneration();
  #turn: Promise<unknown>;
  #jobs = 0;

  constructor(parts: LibraryParts) {
    const { events } = parts;
    this.#parts = parts;
    this.#saved = new SavedCatalog(parts.store, parts.catalog);
    this.#list = new OfferList(this.#saved, parts.origins);
    this.stack = new StackOpener(this.#saved, this.#list, {
      filesChanged: () => parts.launch(this.reloads.request({ reason: 'watch' })),
      listChanged: events.listChanged,
    });
    this.reloads = new ReloadQueue(
      {
        start: (request, skipped) => this.#start(request, skipped),
        rollBack: (culprit) => this.#rollBack(culprit, this.loaded?.stack),
        reported: events.reported,
        ended: (verdict) => this.#ended(verdict),
      },
      parts.overlay,
    );
    this.#turn = this.stack.ready;
  }

  get catalog(): Catalog {
    return this.#saved.catalog;
  }

  get busy(): boolean {
    return this.#jobs > 0 || this.reloads.busy;
  }

  /** The server's packs, bottom first, from the next reload on. */
  get pushed(): readonly Offer[] {
    return this.#list.pushed;
  }

  set pushed(offers: readonly Offer[]) {
    this.#list.pushed = offers;
  }

  /** Saves a selection and loads it. */
  async select(ids: readonly string[], overlay?: OverlayStyle): Promise<ReloadReport> {
    await this.stack.ready;
    const { stack } = this;
    await this.#change((catalog) =>
      answered(withSelection(reselected(catalog), stack.repository(catalog), ids, stack.version)),
    );
    return this.reloads.request({ reason: 'manual', overlay });
  }

  /** Selects these as well. Packs that have been selected since they were listed stay on top. */
  async switchOn(ids: readonly string[]): Promise<void> {
    await this.#inTurn(() => this.select([...ids, ...this.catalog.selection], this.#parts.overlayStyle()));
  }

  /**
   * Stores and selects each, and loads them in one reload. Resolves to how many were stored. `signal` ends the
   * requests of those that are addresses, and takes the new ones out again.
   */
  install(packs: Promise<readonly StoredPack[]>, signal?: AbortSignal): Promise<number> {
    const { notice } = this.#parts.events;
    return this.#inTurn(async () => {
      const stored: Installed[] = [];
      const arrived = await packs;
      const before = this.catalog;
      const isTaken = (name: string): boolean =>
        this.#list.isOfferedElsewhere(name) || stored.some((other) => other.entry.name === name);
      for (const pack of arrived) {
        try {
          stored.push(await storePack(this.#saved, pack, isTaken));
          if (pack.entry.gameVersion) this.#list.prefersBridgedJar = false;
        } catch (error) {
          notice({ kind: 'not_stored', name: pack.entry.name, error });
        }
      }
      if (stored.length === 0) return 0;
      if (signal) await Promise.allSettled(stored.map(({ id }) => this.#connect(id, signal)));
      if (!signal?.aborted) await this.#reload();
      for (const { id, entry, change } of stored) {
        if (signal?.aborted) await this.#apply((catalog) => withInstallCancelled(catalog, id, before));
        const { packs, jar, rollback } = this.catalog;
        const stands = jar === entry.identity || packs.some(({ identity }) => identity === entry.identity);
        if (stands && !rollback?.culprits.includes(id))
          notice(change === 'update' ? { kind: 'updated', id } : { kind: 'installed', id });
      }
      this.#tellLeftOff(before);
      return signal?.aborted ? 0 : stored.length;
    });
  }

  deletePack(id: string): Promise<void> {
    return this.#applyInTurn((catalog) => withoutPack(catalog, id));
  }

  undoUpdate(id: string): Promise<void> {
    return this.#applyInTurn((catalog) => withUpdateUndone(catalog, id));
  }

  keepBoth(id: string): Promise<void> {
    return this.#applyInTurn((catalog) => withBothKept(catalog, id, (name) => this.#list.isOfferedElsewhere(name)));
  }

  /** Frees the copy that an update replaced. */
  forgetEarlier(id: string): Promise<void> {
    return this.#applyInTurn((catalog) => withoutUpdate(catalog, id));
  }

  /** By its offer's id. With none, the built-in art is the base. */
  useJar(id: string | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const jar = this.stack.offers?.jars.find((offer) => offer.id === id);
      const isBridged = jar !== undefined && jar.identity === undefined;
      if (!isBridged) await this.#saved.change((catalog) => ({ ...catalog, jar: jar?.identity }));
      this.#list.prefersBridgedJar = isBridged;
      await this.#reload();
    });
  }

  deleteJar(id: string): Promise<void> {
    return this.#applyInTurn((catalog) => keepingEntries(catalog, ({ identity }) => identity !== id));
  }

  /** Lists the packs of a `resourcepacks` folder, in place of the one that was linked. */
  link(handle: FileSystemDirectoryHandle | undefined): Promise<void> {
    const linked = handle && ({ name: handle.name, identity: newIdentity(), kind: 'folder' } as const);
    const added = new Map(linked && [[linked.identity, handle]]);
    return this.#inTurn(() => this.#apply((catalog) => ({ ...catalog, linked }), added));
  }

  /** Tries a pack that was skipped again. Rejects if its host still does not answer, or after `signal`. */
  async retry(id: string, signal: AbortSignal): Promise<void> {
    const isRemote = await this.#connect(id, signal);
    await this.#reload({ rescan: !isRemote });
  }

  restore(which: Restore): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.catalog;
      await this.#change((catalog) => restored(catalog, which));
      await this.#reload();
      this.#tellLeftOff(before);
    });
  }

  /** The selection can still be restored. */
  dismissRollback(): Promise<void> {
    return this.#record(({ rollback, ...rest }) => ({
      ...rest,
      rollback: rollback && { ...rollback, status: 'dismissed' },
    }));
  }

  /** Another tab has changed the catalog. */
  async refresh(): Promise<void> {
    await this.stack.ready;
    await this.#saved.refresh();
    if (await this.stack.relist({ rescan: true })) await this.reloads.request({ reason: 'manual', overlay: 'thin' });
  }

  async #connect(id: string, signal: AbortSignal): Promise<boolean> {
    const offer = (await this.#list.list()).packs.get(id);
    if (offer?.kind === 'url') await this.stack.connect(offer, signal);
    return offer?.kind === 'url';
  }

  #tellLeftOff(before: Catalog): void {
    const { rollback, selection } = this.catalog;
    const whole = withAllSound(before, selection);
    const ids = whole.filter((id) => !selection.includes(id) && this.stack.offers?.packs.has(id));
    if (!rollback && ids.length > 0) this.#parts.events.notice({ kind: 'left_off', ids, selection: whole });
  }

  #reload({ rescan = false } = {}): Promise<ReloadReport> {
    this.#spare.drop();
    return this.reloads.request({ reason: 'manual', rescan, overlay: this.#parts.overlayStyle() });
  }

  async #change(...change: Parameters<SavedCatalog['change']>): Promise<void> {
    await this.#saved.change(...change);
    this.#parts.events.listChanged();
  }

  async #record(change: CatalogChange): Promise<void> {
    await this.#saved.record(change);
    this.#parts.events.listChanged();
  }

  /** Reloads only if that has changed the selected packs. */
  async #apply(...change: Parameters<SavedCatalog['change']>): Promise<void> {
    this.#spare.drop();
    await this.#saved.change(...change);
    if (await this.stack.relist()) await this.#reload();
  }

  #applyInTurn(change: CatalogChange): Promise<void> {
    return this.#inTurn(() => this.#apply(change));
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#jobs++;
    const done = this.#turn.then(job).finally(() => this.#jobs--);
    this.#turn = done.catch(() => {});
    return done;
  }

  #start(request: ReloadRequest, skipped: ReadonlyMap<string, string>): Attempt {
    let tried: Stack | undefined;
    const previous = this.#spare.toBuildOn(request, this.stack.selection(), this.loaded);
    // Nobody watched a pack while it was off, and its files will not be read again.
    const isReturn = previous !== undefined && previous !== this.loaded?.generation;
    const opening = this.stack.openStack(isReturn ? { ...request, rescan: true } : request, skipped).then((stack) => {
      tried = stack;
      return stack;
    });
    const running = this.#parts.load(opening, request, previous);
    const outcome = running.outcome.then((ended): ReloadOutcome => {
      // Its atlases may be what the GPU has no room for now.
      if (!ended.ok) this.#spare.drop();
      if (!ended.ok || !tried) return ended;
      if (!request.cold) this.#spare.offer(this.loaded, tried);
      this.loaded = { generation: ended.generation, stack: tried };
      return ended;
    });
    return { progress: running.progress, outcome, rollBack: (culprit) => this.#rollBack(culprit, tried) };
  }

  async #ended(verdict: Verdict): Promise<void> {
    const stack = this.loaded?.stack;
    if (verdict.kind === 'recovery_failed') this.pushedFailures?.recoveryFailed();
    this.#parts.events.ended(verdict);
    if (verdict.kind === 'loaded' && stack && !stack.isPartial) {
      await this.#record((catalog) => afterLoad(catalog, stack));
    } else if (verdict.kind !== 'stale' && !this.reloads.hasParked) await this.#record(unanswered);
  }

  /** Takes back the least that may be at fault: a push, a new jar, an update, and only then the whole selection. */
  async #rollBack(culprit: Problem, tried: Stack | undefined): Promise<RollbackResult> {
    const { pushed } = this;
    if (tried && !(sameItems(tried.offers.pushed, pushed) && this.#isCurrent(tried, this.catalog))) return 'superseded';
    const isPushed = pushed.some(({ id }) => id === culprit.pack);
    const isNewPush = !sameItems(pushed, this.loaded?.stack.offers.pushed ?? []);
    if (pushed.length > 0 && (isPushed || isNewPush)) this.pushedFailures?.rollBack(culprit);
    if (!sameItems(pushed, this.pushed)) return 'cleared';

    // Another tab may have seen to it first.
    const record = (change: CatalogChange): Promise<void> =>
      this.#record((catalog) => (!tried || this.#isCurrent(tried, catalog) ? change(catalog) : catalog));
    const { notice } = this.#parts.events;
    const jar = tried?.offers.base.jar;
    const goodJar = this.loaded ? this.loaded.stack.offers.base.jar?.id : this.catalog.loadedJar;
    if (culprit.pack === VANILLA && jar && jar.id !== goodJar && (jar.identity || this.loaded)) {
      await record((catalog) => ({ ...catalog, jar: catalog.loadedJar === jar.id ? undefined : catalog.loadedJar }));
      this.#list.prefersBridgedJar = tried.offers.jars.some(({ id, identity }) => id === goodJar && !identity);
      notice({ kind: 'jar_failed', name: jar.name, problem: culprit });
      return 'cleared';
    }

    const updates = failedUpdates(this.catalog, culprit.pack);
    if (updates.length > 0) {
      await record((catalog) => unanswered(updates.reduce(withUpdateUndone, catalog)));
      for (const id of updates) notice({ kind: 'update_failed', id, problem: culprit });
      return 'cleared';
    }

    const repository = this.stack.repository();
    if (this.stack.selection().every((id) => repository.get(id)?.required)) return 'nothing_to_clear';
    await record((catalog) => rolledBack(catalog, culprit));
    return 'cleared';
  }

  /** Whether a reload that started now would open the same. */
  #isCurrent({ selection, offers }: Stack, catalog: Catalog): boolean {
    const identities = new Set(catalog.packs.map(({ identity }) => identity));
    const jar = offers.base.jar;
    const isBridged = jar !== undefined && jar.identity === undefined;
    return (
      sameItems(selection, this.stack.selection(catalog)) &&
      selection.flatMap((id) => offers.packs.get(id)?.identity ?? []).every((identity) => identities.has(identity)) &&
      (isBridged ? this.#list.prefersBridgedJar : jar?.identity === catalog.jar)
    );
  }
}
