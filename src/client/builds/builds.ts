import { isOverHud } from '../../assets/gui/order.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { type ModelAssets, modelAssetsOf } from '../../assets/models/model-assets.ts';
import { type BaseData, serveBaseData } from '../../browser/base-data.ts';
import type { BuildSource } from '../../browser/build-input.ts';
import type { BuildContent } from '../../browser/build-store.ts';
import { type Incoming, pickFiles, pickFolder } from '../../browser/incoming.ts';
import { loadGrammar } from '../../commands/load-grammar.ts';
import { messageOf } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { dataOfJar } from '../../data/built-in.ts';
import { PermissionLapsedError } from '../../library/offer.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import type { BuildDesk, ListedBuild } from '../../ui/builds/desk.ts';
import { liftedChat } from '../../ui/builds/lifted-chat.ts';
import { worldSize } from '../../ui/dock/world-area.ts';
import { hudPainter } from '../../ui/hud/gui/hud-painter.ts';
import type { HudLayer } from '../../ui/hud/gui/state.ts';
import type { Parts } from '../features/feature.ts';
import type { PackAdder } from '../packs/add-packs.ts';
import { BuildList } from './build-list.ts';
import { Reader, readApart } from './reader.ts';
import { Session } from './session.ts';

export interface BuildsParts
  extends Parts<'notifier' | 'library' | 'view' | 'kit' | 'options' | 'report' | 'launch' | 'shell'> {
  readonly addPacks: PackAdder['add'];
  /** Ends any scene that stands in the world's place. */
  leaveScenes(): void;
}

const FILE_TYPES = '.nbt,.schem,.schematic,.litematic,.zip';
/** `idle()` does not wait for the browser to copy more bytes than these. */
const MOST_AWAITED_BYTES = 2 ** 26;
const SUBJECT = 'build';

function contentOf(incoming: Incoming): BuildContent | undefined {
  if (incoming.kind === 'url') return undefined;
  return incoming.kind === 'file' ? incoming.file : incoming.kind === 'handle' ? incoming.handle : incoming.files;
}

function bytesOf(content: BuildContent): number {
  if (content instanceof Blob) return content.size;
  return 'kind' in content ? 0 : [...content.values()].reduce((sum, { size }) => sum + size, 0);
}

/** Opens builds, keeps their list, and puts the one that is open in the world's place. */
export class Builds implements BuildDesk {
  readonly #list = new BuildList();
  readonly listed = this.#list.listed;
  readonly shown = createStore<Session>();
  readonly opening = createStore<string>();
  readonly isCovered = createStore(false);
  /** Why the last one did not open, until another does. */
  refusal: string | undefined;
  readonly #parts: BuildsParts;
  readonly #layers = createStore<readonly HudLayer[]>([]);
  readonly #paint: ReturnType<typeof hudPainter>;
  #layersFrom: readonly HudLayer[] = [];
  #source: BuildSource | undefined;
  #assets: ModelAssets | undefined;
  /** What the data of the world in view was last asked for with. */
  #dataFor: readonly unknown[] = [];
  /** Of requests that overlap, the last wins. */
  #requests = 0;

