import { type Atlases, BLOCKS_ATLAS } from '../assets/atlases/atlas.ts';
import type { Emissives } from '../assets/emissive/emissives.ts';
import type { CoreShaders } from '../assets/shaders/listener.ts';
import { SurroundingsError } from '../core/problem.ts';
import type { Staged } from '../reload/listener.ts';
import type { Steps } from '../reload/main-executor.ts';
import { sameItems } from '../reload/recorder.ts';
import { Programs } from './gl/programs.ts';
import type { Marks } from './gl/trials.ts';
import type { Trace } from './inspect/trace.ts';
import { WorldText } from './text/world-text.ts';
import { AtlasTextures } from './textures/atlas-textures.ts';
import { EquipmentTextures } from './textures/equipment-textures.ts';
import { PlainTextures } from './textures/plain-textures.ts';

/** What the packs have put on the GPU. All of it can be made again from data that is kept. */
export class GpuResources {
  readonly programs: Programs;
  readonly atlases: AtlasTextures;
  readonly textures: PlainTextures;
  readonly equipment: EquipmentTextures;
  readonly text: WorldText;
  emissives: Emissives | undefined;
  /** Set only while a pixel is inspected. */
  trace: Trace | undefined;
  readonly #committed = new Map<string, readonly unknown[]>();
  readonly #gl: WebGL2RenderingContext;
  readonly #onSwap: () => void;

  /** `onSwap` is called when a commit changes any of it. */
  constructor(gl: WebGL2RenderingContext, marks: Marks, onSwap: () => void) {
    this.programs = new Programs(gl, marks, onSwap);
    this.atlases = new AtlasTextures(gl);
    this.textures = new PlainTextures(gl, onSwap);
    this.equipment = new EquipmentTextures(gl);
    this.text = new WorldText(gl, this.programs, onSwap);
    this.#gl = gl;
    this.#onSwap = onSwap;
  }

  stageShaders(shaders: CoreShaders): Steps<Staged> {
    return this.#stage('programs', [shaders], this.programs.stage(shaders));
  }

  stageAtlases(atlases: Atlases, meanwhile: Steps<void>): Steps<Staged> {
    const parts = Object.values(atlases).flatMap(({ sprites, layout }) => [sprites, layout]);
    return this.#stage('atlases', parts, this.atlases.stage(atlases, meanwhile));
  }

  stageTextures(textures: Parameters<PlainTextures['stage']>[0]): Steps<Staged> {
    return this.#stage('textures', [], this.textures.stage(textures));
  }

  useEmissives(emissives: Emissives | undefined): void {
    if (emissives !== this.emissives) this.#onSwap();
    this.emissives = emissives;
  }

  get blockAtlas(): ReturnType<AtlasTextures['get']> {
    return this.atlases.get(BLOCKS_ATLAS);
  }

  /** Throws a `SurroundingsError` if the new context lacks room. */
  restore(): void {
    this.equipment.clear();
    for (const owner of [this.programs, this.text, this.textures, this.atlases]) owner.restore();
  }

  *#stage(kind: string, parts: readonly unknown[], steps: Steps<Staged>): Steps<Staged> {
    const staged = yield* this.#guard(steps);
    const commit = (): void => {
      staged.commit();
      if (!sameItems(parts, this.#committed.get(kind) ?? [])) this.#onSwap();
      this.#committed.set(kind, parts);
    };
    return { ...staged, commit };
  }

  /** Without a context every shader seems broken and every upload void, which must not be blamed on a pack. */
  *#guard(steps: Steps<Staged>): Steps<Staged> {
    let cause: unknown;
    try {
      const staged = yield* steps;
      if (!this.#gl.isContextLost()) return staged;
      staged.discard?.();
    } catch (error) {
      if (!this.#gl.isContextLost()) throw error;
      cause = error;
    }
    throw new SurroundingsError('The browser took the graphics context away during the reload.', { cause });
  }
}
