import { type Catalog, newIdentity } from '../../browser/catalog.ts';
import { renewPermission } from '../../browser/handle-sources.ts';
import { pickHandle } from '../../browser/incoming.ts';
import { messageOf } from '../../core/problem.ts';
import { repositoryOf } from '../../packs/repository.ts';
import type { ReloadReport } from '../../reload/report.ts';
import type { InstallProgress, UiModel } from '../../ui/model.ts';
import { HttpSourceError } from '../../zpak/errors.ts';
import { type Addition, type Candidate, inspectAddition } from './inspect-incoming.ts';
import type { PackLibrary } from './library.ts';
import { fileId } from './offer.ts';
import type { OfferList } from './offer-list.ts';
import { type SavedPacks, type Trial, withEntry } from './saved-packs.ts';
import { onTop, withSelection } from './selection.ts';

export interface InstallerParts {
  readonly saved: SavedPacks;
  readonly list: OfferList;
  readonly library: PackLibrary;
  readonly model: UiModel;
  takeDataPack(candidate: Candidate): Promise<void>;
  reload(options?: { readonly rescan: boolean }): Promise<ReloadReport>;
}

type CatalogChange = Parameters<SavedPacks['change']>;

/** Adds packs to the catalog and removes them, one job after another. */
export class Installer {
  readonly #parts: InstallerParts;
  #queue: Promise<unknown>;
  #jobs = 0;

  constructor(parts: InstallerParts) {
    this.#parts = parts;
    this.#queue = parts.library.ready;
  }

  get busy(): boolean {
    return this.#jobs > 0;
  }

