import { VANILLA } from '../../core/built-in.ts';
import { createStore } from '../../core/store.ts';
import { type Catalog, entriesOf } from '../../library/catalog.ts';
import { updateOf } from '../../library/installed.ts';
import type { Library } from '../../library/library.ts';
import { type Offer, PermissionLapsedError } from '../../library/offer.ts';
import { restorable } from '../../library/rollback.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { PackEntry, PackListing, RollbackView } from './listing.ts';

const ICON = 'pack.png';

/** Keeps the screens' lists of packs in step with the library. */
export class PackList {
  readonly listing = createStore<PackListing>({ all: [], selection: [], base: { version: '', jars: [] } });
  /** By pack id. `key` tells which file the URL shows. */
  readonly #icons = new Map<string, { readonly key: string; url?: string }>();
  #measured: readonly unknown[] = [];

  publish(library: Library): void {
    const { stack, catalog } = library;
    const { offers, base } = stack;
    if (!offers) return;
    const { version } = base ?? stack;
    const jar = offers.base.jar?.name;
    const iconOf = (id: string, files?: PackFiles): string | undefined => this.#iconOf(id, files, library);
    const vanilla: PackEntry = {
      id: VANILLA,
      title: jar ?? { translate: 'restitch.client.built_in' },
      description: {
        translate: jar ? 'restitch.client.jar_base' : 'restitch.client.built_in_base',
        with: [version.id],
      },
      iconUrl: iconOf(VANILLA, base?.files),
      kind: 'bundled',
      compatibility: 'compatible',
      required: true,
      fixed: false,
      deletable: false,
      status: 'ready',
    };
    const entryOf = (offer: Offer): PackEntry => {
      const { id, name, kind, identity, pushed = false } = offer;
      const state = stack.stateOf(offer);
      const entry = {
        id,
        title: kind === 'bundled' ? { translate: `restitch.pack.${name}`, fallback: name } : name,
        kind,
        deletable: identity !== undefined,
        hasEarlier: updateOf(catalog, id) !== undefined,
        required: pushed,
        fixed: pushed,
      };
      if (state?.status === 'ready') {
        const { description, compatibility } = state.info;
        return {
          ...entry,
          description,
          compatibility,
          declared: state.stacked.declared,
          iconUrl: iconOf(id, state.files),
          status: 'ready',
        };
      }
      const status = state?.status === 'dropped' ? 'unavailable' : (state?.status ?? 'unread');
      const declared = state?.status === 'dropped' ? state.declared : undefined;
      return { ...entry, description: state?.problem.message ?? '', declared, compatibility: 'unknown', status };
    };

    const all = [vanilla, ...[...offers.packs.values()].map(entryOf)];
    for (const id of this.#icons.keys()) if (id !== VANILLA && !offers.packs.has(id)) this.#dropIcon(id);
    const jars = offers.jars.map(({ id, name, identity }) => ({
      id,
      name,
      version: catalog.jars.find((kept) => kept.identity === identity)?.gameVersion,
      deletable: identity !== undefined,
    }));
    const { linked } = offers;
    this.listing.update(({ storageBytes }) => ({
      all,
      selection: stack.selection().filter((id) => id === VANILLA || offers.packs.has(id)),
      base: { version: version.id, format: version.formats.assets[0], jar, jarId: offers.base.jar?.id, jars },
      linked: linked && { name: linked.name, lapsed: linked.failure instanceof PermissionLapsedError },
      rollback: rollbackView(catalog),
      storageBytes,
    }));
    this.#measureStorage(...entriesOf(catalog).map(({ identity }) => identity));
  }

  /** Only when a pack has come or gone: every reload publishes the list. */
  #measureStorage(...contents: unknown[]): void {
    if (sameItems(contents, this.#measured)) return;
    this.#measured = contents;
    const show = ({ usage }: StorageEstimate): void =>
      this.listing.update((shown) => ({ ...shown, storageBytes: usage }));
    navigator.storage?.estimate().then(show, console.warn);
  }

  #iconOf(id: string, files: PackFiles | undefined, library: Library): string | undefined {
    const key = files?.files.get(ICON)?.key;
    if (key === this.#icons.get(id)?.key) return this.#icons.get(id)?.url;
    this.#dropIcon(id);
    if (!files || key === undefined) return undefined;
    const icon: { key: string; url?: string } = { key };
    this.#icons.set(id, icon);
    const load = async (): Promise<void> => {
      const bytes = unpackFile((await files.read([ICON]))[0]);
      if (this.#icons.get(id) !== icon) return;
      icon.url = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
      this.publish(library);
    };
    // A pack whose icon cannot be read is shown without one.
    load().catch(() => {});
    return undefined;
  }

  #dropIcon(id: string): void {
    const url = this.#icons.get(id)?.url;
    if (url) URL.revokeObjectURL(url);
    this.#icons.delete(id);
  }
}

function rollbackView(catalog: Catalog): RollbackView | undefined {
  const { rollback } = catalog;
  if (!rollback || rollback.status === 'answered') return undefined;
  const [all, good] = [restorable(catalog, 'all'), restorable(catalog, 'without_culprits')];
  // The packs that it cleared have been deleted since.
  if (all.length === catalog.selection.length && good.length === all.length) return undefined;
  return { culprit: rollback.problem, dismissed: rollback.status === 'dismissed', canLeaveOut: !sameItems(all, good) };
}
