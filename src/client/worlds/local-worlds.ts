import { renewPermission } from '../../browser/handle-sources.ts';
import { FIRST_WORLD, type StoredPack, WorldStore } from '../../browser/world-store.ts';
import type { WorldEntry } from '../../protocol/world-storage.ts';
import { createStore } from '../../ui/store.ts';
import type { Worlds, WorldsState } from '../../ui/worlds/worlds.ts';
import type { Play } from '../play/play.ts';
import { connectToWorker, type WorkerStart } from '../play/worker-link.ts';
import { type BaseData, serveBaseData } from './base-data.ts';

/** A world that no longer answers can still be left. Its last save stays whole. */
const MOST_SAVING_MS = 5000;

/** The worlds that this browser keeps, of which one is open in the server's worker. */
export class LocalWorlds implements Worlds {
  readonly state = createStore<WorldsState>({ worlds: [], packs: [], presets: [], experiments: [], safeMode: false });
  readonly #store = new WorldStore();
  readonly #play: Play;
  readonly #baseData: () => Promise<BaseData>;
  #current: Promise<WorldEntry> = Promise.resolve(FIRST_WORLD);

  constructor(play: Play, baseData: () => Promise<BaseData>) {
    this.#play = play;
    this.#baseData = baseData;
    play.on('world_choices', ({ presets, experiments }) => this.#change({ presets, experiments }));
    play.on('not_opened', ({ cause }) => {
      play.close();
      this.#change({ failure: cause });
    });
  }

  /** Opens the world that was open last. Without storage that is a new one, which says that it is not kept. */
  resume(crashedBefore: boolean): void {
    const world = this.#store.current().catch(() => FIRST_WORLD);
    this.#connect(world, { safeMode: false, crashedBefore });
  }

  async open(world: WorldEntry, safeMode = false): Promise<void> {
    await Promise.race([this.#play.save(), new Promise((resolve) => setTimeout(resolve, MOST_SAVING_MS))]);
    await this.#store.setCurrent(world.id);
    this.#connect(Promise.resolve(world), { safeMode });
  }

  async create(recipe: Omit<WorldEntry, 'id'>, withPacks: boolean): Promise<void> {
    const packs = withPacks ? await this.#store.packsOf((await this.#current).id) : [];
    await this.open(await this.#store.create(recipe, packs));
  }

  async delete({ id }: WorldEntry): Promise<void> {
    await this.#store.delete(id);
    await this.refresh();
  }

  async addPack(pack: StoredPack): Promise<void> {
    await this.#store.addPack((await this.#current).id, pack);
    await this.refresh();
  }

  async removePack(name: string): Promise<void> {
    await this.#store.removePack((await this.#current).id, name);
    await this.refresh();
  }

  /** Asks again for the folders whose permission has lapsed, so it must be called inside a click. */
  async reload(): ReturnType<Worlds['reload']> {
    for (const { entry, content } of await this.#store.packsOf((await this.#current).id)) {
      if (entry.kind === 'folder') await renewPermission(content as FileSystemDirectoryHandle);
    }
    return this.#play.command('/reload');
  }

  async refresh(): Promise<void> {
    const open = await this.#current;
    const [worlds, packs] = await Promise.all([this.#store.list(), this.#store.packsOf(open.id)]);
    this.#change({ open, worlds, packs: packs.map(({ entry }) => entry.name) });
  }

  #connect(current: Promise<WorldEntry>, how: Pick<WorkerStart, 'safeMode' | 'crashedBefore'>): void {
    const { port1, port2 } = new MessageChannel();
    serveBaseData(port1, this.#baseData);
    this.#current = current;
    this.#change({ safeMode: how.safeMode, failure: undefined });
    void current.then((open) => this.#change({ open }));
    this.#play.connect(connectToWorker(current.then((world) => ({ ...how, world, base: port2 }))));
  }

  #change(changes: Partial<WorldsState>): void {
    this.state.update((state) => ({ ...state, ...changes }));
  }
}
