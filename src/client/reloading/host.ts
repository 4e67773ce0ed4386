import { ASSET_SETTINGS, type AssetSettings } from '../../assets/settings.ts';
import { ContentError, type Problem } from '../../core/problem.ts';
import type { Listener } from '../../reload/listener.ts';
import type { MainExecutor } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import { type Generation, startReload } from '../../reload/reload.ts';
import type { ReloadReport } from '../../reload/report.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { StateTracker } from '../../reload/state-tracker.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import { idMatcherOf } from '../../resources/id-matcher.ts';
import { openSnapshot } from '../../resources/open-snapshot.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import type { Rollback, UiModel } from '../../ui/model.ts';
import { crashReport } from '../crash-report.ts';
import type { PackLibrary, Stack } from '../packs/library.ts';
import type { SavedPacks } from '../packs/saved-packs.ts';
import type { Attempt, ReloadHost, RollbackResult, Verdict } from './controller.ts';
import type { ReloadRequest } from './request.ts';

export interface HostParts {
  readonly library: PackLibrary;
  readonly saved: SavedPacks;
  readonly model: UiModel;
  readonly listeners: readonly Listener[];
  readonly runner: TaskRunner;
  readonly executor: MainExecutor;
  readonly gpu: { readonly name: string; readonly maxPageSize: number };
}

/** What a failed reload means for a server's packs. */
export interface PushedFailures {
  /** Takes the packs that were being activated off the stack, before the recovery runs. */
  rollBack(culprit: Problem): void;
  recoveryFailed(): void;
}

const ENGLISH = { name: 'English', region: 'US', bidirectional: false };

/** Loads the library's stack through the listeners, and shows the user how that ended. */
export class ClientReloads implements ReloadHost {
  /** What the picture shows. */
  loaded: { readonly generation: Generation; readonly stack: Stack } | undefined;
  /** What the last rollback cleared, bottom first. */
  clearedSelection: readonly string[] = [];
  pushedFailures: PushedFailures | undefined;
  readonly #parts: HostParts;
  readonly #tracker = new StateTracker(console.warn);
  #declaredLanguages: readonly string[] = [];
  /** Told once the reload that follows it has ended. */
  #rollback: Rollback | undefined;

  constructor(parts: HostParts) {
    this.#parts = parts;
  }

  start(request: ReloadRequest, skipped: ReadonlyMap<string, string>): Attempt {
    const { library, listeners, runner, executor } = this.#parts;
    const previous = request.cold ? undefined : this.loaded?.generation;
    const shared = new SharedState();
    let stack: Stack | undefined;

    const open = async (): Promise<Snapshot> => {
      stack = await library.openStack(request, skipped);
      shared.set(ASSET_SETTINGS, this.#settingsOf(stack));
      if (request.reason === 'recovery') this.#tracker.startRecovery(this.#rollback?.culprit.message);
      else this.#tracker.start(request.reason === 'initial' ? 'initial' : 'manual', stack.selection);
      const match = idMatcherOf(runner);
      return openSnapshot({ packs: stack.packs, tree: 'assets', match, previous: previous?.snapshot });
    };

    const running = startReload({ snapshot: open(), listeners, runner, executor, previous, shared });
    const outcome = running.outcome.then((ended) => {
      if (ended.ok && stack) this.loaded = { generation: ended.generation, stack };
      // A failure that leads to no recovery has nothing left to finish.
      if (ended.ok || request.reason === 'watch') this.#tracker.finish();
      return ended;
    });
    return { progress: running.progress, outcome, rollBack: (culprit) => this.#rollBack(culprit, stack) };
  }

  failed(problem: Problem): Attempt {
    const error = new ContentError(problem, problem);
    const problems = [error.problem, ...(this.#parts.model.report.get()?.problems ?? [])];
    const work = { filesRead: 0, imagesDecoded: 0, sectionsInvalidated: 0 };
    return {
      progress: () => 1,
      outcome: Promise.resolve({ ok: false, error, problems, listeners: [], work }),
      rollBack: (culprit) => this.#rollBack(culprit, this.loaded?.stack),
    };
  }

  reported(report: ReloadReport): void {
    this.#parts.model.report.set(report);
  }

  ended(verdict: Verdict): void {
    const { model } = this.#parts;
    const rollback = this.#rollback;
    this.#rollback = undefined;
    model.stale.set(verdict.kind === 'stale' || verdict.kind === 'out_of_reach' ? verdict.problem : undefined);
    if (rollback) model.rollback.set(rollback);
    if (verdict.kind === 'loaded') {
      if (model.crash.get()?.cause === 'reload') model.crash.set(undefined);
      this.#publishLanguages();
    } else if (verdict.kind === 'recovery_failed') {
      this.pushedFailures?.recoveryFailed();
      model.atTitle.set(true);
      model.toast({
        kind: 'error',
        title: model.translate('restitch.client.load_failed'),
        detail: verdict.problem.message,
      });
    } else if (verdict.kind === 'crashed' || !this.loaded) {
      model.crash.set({ cause: 'reload', report: this.crashReport(verdict) });
    }
  }

  crashReport(cause: { readonly problem?: Problem; readonly error?: unknown }): string {
    const { model, gpu } = this.#parts;
    return crashReport({ ...cause, base: model.base.get(), tracker: this.#tracker, renderer: gpu.name });
  }

  async #rollBack(culprit: Problem, tried: Stack | undefined): Promise<RollbackResult> {
    const { library, saved } = this.#parts;
    const selection = library.selection();
    const { pushed } = library;
    if (tried && !(sameItems(tried.selection, selection) && sameItems(tried.pushed, pushed))) return 'superseded';
    // A jar that was to replace another gives way to it, which spares the selection, unless a new pack is at fault.
    const jarOnTrial = [...saved.trials].find(({ slot }) => slot === 'base');
    const loadedBefore = this.loaded?.stack.selection.includes(culprit.pack) ?? true;
    if (jarOnTrial && loadedBefore && saved.trials.delete(jarOnTrial)) return 'cleared';

    const repository = library.repository();
    const removed = selection.filter((id) => !repository.get(id)?.required);
    if (pushed.length > 0) this.pushedFailures?.rollBack(culprit);
    if (removed.length === 0) return pushed.length > 0 ? 'cleared' : 'nothing_to_clear';
    await library.changeSelection(() => []);
    this.clearedSelection = selection;
    this.#rollback = { culprit, removed };
    return 'cleared';
  }

  #settingsOf({ base, packs, languages }: Stack): AssetSettings {
    const { mipLevels, language } = this.#parts.model.options.get();
    const declared = [...languages.keys()];
    // Listeners compare settings by identity.
    if (!sameItems(declared, this.#declaredLanguages)) this.#declaredLanguages = declared;
    return {
      mipLevels,
      language,
      maxPageSize: this.#parts.gpu.maxPageSize,
      declaredLanguages: this.#declaredLanguages,
      resourceFormat: base.version.formats.assets[0],
      judgedFormat: packs.length > 1 ? this.#parts.library.version.formats.assets[0] : undefined,
    };
  }

  #publishLanguages(): void {
    const declared = new Map([['en_us', ENGLISH], ...(this.loaded?.stack.languages ?? [])]);
    const languages = [...declared].map(([code, { name, region }]) => ({ code, name: `${name} (${region})` }));
    this.#parts.model.languages.set(languages.sort((a, b) => a.code.localeCompare(b.code, 'en')));
  }
}
