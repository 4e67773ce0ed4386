import { type BaseData, serveBaseData } from '../../browser/base-data.ts';
import { renewPermission } from '../../browser/handle-sources.ts';
import { call } from '../../browser/port-calls.ts';
import { FIRST_WORLD, WorldStore } from '../../browser/world-store.ts';
import { deferred } from '../../core/deferred.ts';
import { createStore } from '../../core/store.ts';
import type { StoredPack } from '../../library/catalog.ts';
import { fileId } from '../../library/offer.ts';
import type { Outcome } from '../../protocol/messages.ts';
import type { WorldEntry } from '../../protocol/world-storage.ts';
import type { Opening, WorldPack, Worlds, WorldsState } from '../../ui/worlds/worlds.ts';
import type { Play } from '../play/play.ts';
import { connectToWorker, type WorldCalls, type WorldStart } from '../play/worker-link.ts';

/** A world that no longer answers can still be left. Its last save stays whole. */
const MOST_SAVING_MS = 5000;

type Ask = <Name extends keyof WorldCalls>(name: Name) => Promise<WorldCalls[Name]>;

export interface AddedPack {
  readonly name: string;
  readonly update?: { undo(): Promise<unknown>; keepBoth(): Promise<unknown> };
}

function folderOf({ entry, content }: StoredPack): FileSystemDirectoryHandle | undefined {
  return entry.kind === 'folder' ? (content as FileSystemDirectoryHandle) : undefined;
}

async function describePack(pack: StoredPack): Promise<WorldPack> {
  const { name } = pack.entry;
  const permission = (await folderOf(pack)?.queryPermission({ mode: 'read' })) ?? 'granted';
  return { id: fileId(name), name, lapsed: permission !== 'granted' };
}

/** The worlds that this browser keeps, of which one is open in the server's worker. */
export class LocalWorlds implements Worlds {
  readonly state = createStore<WorldsState>({
    worlds: [],
    packs: [],
    disabled: [],
    presets: [],
    experiments: [],
    safeMode: false,
    deleted: false,
  });
  readonly #store = new WorldStore();
  readonly #play: Play;
  readonly #baseData: () => Promise<BaseData>;
  #current: Promise<WorldEntry> = Promise.resolve(FIRST_WORLD);
  #ask: Ask = () => Promise.reject(new Error('No world is open.'));
  #keeping: Promise<void> | undefined;
  #askedToPersist = false;
  /** The packs that the world was last asked to open without. */
  #disabling: readonly string[] = [];

