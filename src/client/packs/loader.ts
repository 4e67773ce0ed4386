import { GPU_HAS_ROOM } from '../../assets/atlases/fit-gpu.ts';
import { BASE_TRUST, type BaseTrust } from '../../assets/models/put-off.ts';
import { ASSET_SETTINGS, type AssetSettings } from '../../assets/settings.ts';
import { type SuggestionCache, withSuggestions } from '../../authoring/advice/suggest.ts';
import { webWorkers } from '../../browser/spawn-worker.ts';
import type { Problem } from '../../core/problem.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { Library } from '../../library/library.ts';
import type { Verdict } from '../../library/reload-queue.ts';
import type { ReloadRequest } from '../../library/request.ts';
import type { Stack } from '../../library/stack.ts';
import { declaredFormatsOf } from '../../packs/pack.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import type { MainExecutor } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import { type Generation, type RunningReload, startReload } from '../../reload/reload.ts';
import type { ReloadReport } from '../../reload/report.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { StateTracker } from '../../reload/state-tracker.ts';
import type { Stage } from '../../render/stage.ts';
import { idMatcherOf } from '../../resources/id-matcher.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { crashReport } from '../../ui/notices/crash-report.ts';
import type { Notifier } from '../../ui/notifier.ts';
import type { Options } from '../../ui/options.ts';
import type { PackListing } from '../../ui/packs/listing.ts';
import type { Language } from '../../ui/settings/options-panel.tsx';
import type { Shell } from '../../ui/shell.ts';
import { resourceRunner } from '../resource-runner.ts';

export interface LoaderParts {
  readonly notifier: Notifier;
  readonly shell: Pick<Shell, 'crash' | 'atTitle'>;
  readonly options: Store<Options>;
  readonly report: Store<ReloadReport | undefined>;
  readonly packs: Store<PackListing>;
  readonly assets: LiveValues;
  readonly executor: MainExecutor;
  readonly stage: Pick<Stage, 'gpu' | 'hasRoom'>;
}

const ENGLISH = { name: 'English', region: 'US', bidirectional: false };

/** Runs the page's listeners over a stack, and shows the user how that ended. */
export class Loader {
  /** Why the view is older than the files. */
  readonly stale = createStore<Problem>();
  readonly languages = createStore<readonly Language[]>([]);
  readonly #parts: LoaderParts;
  readonly #runner = resourceRunner(
    webWorkers(() => new Worker(new URL('../resource-worker.ts', import.meta.url), { type: 'module' })),
    navigator.hardwareConcurrency,
  );
  readonly #tracker = new StateTracker(console.warn);
  readonly #suggestions: SuggestionCache = new Map();
  readonly #reload: () => void;
  /** The bases in which a fault has shown, by their jar's id. */
  readonly #doubted = new Set<string | undefined>();
  #declaredLanguages: readonly string[] = [];

  constructor(parts: LoaderParts, reload: () => void) {
    this.#parts = parts;
    this.#reload = reload;
  }

  load(opening: Promise<Stack>, { reason }: ReloadRequest, previous: Generation | undefined): RunningReload {
    const { report, assets, executor, stage } = this.#parts;
    const runner = this.#runner;
    const shared = new SharedState().set(GPU_HAS_ROOM, stage.hasRoom);
    const snapshot = opening.then((stack) => {
      shared.set(ASSET_SETTINGS, this.#settingsOf(stack)).set(BASE_TRUST, this.#trustIn(stack));
      if (reason === 'recovery') this.#tracker.startRecovery(report.get()?.problems[0].message);
      else this.#tracker.start(reason === 'initial' ? 'initial' : 'manual', stack.selection);
      const match = idMatcherOf(runner);
      return openSnapshot({
        packs: stack.disguised ?? stack.packs,
        tree: 'assets',
        match,
        previous: previous?.snapshot,
      });
    });
    const running = startReload({ snapshot, listeners: assets.listeners, runner, executor, previous, shared });
    const outcome = running.outcome.then(async (ended) => {
      // A failure that leads to no recovery has nothing left to finish.
      if (ended.ok || reason === 'watch') this.#tracker.finish();
      const opened = await snapshot.catch(() => undefined);
      return opened ? { ...ended, problems: await withSuggestions(ended.problems, opened, this.#suggestions) } : ended;
    });
    return { ...running, outcome };
  }

  ended(verdict: Verdict, loaded: Library['loaded']): void {
    const { notifier, shell } = this.#parts;
    this.stale.set(verdict.kind === 'stale' || verdict.kind === 'out_of_reach' ? verdict.problem : undefined);
    if (verdict.kind === 'loaded') {
      if (shell.crash.get()?.cause === 'reload') shell.crash.set(undefined);
      notifier.withdrawToast('reload');
      this.#publishLanguages(loaded?.stack);
    } else if (verdict.kind === 'recovery_failed') {
      shell.atTitle.set(true);
      const title = notifier.translate('restitch.client.load_failed');
      notifier.toast({ kind: 'error', subject: 'reload', title, detail: verdict.problem.message });
    } else if (verdict.kind === 'crashed' || !loaded) {
      shell.crash.set({ cause: 'reload', report: this.#crashReport(verdict) });
    }
  }

  #trustIn({ offers }: Stack): BaseTrust | undefined {
    const jar = offers.base.jar?.id;
    // Under `npm start` the built-in art is a live folder, whose saves are judged as a pack's are.
    if (this.#doubted.has(jar) || (import.meta.env.DEV && !jar)) return undefined;
    return {
      onFault: () => {
        if (this.#doubted.has(jar)) return;
        this.#doubted.add(jar);
        this.#reload();
      },
    };
  }

  #crashReport(cause: { readonly problem?: Problem; readonly error?: unknown }): string {
    const { packs, stage } = this.#parts;
    return crashReport({ ...cause, base: packs.get().base, tracker: this.#tracker, renderer: stage.gpu.name });
  }

  #settingsOf({ base, version, packs, languages }: Stack): AssetSettings {
    const { mipLevels, language, modTextures } = this.#parts.options.get();
    const declared = [...languages.keys()];
    // Listeners compare settings by identity.
    if (!sameItems(declared, this.#declaredLanguages)) this.#declaredLanguages = declared;
    return {
      mipLevels,
      language,
      withoutMods: !modTextures,
      gpu: this.#parts.stage.gpu.strings,
      maxPageSize: this.#parts.stage.gpu.maxPageSize,
      declaredLanguages: this.#declaredLanguages,
      resourceFormat: base.version.formats.assets[0],
      judgedFormat: packs.length > 1 ? version.formats.assets[0] : undefined,
      declaredFormats: declaredFormatsOf(packs),
    };
  }

  #publishLanguages(stack: Stack | undefined): void {
    const declared = new Map([['en_us', ENGLISH], ...(stack?.languages ?? [])]);
    const languages = [...declared].map(([code, { name, region }]) => ({ code, name: `${name} (${region})` }));
    this.languages.set(languages.sort((a, b) => a.code.localeCompare(b.code, 'en')));
  }
}
