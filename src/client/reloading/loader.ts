import { GPU_HAS_ROOM, type HasRoom } from '../../assets/atlases/fit-gpu.ts';
import { ASSET_SETTINGS, type AssetSettings } from '../../assets/settings.ts';
import { type SuggestionCache, withSuggestions } from '../../authoring/advice/suggest.ts';
import type { Problem } from '../../core/problem.ts';
import type { Library } from '../../library/library.ts';
import type { Verdict } from '../../library/reload-queue.ts';
import type { ReloadRequest } from '../../library/request.ts';
import type { Stack } from '../../library/stack.ts';
import type { Listener } from '../../reload/listener.ts';
import type { MainExecutor } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import { type Generation, type RunningReload, startReload } from '../../reload/reload.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { StateTracker } from '../../reload/state-tracker.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import type { GpuInfo } from '../../render/stage.ts';
import { idMatcherOf } from '../../resources/id-matcher.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import { crashReport } from '../../ui/notices/crash-report.ts';

export interface LoaderParts {
  readonly model: UiModel;
  readonly listeners: readonly Listener[];
  readonly runner: TaskRunner;
  readonly executor: MainExecutor;
  readonly gpu: GpuInfo;
  readonly hasRoom: HasRoom;
}

const ENGLISH = { name: 'English', region: 'US', bidirectional: false };

/** Runs the page's listeners over a stack, and shows the user how that ended. */
export class Loader {
  readonly #parts: LoaderParts;
  readonly #tracker = new StateTracker(console.warn);
  readonly #suggestions: SuggestionCache = new Map();
  #declaredLanguages: readonly string[] = [];

  constructor(parts: LoaderParts) {
    this.#parts = parts;
  }

  load(opening: Promise<Stack>, { reason }: ReloadRequest, previous: Generation | undefined): RunningReload {
    const { model, listeners, runner, executor } = this.#parts;
    const shared = new SharedState().set(GPU_HAS_ROOM, this.#parts.hasRoom);
    const snapshot = opening.then((stack) => {
      shared.set(ASSET_SETTINGS, this.#settingsOf(stack));
      if (reason === 'recovery') this.#tracker.startRecovery(model.report.get()?.problems[0].message);
      else this.#tracker.start(reason === 'initial' ? 'initial' : 'manual', stack.selection);
      const match = idMatcherOf(runner);
      return openSnapshot({ packs: stack.packs, tree: 'assets', match, previous: previous?.snapshot });
    });
    const running = startReload({ snapshot, listeners, runner, executor, previous, shared });
    const outcome = running.outcome.then(async (ended) => {
      // A failure that leads to no recovery has nothing left to finish.
      if (ended.ok || reason === 'watch') this.#tracker.finish();
      const opened = await snapshot.catch(() => undefined);
      return opened ? { ...ended, problems: await withSuggestions(ended.problems, opened, this.#suggestions) } : ended;
    });
    return { ...running, outcome };
  }

  ended(verdict: Verdict, loaded: Library['loaded']): void {
    const { model } = this.#parts;
    model.stale.set(verdict.kind === 'stale' || verdict.kind === 'out_of_reach' ? verdict.problem : undefined);
    if (verdict.kind === 'loaded') {
      if (model.crash.get()?.cause === 'reload') model.crash.set(undefined);
      model.withdrawToast('reload');
      this.#publishLanguages(loaded?.stack);
    } else if (verdict.kind === 'recovery_failed') {
      model.atTitle.set(true);
      const title = model.translate('restitch.client.load_failed');
      model.toast({ kind: 'error', subject: 'reload', title, detail: verdict.problem.message });
    } else if (verdict.kind === 'crashed' || !loaded) {
      model.crash.set({ cause: 'reload', report: this.#crashReport(verdict) });
    }
  }

  #crashReport(cause: { readonly problem?: Problem; readonly error?: unknown }): string {
    const { model, gpu } = this.#parts;
    return crashReport({ ...cause, base: model.base.get(), tracker: this.#tracker, renderer: gpu.name });
  }

  #settingsOf({ base, version, packs, languages }: Stack): AssetSettings {
    const { mipLevels, language } = this.#parts.model.options.get();
    const declared = [...languages.keys()];
    // Listeners compare settings by identity.
    if (!sameItems(declared, this.#declaredLanguages)) this.#declaredLanguages = declared;
    return {
      mipLevels,
      language,
      gpu: this.#parts.gpu.strings,
      maxPageSize: this.#parts.gpu.maxPageSize,
      declaredLanguages: this.#declaredLanguages,
      resourceFormat: base.version.formats.assets[0],
      judgedFormat: packs.length > 1 ? version.formats.assets[0] : undefined,
    };
  }

  #publishLanguages(stack: Stack | undefined): void {
    const declared = new Map([['en_us', ENGLISH], ...(stack?.languages ?? [])]);
    const languages = [...declared].map(([code, { name, region }]) => ({ code, name: `${name} (${region})` }));
    this.#parts.model.languages.set(languages.sort((a, b) => a.code.localeCompare(b.code, 'en')));
  }
}
