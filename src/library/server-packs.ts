import type { Store } from '../core/store.ts';
import type { PackAction, PackPush } from '../protocol/pushed-messages.ts';
import { sameItems } from '../reload/recorder.ts';

export const PACK_SETTINGS = ['prompt', 'enabled', 'disabled'] as const;
/** What becomes of the packs that a server pushes. */
export type PackSetting = (typeof PACK_SETTINGS)[number];

export interface PackQuestion {
  readonly packs: readonly PackPush[];
  answer(agreed: boolean): void;
}

export interface DownloadedPack {
  /** The game would not list it, as when its `pack.mcmeta` is broken. */
  readonly dropped: boolean;
  /** Why, in words for the pack's author. */
  readonly cause?: string;
}

export interface PackEffects<File extends DownloadedPack> {
  readonly setting: Store<PackSetting>;
  readonly question: Store<PackQuestion | undefined>;
  respond(push: PackPush, action: PackAction, cause?: string): void;
  download(push: PackPush, signal: AbortSignal): Promise<File>;
  /** Sets what the next reload loads above the user's packs, bottom first. */
  stack(files: readonly File[]): void;
  /** Resolves to whether that stack is loaded. */
  reload(): Promise<boolean>;
  /** The user has refused a pack that the server requires, or it no longer loads. */
  disconnect(why: 'refused' | 'aborted'): void;
}

type Stage = 'asking' | 'downloading' | 'downloaded' | 'activating' | 'active';

interface Pack<File> {
  readonly push: PackPush;
  readonly removal: AbortController;
  /** Later pushes lie higher. */
  readonly order: number;
  stage: Stage;
  file?: File;
  /** The last version that loaded. It stays in use until this one loads, and for good if this one fails. */
  lastGood?: Pack<File>;
  /** The server has pushed another version since, and would take an answer for that one's. */
  replaced?: boolean;
}

const WAITING: readonly Stage[] = ['asking', 'downloading', 'downloaded'];

/** The client's side of pushed packs: takes each from the prompt to the stack, and answers the server on the way. */
export class ServerPacks<File extends DownloadedPack> {
  readonly #effects: PackEffects<File>;
  /** By UUID. */
  readonly #packs = new Map<string, Pack<File>>();
  #stacked: readonly File[] = [];
  #reloading = false;
  #pushes = 0;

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
    const known = this.#packs.get(push.id);
    const lastGood = known?.stage === 'active' ? { ...known, replaced: true } : known?.lastGood;
    const order = this.#pushes++;
    const pack: Pack<File> = { push, removal: new AbortController(), order, stage: 'asking', lastGood };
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

  /**
   * A reload has failed. What it was to activate gives way to its last good version at once, so that the recovery runs
   * with that. With nothing new to blame, the pack at fault goes. `causeOf` tells why, for that pack alone.
   */
  rollBack(causeOf?: (push: PackPush) => string | undefined): void {
    const culprit = this.#at('active').find(({ push }) => causeOf?.(push) !== undefined);
    const isUncovered = culprit !== undefined && sameItems(this.#stacked, this.#filesAt('active'));
    if (!this.#reloading && !isUncovered) return;
    const failed = isUncovered ? [culprit] : this.#at('activating');
    for (const pack of failed) this.#finish([pack], 'FAILED_RELOAD', causeOf?.(pack.push));
    if (failed.length > 0) this.#finish(this.#at(...WAITING), 'DISCARDED');
    this.#stack('active');
    this.#moveOn();
    if (isUncovered && culprit.push.required) this.#effects.disconnect('aborted');
  }

  #answer(agreed: boolean): void {
    const asked = this.#at('asking');
    if (!agreed && asked.some(({ push }) => push.required)) {
      this.pop();
      this.#effects.disconnect('refused');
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
    if (this.busy || sameItems(this.#stacked, this.#filesAt('downloaded', 'active'))) return;
    this.#reloading = true;
    this.#activate().finally(() => {
      this.#reloading = false;
      this.#moveOn();
    });
  }

  async #activate(): Promise<void> {
    const fresh = this.#at('downloaded');
    const fails = fresh.some(({ file }) => file?.dropped);
    for (const pack of fresh) {
      if (fails) this.#finish([pack], 'FAILED_RELOAD', pack.file?.cause);
      else pack.stage = 'activating';
    }
    this.#stack('activating', 'active');
    if (!(await this.#effects.reload())) {
      // A failure that is no pack's fault has had no rollback.
      if (this.#at('activating').length > 0) this.rollBack();
      return;
    }
    for (const pack of this.#at('activating', 'active')) {
      pack.stage = 'active';
      pack.lastGood = undefined;
      if (!pack.replaced) this.#effects.respond(pack.push, 'SUCCESSFULLY_LOADED');
    }
  }

  /** Bottom first. A pack at another stage is stood in for by its last good version. */
  #filesAt(...stages: Stage[]): File[] {
    return [...this.#packs.values()]
      .flatMap((pack) => (stages.includes(pack.stage) ? pack : (pack.lastGood ?? [])))
      .sort((a, b) => a.order - b.order)
      .flatMap(({ file }) => file ?? []);
  }

  #stack(...stages: Stage[]): void {
    this.#stacked = this.#filesAt(...stages);
    this.#effects.stack(this.#stacked);
  }

  #at(...stages: Stage[]): Pack<File>[] {
    return [...this.#packs.values()].filter(({ stage }) => stages.includes(stage));
  }

  #finish(packs: readonly Pack<File>[], action: PackAction, cause?: string): void {
    for (const { push, lastGood } of packs) {
      this.#remove(push.id);
      if (lastGood && action !== 'DECLINED') this.#packs.set(push.id, lastGood);
      this.#effects.respond(push, action, cause);
    }
  }

  #remove(id: string): void {
    this.#packs.get(id)?.removal.abort();
    this.#packs.delete(id);
  }
}
