import { VANILLA } from '../core/built-in.ts';
import { deferred } from '../core/deferred.ts';
import { ContentError } from '../core/problem.ts';
import { type GameVersion, LATEST_VERSION } from '../core/versions.ts';
import { type OpenedBase, openBase, sourcesOf } from '../packs/base.ts';
import type { PackInfo } from '../packs/load-pack.ts';
import type { StackedPack } from '../packs/pack.ts';
import type { PackSource } from '../packs/pack-source.ts';
import { type Repository, type RepositoryPack, rebuildSelection, repositoryOf } from '../packs/repository.ts';
import { sameItems } from '../reload/recorder.ts';
import type { Catalog } from './catalog.ts';
import { fileId, type Offer } from './offer.ts';
import type { OfferList, Offers } from './offer-list.ts';
import { type OpenPack, PackReader } from './pack-reader.ts';
import type { ReloadRequest } from './request.ts';
import type { SavedCatalog } from './saved-catalog.ts';
import { restoredAtStart, withSelection } from './selection.ts';

/** What one reload loads. */
export interface Stack {
  /** Bottom first, those out of reach included. */
  readonly selection: readonly string[];
  /** What there was to choose from. */
  readonly offers: Offers;
  readonly packs: readonly StackedPack[];
  /** Loaded in their place, while the stack has a disguise. */
  readonly disguised?: readonly StackedPack[];
  readonly base: OpenedBase;
  /** By which the packs were judged. */
  readonly version: GameVersion;
  readonly languages: PackInfo['languages'];
  /** The user picked it in answer to a rollback. */
  readonly isAnswer: boolean;
  /** Something was left out on purpose, so its loading says nothing of the selection. */
  readonly isPartial: boolean;
}

export interface StackEvents {
  /** A selected pack's files changed. */
  filesChanged(): void;
  /** The packs, their states or the selection changed. */
  listChanged(): void;
}

/** Opens what is offered: the selected packs for a reload, and the others' covers for the pack screen. */
export class StackOpener {
  offers: Offers | undefined;
  base: OpenedBase | undefined;
  /** Another game version to judge the packs by, from the next reload on. The base is still read as its own. */
  askedVersion: GameVersion | undefined;
  /** A selected pack that the next reloads leave out, for comparing. */
  leftOut: string | undefined;
  /** Makes the next reloads load something else for the packs, such as tinted textures. */
  disguise: ((packs: readonly StackedPack[], base: OpenedBase) => Promise<StackedPack[]>) | undefined;
  /** The first reload opens none of the user's packs, since one may have crashed the page. They stay selected. */
  holdsBackStored = false;
  #judgedBy: string | undefined;
  readonly #saved: SavedCatalog;
  readonly #list: OfferList;
  readonly #events: StackEvents;
  readonly #readers = new WeakMap<Offer, PackReader>();
  readonly #restored = deferred();
  #isRestored = false;
  #opened: readonly PackSource[] = [];
  #watching = true;

  constructor(saved: SavedCatalog, list: OfferList, events: StackEvents) {
    this.#saved = saved;
    this.#list = list;
    this.#events = events;
  }

  /** Resolves once the first reload has settled the saved selection, which must not be changed before. */
  get ready(): Promise<void> {
    return this.#restored.promise;
  }

  get version(): GameVersion {
    return this.askedVersion ?? this.base?.version ?? LATEST_VERSION;
  }

  stateOf(offer: Offer): OpenPack | undefined {
    return this.#readerOf(offer).state;
  }

  /** Packs that another tab has only just installed count as out of reach. */
  repository({ packs }: Catalog = this.#saved.catalog): Repository {
    const unread = (id: string): RepositoryPack => ({ id, compatibility: 'unknown', unavailable: true });
    const offered = [...(this.offers?.packs.values() ?? [])].map((offer) => {
      const state = this.stateOf(offer);
      const pack =
        state?.status === 'ready' ? { id: offer.id, compatibility: state.info.compatibility } : unread(offer.id);
      return offer.pushed ? { ...pack, required: true, fixed: true } : pack;
    });
    const vanilla = { id: VANILLA, compatibility: 'compatible', required: true, position: 'bottom' } as const;
    return repositoryOf([...packs.map(({ name }) => unread(fileId(name))), ...offered, vanilla]);
  }