  constructor(play: Play, baseData: () => Promise<BaseData>) {
    this.#play = play;
    this.#baseData = baseData;
    play.on('world_choices', ({ presets, experiments }) => this.#change({ presets, experiments }));
    play.on('not_opened', ({ cause }) => {
      const fatal = play.heard.states.data_problems.problems.filter(({ severity }) => severity === 'fatal');
      const blamed = fatal.map(({ pack }) => pack).filter((id) => id.startsWith(fileId('')));
      // A failed opening saves no choice, and one broken pack may have hidden the next.
      const culprits = blamed.length > 0 ? [...new Set([...this.#disabling, ...blamed])] : [];
      play.close();
      this.#change({ failure: { cause, culprits } });
    });
    // Each of these is only a look, whose failure the screen or the world's save reports.
    const follow = (): void => void this.refresh().catch(() => {});
    this.#store.onChange(follow);
    play.on('notice', follow);
    play.on('data_problems', () => void this.#followChoice().catch(() => {}));
    play.on('reply', () => this.#persist());
  }

  /** Opens the world that was open last. Without storage that is a new one, which says that it is not kept. */
  resume(crashedBefore: boolean): void {
    const world = this.#store.current().catch(() => FIRST_WORLD);
    this.#connect(world, { safeMode: false, crashedBefore });
  }

  async open(world: WorldEntry, { safeMode = false, disable }: Opening = {}): Promise<void> {
    await Promise.race([this.#play.save(), new Promise((resolve) => setTimeout(resolve, MOST_SAVING_MS))]);
    await this.#store.setCurrent(world.id);
    this.#connect(Promise.resolve(world), { safeMode, disable });
    await this.refresh();
  }

  async create(recipe: Omit<WorldEntry, 'id'>, withPacks: boolean): Promise<void> {
    this.#persist();
    await this.open(await this.#store.create(recipe, withPacks ? await this.#packs() : []));
  }

  async delete({ id }: WorldEntry): Promise<void> {
    await this.#store.delete(id);
    await this.refresh();
  }

  keep(): Promise<void> {
    this.#keeping ??= this.#keep().finally(() => {
      this.#keeping = undefined;
    });
    return this.#keeping;
  }

  /** An update comes with the ways to bring back the copy that it replaced, in the world that it was added to. */
  async addPack(pack: StoredPack): Promise<AddedPack> {
    this.#persist();
    const { id } = await this.#current;
    const add = (added: StoredPack, apart = false): ReturnType<WorldStore['addPack']> =>
      this.#store.addPack(id, added, { apart }).finally(() => this.refresh());
    const { name, replaced } = await add(pack);
    const [folder, earlierFolder] = [folderOf(pack), replaced && folderOf(replaced)];
    if (!replaced || (earlierFolder && (await folder?.isSameEntry(earlierFolder).catch(() => false)))) return { name };
    return { name, update: { undo: () => add(replaced), keepBoth: () => add(pack, true).then(() => add(replaced)) } };
  }

  async removePack(name: string): Promise<void> {
    await this.#store.removePack((await this.#current).id, name);
    await this.refresh();
  }

  setEnabled({ id }: WorldPack, enabled: boolean): Promise<Outcome> {
    return this.#command(`/datapack ${enabled ? 'enable' : 'disable'} ${JSON.stringify(id)}`);
  }

  reconnect({ name }: WorldPack): Promise<Outcome> {
    return this.#renewAndReload(({ entry }) => entry.name === name);
  }

  /** Asks again for the enabled folders whose permission has lapsed. */
  reload(): Promise<Outcome> {
    return this.#renewAndReload(({ entry }) => !this.state.get().disabled.includes(fileId(entry.name)));
  }

  async refresh(): Promise<void> {
    const current = this.#current;
    const open = await current;
    const [worlds, stored] = await Promise.all([this.#store.list(), this.#store.packsIfListed(open.id)]);
    const packs = await Promise.all((stored ?? []).map(describePack));
    if (current === this.#current) this.#change({ open, worlds, packs, deleted: !stored });
  }

  async #keep(): Promise<void> {
    const world = await this.#ask('keep');
    this.#current = Promise.resolve(world);
    await Promise.all([this.#store.setCurrent(world.id), this.#play.save()]);
    await this.refresh();
  }

  async #packs(): Promise<StoredPack[]> {
    return this.#store.packsOf((await this.#current).id);
  }

  async #renewAndReload(isWanted: (pack: StoredPack) => boolean): Promise<Outcome> {
    for (const folder of (await this.#packs()).filter(isWanted).map(folderOf))
      if (folder) await renewPermission(folder);
    await this.refresh();
    return this.#command('/reload');
  }

  async #command(text: string): Promise<Outcome> {
    const outcome = await this.#play.command(text);
    if (!this.state.get().failure) await this.#followChoice();
    return outcome;
  }

  async #followChoice(): Promise<void> {
    const choice = await this.#ask('choice');
    if (choice) this.#change({ disabled: choice.selection.disabled, safeMode: choice.held !== undefined });
  }

  /** Without this a browser that is short of space may clear the worlds away. Firefox asks the user, so not on a mere visit. */
  #persist(): void {
    if (!this.#askedToPersist) void navigator.storage?.persist();
    this.#askedToPersist = true;
  }

  #connect(current: Promise<WorldEntry>, how: Omit<WorldStart, 'world' | 'base'>): void {
    const { port1, port2 } = new MessageChannel();
    const stopped = deferred<never>();
    serveBaseData(port1, this.#baseData);
    this.#current = current;
    this.#disabling = how.disable ?? [];
    this.#ask = (name) => Promise.race([call<WorldCalls[typeof name]>(port1, name), stopped.promise]);
    this.#change({ safeMode: how.safeMode, disabled: [], deleted: false, failure: undefined });
    void current.then((open) => this.#change({ open }));
    const connect = connectToWorker(current.then((world) => ({ ...how, world, base: port2 })));
    this.#play.connect((...handlers) => {
      const link = connect(...handlers);
      function close(): void {
        link.close();
        stopped.reject(new Error('The world has stopped.'));
      }
      return { ...link, close };
    });
  }

  #change(changes: Partial<WorldsState>): void {
    this.state.update((state) => ({ ...state, ...changes }));
  }
}
