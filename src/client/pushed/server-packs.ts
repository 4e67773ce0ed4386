import type { PackAction, PackPush } from '../../protocol/pushed-messages.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { PackQuestion, PackSetting } from '../../ui/pushed/state.ts';
import type { Store } from '../../ui/store.ts';

export interface DownloadedPack {
  /** The game would not list it, as when its `pack.mcmeta` is broken. */
  readonly dropped: boolean;
}

export interface PackEffects<File extends DownloadedPack> {
  readonly setting: Store<PackSetting>;
  readonly question: Store<PackQuestion | undefined>;
  respond(push: PackPush, action: PackAction): void;
  download(push: PackPush, signal: AbortSignal): Promise<File>;
  /** Sets what the next reload loads above the user's packs, bottom first. */
  stack(files: readonly File[]): void;
  /** Resolves to whether that stack is loaded. */
  reload(): Promise<boolean>;
  /** The user has refused a pack that the server requires. */
  disconnect(): void;
}

type Stage = 'asking' | 'downloading' | 'downloaded' | 'activating' | 'active';

interface Pack<File> {
  readonly push: PackPush;
  readonly removal: AbortController;
  stage: Stage;
  file?: File;
}

const WAITING: readonly Stage[] = ['asking', 'downloading', 'downloaded'];

/** The client's side of pushed packs: takes each from the prompt to the stack, and answers the server on the way. */
export class ServerPacks<File extends DownloadedPack> {
  readonly #effects: PackEffects<File>;
  /** By UUID, bottom first. */
  readonly #packs = new Map<string, Pack<File>>();
  #stacked: readonly File[] = [];
  #reloading = false;

  constructor(effects: PackEffects<File>) {
    this.#effects = effects;
  }

  get busy(): boolean {
    return this.#reloading || this.#at('downloading').length > 0;
  }

  push(push: PackPush): void {
    if (!/^https?:\/\/\S+$/i.test(push.url) || !URL.canParse(push.url)) {
      this.#effects.respond(push, 'INVALID_URL');
      return;
    }
    const joinsDialog = this.#at('asking').length > 0;
    const pack: Pack<File> = { push, removal: new AbortController(), stage: 'asking' };
    this.#remove(push.id);
    this.#packs.set(push.id, pack);
    const setting = joinsDialog ? 'prompt' : this.#effects.setting.get();
    if (setting === 'enabled') this.#accept(pack);
    else if (setting === 'disabled' && !push.required) this.#finish([pack], 'DECLINED');
    this.#moveOn();
  }

  /** Without an id, all of them. */
  pop(id?: string): void {
    for (const each of id === undefined ? [...this.#packs.keys()] : [id]) this.#remove(each);
    this.#moveOn();
  }

  /** A reload has failed. What it was to activate leaves the stack at once, so that the recovery runs without it. */
  rollBack(): void {
    if (!this.#reloading) return;
    const failed = this.#at('activating');
    this.#finish(failed, 'FAILED_RELOAD');
    if (failed.length > 0) this.#finish(this.#at(...WAITING), 'DISCARDED');
    this.#stack(this.#at('active'));
    this.#moveOn();
  }

  #answer(agreed: boolean): void {
    const asked = this.#at('asking');
    if (!agreed && asked.some(({ push }) => push.required)) {
      this.pop();
      this.#effects.disconnect();
      return;
    }
    this.#effects.setting.set(agreed ? 'enabled' : 'disabled');
    if (agreed) for (const pack of asked) this.#accept(pack);
    else this.#finish(asked, 'DECLINED');
    this.#moveOn();
  }

  async #accept(pack: Pack<File>): Promise<void> {
    const { push, removal } = pack;
    pack.stage = 'downloading';
    this.#effects.respond(push, 'ACCEPTED');
    pack.file = await this.#effects.download(push, removal.signal).catch(() => undefined);
    if (removal.signal.aborted) return;
    if (pack.file) {
      pack.stage = 'downloaded';
      this.#effects.respond(push, 'DOWNLOADED');
    } else {
      this.#finish([pack], 'FAILED_DOWNLOAD');
      this.#finish(this.#at(...WAITING, 'activating'), 'DISCARDED');
    }
    this.#moveOn();
  }

  #moveOn(): void {
    const packs = this.#at('asking').map(({ push }) => push);
    const answer = (agreed: boolean): void => this.#answer(agreed);
    this.#effects.question.set(packs.length > 0 ? { packs, answer } : undefined);
    if (this.busy || sameItems(this.#stacked, filesOf(this.#at('downloaded', 'active')))) return;
    this.#reloading = true;
    this.#activate().finally(() => {
      this.#reloading = false;
      this.#moveOn();
    });
  }

  async #activate(): Promise<void> {
    const fresh = this.#at('downloaded');
    if (fresh.some(({ file }) => file?.dropped)) this.#finish(fresh, 'FAILED_RELOAD');
    else for (const pack of fresh) pack.stage = 'activating';
    this.#stack(this.#at('activating', 'active'));
    if (!(await this.#effects.reload())) {
      // A failure that is no pack's fault has had no rollback.
      if (this.#at('activating').length > 0) this.rollBack();
      return;
    }
    for (const pack of this.#at('activating', 'active')) {
      pack.stage = 'active';
      this.#effects.respond(pack.push, 'SUCCESSFULLY_LOADED');
    }
  }

  #stack(packs: readonly Pack<File>[]): void {
    this.#stacked = filesOf(packs);
    this.#effects.stack(this.#stacked);
  }

  #at(...stages: Stage[]): Pack<File>[] {
    return [...this.#packs.values()].filter(({ stage }) => stages.includes(stage));
  }

  #finish(packs: readonly Pack<File>[], action: PackAction): void {
    for (const { push } of packs) {
      this.#remove(push.id);
      this.#effects.respond(push, action);
    }
  }

  #remove(id: string): void {
    this.#packs.get(id)?.removal.abort();
    this.#packs.delete(id);
  }
}

function filesOf<File>(packs: readonly Pack<File>[]): File[] {
  return packs.flatMap(({ file }) => file ?? []);
}