  selection(catalog: Catalog = this.#saved.catalog): readonly string[] {
    const pushed = this.offers?.pushed.map(({ id }) => id) ?? [];
    return rebuildSelection(this.repository(catalog), [...catalog.selection, ...pushed]);
  }

  /** Takes effect at the next reload, if it is switched on. */
  setWatching(watching: boolean): void {
    this.#watching = watching;
    if (!watching) for (const source of this.#opened) source.listen?.(undefined);
  }

  /** Takes in a changed catalog. Resolves to whether the next reload would open other sources than the last did. */
  async relist({ rescan = false } = {}): Promise<boolean> {
    const offers = await this.#list.list({ rescan });
    this.offers = offers;
    const selection = this.selection();
    await this.#readCovers(selection, false);
    this.#events.listChanged();
    return !sameItems(this.#opened, stackedSources(offers, selection));
  }

  /** Gives a remote pack's host the time that it needs, so that the next reload finds it open. */
  async connect(offer: Offer, signal: AbortSignal): Promise<void> {
    await offer.source.connect?.(signal);
    await this.#readerOf(offer).read(this.version);
  }

  /** `skipped` are packs that failed to be read twice, with the cause of each. */
  async openStack(request: ReloadRequest, skipped: ReadonlyMap<string, string>): Promise<Stack> {
    try {
      return await this.#openStack(request, skipped);
    } finally {
      this.holdsBackStored = false;
      this.#restored.resolve();
      this.#events.listChanged();
    }
  }

  async #openStack(request: ReloadRequest, skipped: ReadonlyMap<string, string>): Promise<Stack> {
    const { rescan = false, cold, reason } = request;
    const offers = await this.#list.list({ rescan });
    this.offers = offers;
    let selection = this.#isRestored ? this.selection() : [...new Set([...this.selection(), ...offers.named])];
    const selected = selection.flatMap((id) => offers.packs.get(id) ?? []);
    const isAnswer = this.#saved.catalog.rollback?.status === 'answered';
    const isPartial = this.holdsBackStored || this.leftOut !== undefined;
    const openedBefore = this.#opened;
    this.#listenTo(stackedSources(offers, selection));
    if (cold) for (const source of this.#opened) source.forget();
    if (cold) for (const offer of selected) this.#readerOf(offer).forget();

    const opening = openBase(this.holdsBackStored ? { ...offers.base, jar: undefined } : offers.base, rescan);
    // The other packs are opened meanwhile, and judged once the base's version is known.
    const version = opening.then(
      (opened) => this.askedVersion ?? opened.version,
      () => this.version,
    );
    const reading = selected.map((offer) => {
      const before = this.stateOf(offer);
      // A host that did not answer must not hold up every save and drop.
      const isDown = offer.kind === 'url' && before?.status === 'unavailable' && openedBefore.includes(offer.source);
      if (isDown && (reason === 'watch' || !rescan)) return before;
      return this.#readSelected(offer, version, request, skipped.get(offer.id));
    });
    const allRead = Promise.allSettled(reading);
    // A retry must not read a pack while this attempt still does.
    const base = await opening.catch((error) => allRead.then(() => Promise.reject(error)));
    this.base = base;
    const newVersion = this.version.id !== this.#judgedBy;
    this.#judgedBy = this.version.id;
    const [states] = await Promise.all([
      Promise.all(reading),
      reason !== 'watch' && !this.holdsBackStored && this.#readCovers(selection, rescan || newVersion),
    ]);
    const stateById = new Map(selected.map(({ id }, at) => [id, states[at]]));
    if (this.leftOut) stateById.delete(this.leftOut);

    if (!this.holdsBackStored) {
      await this.#saveVerdicts(offers.named);
      if (!this.#isRestored) {
        selection = this.selection();
        this.#listenTo(stackedSources(offers, selection));
      }
      this.#isRestored = true;
    }
    const opened = stacked(selection, base, stateById);
    return {
      ...opened,
      disguised: await this.disguise?.(opened.packs, base),
      selection,
      offers,
      base,
      version: this.version,
      isAnswer,
      isPartial,
    };
  }

  async #readSelected(
    offer: Offer,
    version: Promise<GameVersion>,
    { rescan, reason }: ReloadRequest,
    skipCause?: string,
  ): Promise<OpenPack> {
    const reader = this.#readerOf(offer);
    const before = reader.state;
    if (this.holdsBackStored)
      return reader.skip('The page crashed while it last started. Reload to try the pack again.');
    if (skipCause !== undefined) return reader.skip(skipCause);
    const state = await reader.read(version, { rescan });
    if (reason === 'watch' && state.status === 'dropped' && before?.status === 'ready') {
      // The last good state is kept, so the pack stays listed as it was.
      reader.state = before;
      throw new ContentError(state.problem, state.problem);
    }
    return state;
  }

  /** Reads what the pack screen shows of the packs that are not selected. No reload waits for the network for that. */
  async #readCovers(selection: readonly string[], again: boolean): Promise<void> {
    const unselected = [...(this.offers?.packs.values() ?? [])].filter(({ id }) => !selection.includes(id));
    await Promise.all(
      unselected.map(async (offer) => {
        const reader = this.#readerOf(offer);
        if (reader.state && !again) return;
        const reading = reader.read(this.version, { coverOnly: true, rescan: offer.kind !== 'url' });
        if (offer.kind === 'url') reading.then(this.#events.listChanged);
        else await reading;
      }),
    );
  }

  /** Keeps the incompatible list true. The first time, applies the game's rule for the start. */
  #saveVerdicts(named: readonly string[]): Promise<void> {
    const { version } = this;
    const atStart = !this.#isRestored;
    return this.#saved.record((catalog) => {
      const repository = this.repository(catalog);
      const selection = atStart ? restoredAtStart(catalog, repository, version, named) : catalog.selection;
      return withSelection(catalog, repository, selection, version);
    });
  }

  #listenTo(sources: readonly PackSource[]): void {
    for (const source of this.#opened) if (!sources.includes(source)) source.listen?.(undefined);
    if (this.#watching) for (const source of sources) source.listen?.(this.#events.filesChanged);
    this.#opened = sources;
  }

  #readerOf(offer: Offer): PackReader {
    const reader = this.#readers.get(offer) ?? new PackReader(offer);
    this.#readers.set(offer, reader);
    return reader;
  }
}

function stackedSources({ base, packs }: Offers, selection: readonly string[]): PackSource[] {
  return selection.flatMap((id) => (id === VANILLA ? sourcesOf(base) : (packs.get(id)?.source ?? [])));
}

function stacked(
  selection: readonly string[],
  base: OpenedBase,
  states: ReadonlyMap<string, OpenPack>,
): Pick<Stack, 'packs' | 'languages'> {
  const packs: StackedPack[] = [];
  const skipped: StackedPack[] = [];
  const languages: PackInfo['languages'][] = [];
  for (const id of selection) {
    const state = states.get(id);
    if (id === VANILLA) {
      packs.push(base.stacked);
      languages.push(base.languages);
    } else if (state?.status === 'ready') {
      packs.push(state.stacked);
      languages.push(state.info.languages);
    } else if (state) skipped.push({ id, layers: [], problems: [state.problem] });
  }
  // The lowest pack that declares a code defines it.
  const declared = new Map(languages.reverse().flatMap((each) => [...each]));
  return { packs: [...packs, ...skipped], languages: declared };
}