  /** Selects each on top, and loads them in one reload. One that is refused changes nothing. */
  install(additions: readonly (Addition | Promise<Addition>)[]): Promise<void> {
    const arrived = Promise.allSettled(additions);
    return this.#inTurn(async () => {
      const trials: Trial[] = [];
      let added = false;
      for (const addition of await arrived) {
        if (addition.status === 'rejected') this.#refuse('', addition.reason);
        else if (isPacksFolder(addition.value)) await this.#applyChange(...linking(addition.value.handle));
        else added = (await this.#add(addition.value, trials)) || added;
      }
      if (!added) return;
      // Without this a browser that is short of space may clear the packs away.
      navigator.storage?.persist();
      await this.#settle(trials, await this.#parts.reload());
    });
  }

  deletePack(id: string): Promise<void> {
    return this.#changeCatalog((catalog) => ({
      ...catalog,
      packs: catalog.packs.filter(({ name }) => fileId(name) !== id),
      selection: catalog.selection.filter((other) => other !== id),
      incompatible: catalog.incompatible.filter((other) => other !== id),
    }));
  }

  useBuiltInBase(): Promise<void> {
    const { saved, list, library, reload } = this.#parts;
    return this.#inTurn(async () => {
      // A jar from the command line hides a stored one, which the user has not asked to lose.
      const hidden = library.offers?.base.jar?.deletable === undefined;
      list.base = hidden ? 'built_in' : 'stored';
      if (!hidden) await saved.change((catalog) => ({ ...catalog, base: undefined }));
      await reload();
    });
  }

  async reconnect(id: string): Promise<void> {
    const handle = this.#parts.library.offers?.packs.get(id)?.handle;
    if (handle) await renewPermission(handle);
    await this.#parts.reload({ rescan: true });
  }

  /** Links a `resourcepacks` folder, or asks again for the permission of the one that is linked. */
  async linkFolder(): Promise<void> {
    const { library, model, reload } = this.#parts;
    const lapsed = model.linkedFolder.get()?.lapsed ? library.offers?.linked?.handle : undefined;
    if (lapsed) {
      await renewPermission(lapsed);
      await reload({ rescan: true });
      return;
    }
    const handle = await pickHandle();
    if (handle) await this.#changeCatalog(...linking(handle));
  }

  unlinkFolder(): Promise<void> {
    return this.#changeCatalog((catalog) => ({ ...catalog, linked: undefined }));
  }

  #changeCatalog(...change: CatalogChange): Promise<void> {
    return this.#inTurn(() => this.#applyChange(...change));
  }

  /** Reloads only if that has changed the selected packs. */
  async #applyChange(...change: CatalogChange): Promise<void> {
    const { saved, library, reload } = this.#parts;
    await saved.change(...change);
    if (await library.relist()) await reload();
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    this.#jobs++;
    const done = this.#queue.then(job).finally(() => this.#jobs--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Whether there is now something to load. */
  async #add(addition: Addition, trials: Trial[]): Promise<boolean> {
    const { library, model } = this.#parts;
    const { name } = addition;
    const show = (progress?: InstallProgress): void => model.installs.set(progress ? [progress] : []);
    try {
      show({ name });
      const candidate = await inspectAddition(addition, library.version, (fraction) => show({ name, fraction }));
      if (candidate.info && candidate.trees.data) {
        await this.#parts.takeDataPack(candidate);
        if (!candidate.trees.assets) return false;
      }
      await this.#store(candidate, trials);
      return true;
    } catch (error) {
      this.#refuse(name, error);
      return false;
    } finally {
      show();
    }
  }

  async #store({ entry, content, info }: Candidate, trials: Trial[]): Promise<void> {
    const { saved, list, library } = this.#parts;
    const trial: Trial = { slot: info ? 'pack' : 'base', entry, content };
    const { packs, base } = saved.catalog;
    const replaces = info ? packs.some(({ name }) => name === entry.name) : base !== undefined;
    const id = fileId(entry.name);
    const selected = (catalog: Catalog): Catalog => {
      if (!info) return catalog;
      const repository = repositoryOf([
        ...library.repository(catalog).values(),
        { id, compatibility: info.compatibility },
      ]);
      return withSelection(catalog, repository, onTop(repository, catalog.selection, [id]), library.version);
    };
    await saved.change(
      (catalog) => selected(replaces ? catalog : withEntry(catalog, trial)),
      new Map([[entry.identity, content]]),
    );
    if (!info) list.base = 'stored';
    if (!replaces) return;
    saved.trials.add(trial);
    trials.push(trial);
  }

  /** A replacement is stored once it has loaded. Otherwise the old copy comes back. */
  async #settle(trials: readonly Trial[], report: ReloadReport): Promise<void> {
    const { saved, library, model, reload } = this.#parts;
    let reverted = false;
    for (const trial of trials) {
      const { name, identity } = trial.entry;
      try {
        const skipped = report.problems.some(({ pack, code }) => pack === fileId(name) && code === 'pack/unavailable');
        if (!report.ok || skipped) throw new Error(model.translate('restitch.client.old_copy_kept'));
        await saved.change((catalog) => withEntry(catalog, trial), new Map([[identity, trial.content]]));
      } catch (error) {
        this.#refuse(name, error);
        reverted = true;
      }
      saved.trials.delete(trial);
    }
    if (trials.length > 0 && (await library.relist()) && reverted) await reload();
  }

  #refuse(name: string, error: unknown): void {
    const { translate, toast } = this.#parts.model;
    const blocked = error instanceof HttpSourceError && ['cors', 'mixed-content'].includes(error.kind);
    const cause = messageOf(error);
    const detail = blocked ? `${cause} ${translate('restitch.client.drop_instead')}` : cause;
    toast({ kind: 'error', title: translate('restitch.client.not_installed', name), detail });
  }
}

function isPacksFolder(addition: Addition): addition is Extract<Addition, { kind: 'handle' }> {
  return addition.kind === 'handle' && addition.name === 'resourcepacks';
}

function linking(handle: FileSystemDirectoryHandle): CatalogChange {
  const linked = { name: handle.name, identity: newIdentity(), kind: 'folder' } as const;
  return [(catalog) => ({ ...catalog, linked }), new Map([[linked.identity, handle]])];
}
