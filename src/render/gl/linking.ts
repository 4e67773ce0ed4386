import { blame } from '../../assets/shaders/compile.ts';
import type { CoreProgram } from '../../assets/shaders/listener.ts';
import type { Failure, ProgramSource } from '../../assets/shaders/program.ts';
import { VANILLA } from '../../core/built-in.ts';
import type { Translation } from '../../formats/glsl/link-stages.ts';
import type { LinkedProgram } from './link.ts';
import type { Lease, ProgramCache } from './program-cache.ts';
import { markOf, type Trials } from './trials.ts';

export interface Program extends LinkedProgram {
  readonly source: ProgramSource;
  /** It reads `GameTime`, so what it draws moves by itself. */
  readonly isTimed: boolean;
  /** Make its draw calls in here, so that it is found out if it hangs. */
  run(draw: () => void): void;
}

export interface Trouble extends Failure {
  /** Of a shader that is left out because it hung. */
  readonly mark?: string;
}

/** One program on its way to the GPU. If it cannot run and has a fallback, that takes its place. */
export class Linking {
  /** Undefined until `settle` is true, and if nothing can run. */
  program: Program | undefined;
  /** Why the program that was asked for does not run. */
  trouble: Trouble | undefined;
  readonly #cache: ProgramCache;
  readonly #trials: Trials;
  readonly #candidates: CoreProgram[];
  #pending: (() => void) | undefined;
  #lease: Lease | undefined;

  constructor(cache: ProgramCache, trials: Trials, wanted: CoreProgram) {
    this.#cache = cache;
    this.#trials = trials;
    this.#candidates = wanted.fallback ? [wanted, { source: wanted.fallback }] : [wanted];
    this.#tryNext();
  }

  /** Whether the outcome is known. With `wait`, it always is. */
  settle(wait = false): boolean {
    while (this.#pending && (wait || this.#lease?.isReady)) this.#pending();
    return !this.#pending;
  }

  release(): void {
    this.#lease?.release();
  }

  #tryNext(trouble?: Trouble): void {
    this.release();
    this.trouble ??= trouble;
    this.#pending = undefined;
    const next = this.#candidates.shift();
    if (!next) return;
    const compiled = next.compiled ?? this.#cache.compile(next.source);
    if ('failure' in compiled) this.#tryNext(compiled.failure);
    else this.#link(next.source, compiled.translation);
  }

  #link(source: ProgramSource, translation: Translation): void {
    const mark = markOf(source);
    if (mark && this.#trials.isBarred(mark)) {
      const message = 'When it last drew, the page hung or the browser took the graphics context away.';
      const failure = blame(source, {
        pack: VANILLA,
        path: '',
        kind: 'unsupported',
        code: 'shader/not-previewed',
        message,
      });
      this.#tryNext({ ...failure, mark });
      return;
    }
    const lease = this.#cache.lease(source, translation);
    this.#lease = lease;
    this.#pending = () => {
      this.#pending = undefined;
      const result = lease.result();
      if ('kind' in result) this.#tryNext(result);
      else
        this.program = {
          ...result,
          source,
          isTimed: translation.isTimed,
          run: (draw) => this.#trials.run(result.program, mark, draw),
        };
    };
  }
}