  constructor(parts: BuildsParts) {
    this.#parts = parts;
    this.#paint = hudPainter({ ...parts.kit, hud: this.#layers });
    parts.view.play.divert = (text) => {
      const session = this.shown.get();
      return session && this.#tracked(this.#command(text, session));
    };
    parts.report.subscribe(() => this.#followPacks());
    parts.view.play.on('left', () => this.shown.get() && parts.launch(this.leave()));
  }

  refresh(): Promise<void> {
    return this.#list.refresh();
  }

  /** At the start: the one that the command names, or else the one that was open last. */
  async resume(mayReopen: boolean): Promise<void> {
    // The panel tells why a list is missing.
    const [{ open } = { open: undefined }] = await Promise.all([
      this.#list.store.list().catch(() => undefined),
      this.refresh().catch(() => {}),
    ]);
    const listed = this.listed.get();
    const build = listed.find(({ origin }) => origin === 'named') ?? listed.find(({ id }) => mayReopen && id === open);
    if (build && this.#requests === 0) await this.#openListed(build, false);
  }

  async open(id: string): Promise<void> {
    const build = this.listed.get().find((each) => each.id === id);
    if (build) await this.#tracked(this.#openListed(build, true));
  }

  /** Resolves to whether it is a build, be it one that is refused. */
  async take(incoming: Incoming): Promise<boolean> {
    const [{ name }, content] = [incoming, contentOf(incoming)];
    if (!content) return false;
    const reader = new Reader();
    let isBuild = false;
    try {
      isBuild = await reader.run('recognise', { name, content });
    } finally {
      if (!isBuild) reader.close();
    }
    if (isBuild) await this.#add(name, content, reader);
    return isBuild;
  }

  pickFile = (): Promise<void> => this.#addPicked(pickFiles(FILE_TYPES));
  pickFolder = (): Promise<void> => this.#addPicked(pickFolder());

  async remove(id: string): Promise<void> {
    if (this.shown.get()?.id === id) await this.leave();
    await this.#list.store.remove(id);
    await this.refresh();
  }

  async leave(): Promise<void> {
    this.#requests++;
    this.opening.set(undefined);
    await this.#show(undefined);
  }

  async addResources(): Promise<void> {
    const [source, info] = [this.#source, this.shown.get()?.info];
    const pack = info?.packs.find(({ tree }) => tree === 'assets');
    if (!source || !info || !pack) return;
    const name = `${info.name} resources.zip`;
    const bytes = await this.#tracked(readApart(source, (reader) => reader.run('pack', pack)));
    await this.#tracked(this.#parts.addPacks([{ kind: 'file', name, file: new File([bytes], name) }]));
  }

  frame(played: Frame, now: number): Frame {
    const { kit, notifier, view, shell } = this.#parts;
    const session = this.shown.get();
    this.isCovered.set(played.world !== view.play.world);
    if (this.isCovered.get() || !session) return played;
    const layers = kit.hud.get().filter(({ part }) => isOverHud(part) || part === 'chat');
    if (!sameItems(layers, this.#layersFrom)) {
      this.#layersFrom = layers;
      this.#layers.set(layers.map((layer) => (layer.part === 'chat' ? liftedChat(layer, shell) : layer)));
    }
    return session.frame({ ...played, gui: played.gui && this.#paint(notifier.strings.get(), now) }, now);
  }

  async #command(text: string, session: Session): Promise<Outcome | undefined> {
    const [{ runInBuild }, grammar] = await Promise.all([
      import('./commands.ts'),
      loadGrammar(this.#parts.library.stack.version),
    ]);
    return runInBuild(text, session, grammar);
  }

  /** `idle` waits for it, and its caller tells of its failure. */
  #tracked<Result>(work: Promise<Result>): Promise<Result> {
    this.#parts.launch(work.catch(() => {}));
    return work;
  }

  async #addPicked(picking: Promise<Incoming[]>): Promise<void> {
    for (const incoming of await picking) {
      await this.#tracked(this.#add(incoming.name, contentOf(incoming) as BuildContent));
    }
  }

  async #add(name: string, content: BuildContent, reader?: Reader): Promise<void> {
    const { notifier, launch } = this.#parts;
    const id = await this.#list.idFor(name, content);
    const info = await this.#open({ id, name }, async () => ({ name, content }), reader);
    if (!info) return;
    const keeping = this.#list.keep({ id, name, title: info.name, format: info.format }, content).catch((error) => {
      const title = notifier.translate('restitch.builds.not_kept', name);
      notifier.toast({ kind: 'warning', subject: `${SUBJECT}/${name}`, title, detail: messageOf(error) });
    });
    if (bytesOf(content) <= MOST_AWAITED_BYTES) launch(keeping);
  }

  #openListed(build: ListedBuild, mayAsk: boolean): Promise<unknown> {
    return this.#open(build, () => this.#list.sourceOf(build, mayAsk));
  }

