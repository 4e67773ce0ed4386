import type { CoreProgram, CoreShaders } from '../../assets/shaders/listener.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import { ContentError } from '../../core/problem.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import { Linking, type Program, type Trouble } from './linking.ts';
import { ProgramCache } from './program-cache.ts';
import { type Marks, Trials } from './trials.ts';

export type { Program } from './linking.ts';

type Linkings = Map<PipelineName, { readonly of: CoreProgram; readonly linking: Linking }>;

/** Owns the linked form of the pipelines' programs. Each is linked at its first use. */
export class Programs {
  /** Why some of the pipelines in use do not draw with the packs' shaders. */
  readonly troubles: Store<readonly Trouble[]> = createStore<readonly Trouble[]>([]);
  /** Changes when what was left out is to be tried again. */
  pardons = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #trials: Trials;
  readonly #onChange: () => void;
  /** Those that a draw has had to do without. */
  readonly #missed = new Set<Linking>();
  #cache: ProgramCache;
  #inUse: Linkings = new Map();
  #shaders: CoreShaders | undefined;
  #waits = false;

  /** `onChange` is called when what was drawn, on the screen or off it, would now come out otherwise. */
  constructor(gl: WebGL2RenderingContext, marks: Marks, onChange: () => void) {
    this.#gl = gl;
    this.#cache = new ProgramCache(gl);
    this.#trials = new Trials(gl, marks);
    this.#onChange = onChange;
  }

  /** Those that are committed. */
  get shaders(): CoreShaders | undefined {
    return this.#shaders;
  }

  /** Whether the last frame lacks something, because the driver had yet to link its program. */
  get busy(): boolean {
    return this.#missed.size > 0;
  }

  /** Once for each frame. */
  update(): void {
    const arrived = [...this.#missed].filter((linking) => linking.settle(this.#waits));
    for (const linking of arrived) this.#missed.delete(linking);
    if (arrived.length > 0) this.#onChange();
  }

  /** Within `draw`, nothing is left out: the page waits for the driver. */
  waitingFor<Result>(draw: () => Result): Result {
    const waited = this.#waits;
    this.#waits = true;
    try {
      this.update();
      return draw();
    } finally {
      this.#waits = waited;
    }
  }

  /** For a program that belongs to no pipeline. Release it when done. */
  link(program: CoreProgram): Linking {
    return new Linking(this.#cache, this.#trials, program);
  }

  /** The pipelines in use get their new programs first, so that the next frame lacks nothing. */
  *stage(shaders: CoreShaders): Steps<Staged> {
    const staged: Linkings = new Map();
    const cache = this.#cache;
    const discard = (): void => {
      for (const { linking } of staged.values()) linking.release();
    };
    for (const [name, { of }] of this.#inUse) {
      const program = shaders.programs.get(name);
      if (!program || program === of) continue;
      staged.set(name, { of: program, linking: this.link(program) });
      yield;
    }
    for (const { linking } of staged.values()) {
      while (!linking.settle()) yield;
      if (linking.trouble?.kind !== 'broken') continue;
      discard();
      throw new ContentError(linking.trouble, linking.trouble);
    }
    const commit = (): void => {
      if (shaders === this.#shaders) return;
      this.#shaders = shaders;
      this.#trials.acquit();
      // A context that was lost meanwhile has taken them along.
      if (cache !== this.#cache) staged.clear();
      this.#drop((name, of) => staged.has(name) || shaders.programs.get(name) !== of);
      this.#inUse = new Map([...this.#inUse, ...staged]);
      this.#publish();
    };
    return { commit, discard };
  }

  /** Undefined while the driver works on it, and if not even the base's runs. */
  get(name: PipelineName): Program | undefined {
    const of = this.#shaders?.programs.get(name);
    if (!of) return undefined;
    const entry = this.#inUse.get(name) ?? { of, linking: this.link(of) };
    const { linking } = entry;
    this.#inUse.set(name, entry);
    if (!linking.settle(this.#waits)) this.#missed.add(linking);
    else if (linking.trouble) this.#publish();
    return linking.program;
  }

  /** Tries a shader again that was left out because it hung. */
  pardon(mark: string): void {
    this.#trials.pardon(mark);
    this.pardons++;
    this.#drop((name) => this.#inUse.get(name)?.linking.trouble?.mark === mark);
    this.#publish();
    this.#onChange();
  }

  /** After a lost context. */
  restore(): void {
    this.#cache = new ProgramCache(this.#gl);
    this.#inUse.clear();
    this.#missed.clear();
  }

  #drop(isOutdated: (name: PipelineName, of: CoreProgram) => boolean): void {
    for (const [name, { of, linking }] of this.#inUse) {
      if (!isOutdated(name, of)) continue;
      linking.release();
      this.#missed.delete(linking);
      this.#inUse.delete(name);
    }
  }

  #publish(): void {
    // Without a context every shader seems to be refused.
    if (this.#gl.isContextLost()) return;
    const troubles = [...this.#inUse.values()].flatMap(({ linking }) => linking.trouble ?? []);
    if (!sameItems(troubles, this.troubles.get())) this.troubles.set(troubles);
  }
}