  /** One that is refused is told of, and changes nothing. */
  async #open(
    { id, name }: Pick<ListedBuild, 'id' | 'name'>,
    locate: () => Promise<BuildSource>,
    reader = new Reader(),
  ): Promise<Session['info'] | undefined> {
    const { notifier, view, options, launch } = this.#parts;
    const request = ++this.#requests;
    this.opening.set(name);
    try {
      const source = await locate();
      const info = await reader.run('open', source);
      notifier.withdrawToast(`${SUBJECT}/${name}`);
      const session = new Session(id, info, reader, {
        launch,
        lens: () => ({ fov: options.get().fieldOfView, aspect: worldSize()[0] / worldSize()[1] }),
        assets: () => this.#currentAssets(),
        entityAssets: view.stage.entityAssets,
        onFailure: (error) => this.#tellOf('unreadable', { id, name }, error),
      });
      if (request === this.#requests) await this.#show(session, source);
      else session.close();
      return info;
    } catch (error) {
      reader.close();
      this.refusal = `${name}: ${messageOf(error)}`;
      this.#tellOf('not_opened', { id, name }, error);
      return undefined;
    } finally {
      if (request === this.#requests) this.opening.set(undefined);
    }
  }

  #tellOf(trouble: 'not_opened' | 'unreadable', { id, name }: Pick<ListedBuild, 'id' | 'name'>, error: unknown): void {
    const { toast, translate } = this.#parts.notifier;
    const isLapsed = error instanceof PermissionLapsedError;
    const mayHelp = (isLapsed || trouble === 'unreadable') && this.listed.get().some((each) => each.id === id);
    toast({
      kind: isLapsed ? 'info' : 'error',
      subject: `${SUBJECT}/${name}`,
      title: translate(`restitch.builds.${trouble}`, name),
      detail: isLapsed ? translate('restitch.builds.lapsed') : messageOf(error),
      actions: mayHelp ? [{ label: translate('restitch.builds.reopen'), run: () => this.open(id) }] : undefined,
    });
  }

  async #show(session: Session | undefined, source?: BuildSource): Promise<void> {
    this.shown.get()?.close();
    this.#source = source;
    this.refusal = undefined;
    this.shown.set(session);
    this.#parts.view.stage.clearParticles();
    if (session) this.#parts.leaveScenes();
    this.#followPacks();
    // Storage that fails has been told of by what was to be kept in it.
    await this.#list.store.setOpen(session?.id).catch(() => {});
  }

  #currentAssets(): ModelAssets | undefined {
    const generation = this.#parts.library.loaded?.generation;
    if (generation && generation.snapshot !== this.#assets?.snapshot) {
      this.#assets = modelAssetsOf(generation.valueOf(modelsListener), generation);
    }
    return this.#assets;
  }

  #followPacks(): void {
    const { library, launch } = this.#parts;
    const [session, source, { base }] = [this.shown.get(), this.#source, library.stack];
    const inputs = [session, base?.files.files];
    if (session) launch(session.followPacks());
    if (!base || sameItems(inputs, this.#dataFor)) return;
    this.#dataFor = inputs;
    if (!source || !session?.info.packs.some(({ tree }) => tree === 'data')) return;
    const isJar = base.files !== base.artFiles;
    const baseData = async (): Promise<BaseData> =>
      isJar ? dataOfJar(base, base.artFiles) : { files: base.artFiles, version: LATEST_VERSION };
    const { port1, port2 } = new MessageChannel();
    serveBaseData(port1, baseData);
    const loading = readApart(source, (reader) => reader.run('data', port2))
      .catch((error) => ({ packs: [], faults: [messageOf(error)] }))
      .finally(() => port1.close());
    launch(loading.then((data) => inputs === this.#dataFor && session.useData(data)));
  }
}
