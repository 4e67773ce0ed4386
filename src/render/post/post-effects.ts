import { bindFramebufferInfo, type FramebufferInfo } from 'twgl.js';
import {
  authoredFiles,
  type Compiled,
  type EffectSource,
  notPreviewed,
} from '../../assets/post-effects/effect-source.ts';
import type { PostEffect } from '../../assets/post-effects/listener.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ContentError, type Problem } from '../../core/problem.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import { Chain } from './chain.ts';
import { BeyondWebGl, type Globals } from './pass-program.ts';
import { type Size, Surface } from './surface.ts';

/** Runs before the others, whenever a pack has it. */
const END_OF_FRAME = 'minecraft:end_of_frame';
const MENU_BLUR_RADIUS = 5;

/** An effect that was asked for, or why it does not run. */
type Outcome = Chain | Problem;
type Outcomes = ReadonlyMap<PostEffect, Outcome>;

/** Draws the world into a texture, and the effects that are switched on from there to the canvas. */
export class PostEffects implements Layer {
  readonly passes: Layer['passes'] = { effects: (context) => this.#draw(context) };
  /** The translator is on its way. */
  busy = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #onTrouble: (effect: Id, problem: Problem | undefined) => void;
  readonly #launch: (work: Promise<void>) => void;
  /** For the base's effects, which come untranslated. It is fetched when the first of them is wanted. */
  #compile: ((source: EffectSource) => Compiled) | undefined;
  #effects: LayeredMap<PostEffect> | undefined;
  #wanted: readonly Id[] = [];
  #outcomes: Outcomes = new Map();
  #isUnlinked = false;
  #isOutdated = false;
  #tick = 0;
  #main: Surface | undefined;

  /** `onTrouble` is told when an effect does not run at its first use. Without a problem, no pack has it. */
  constructor(
    gl: WebGL2RenderingContext,
    onTrouble: (effect: Id, problem: Problem | undefined) => void,
    launch: (work: Promise<void>) => void,
  ) {
    this.#gl = gl;
    this.#launch = launch;
    this.#onTrouble = onTrouble;
  }

  #switchTo(ids: readonly Id[]): void {
    const added = ids.filter((id) => !this.#wanted.includes(id));
    for (const id of added) if (this.#effects && !this.#effects.has(id)) this.#onTrouble(id, undefined);
    this.#wanted = ids;
    this.#relink();
  }

  /** An effect that is in use would fail with the next frame, so it fails the reload, while the old one still draws. */
  *stage(effects: LayeredMap<PostEffect>, report: (problem: Problem) => void): Steps<Staged> {
    const staged = new Map<PostEffect, Outcome>();
    const discard = (): void => release(staged, this.#outcomes);
    const inUse = this.#inUse(effects).map(([, effect]) => effect);
    const borrowed = inUse.filter((effect) => this.#outcomes.has(effect));
    for (const effect of inUse) {
      const outcome = this.#outcomes.get(effect) ?? this.#link(effect);
      staged.set(effect, outcome);
      if (!(outcome instanceof Chain)) {
        if (outcome.severity === 'error') {
          discard();
          throw new ContentError(outcome, outcome);
        }
        const isReported = effect.compiled && 'problem' in effect.compiled;
        if (!isReported) report(outcome);
      }
      yield;
    }
    const commit = (): void => {
      this.#effects = effects;
      // A command may have switched effects since the stage began, and so have freed what it borrowed.
      for (const effect of borrowed) if (this.#outcomes.get(effect) !== staged.get(effect)) staged.delete(effect);
      this.#adopt(staged);
      this.#relink();
    };
    return { commit, discard };
  }

  update({ tick, postEffects }: Frame): boolean {
    if (!sameItems(postEffects, this.#wanted)) this.#switchTo(postEffects);
    if (this.#isUnlinked) this.#linkWanted();
    const isOutdated = this.#isOutdated || (tick !== this.#tick && this.#chains.some(({ moves }) => moves));
    this.#isOutdated = false;
    this.#tick = tick;
    return isOutdated;
  }

  target(size: Size): FramebufferInfo | undefined {
    const isNeeded = this.#chains.length > 0;
    if (!isNeeded || !this.#main?.hasSize(size)) this.#dropSurfaces();
    if (isNeeded) this.#main ??= new Surface(this.#gl, size);
    return this.#main?.deep;
  }

  restore(): void {
    this.#isUnlinked = true;
    this.#adopt(new Map());
    this.#dropSurfaces();
  }

  get #chains(): Chain[] {
    const outcomes = this.#inUse(this.#effects).map(([, effect]) => this.#outcomes.get(effect));
    return outcomes.filter((outcome) => outcome instanceof Chain);
  }

  #inUse(effects: LayeredMap<PostEffect> | undefined): [Id, PostEffect][] {
    return [...new Set([END_OF_FRAME, ...this.#wanted])].flatMap((id) => {
      const effect = effects?.get(id);
      return effect && (effect.compiled || this.#compile) ? [[id, effect]] : [];
    });
  }

  #relink(): void {
    this.#isUnlinked = true;
    const effects = [END_OF_FRAME, ...this.#wanted].map((id) => this.#effects?.get(id));
    if (!this.#compile && effects.some((effect) => effect && !effect.compiled)) this.#launch(this.#fetchTranslator());
  }

  async #fetchTranslator(): Promise<void> {
    this.busy = true;
    const { compileEffect } = await import('../../assets/post-effects/compile.ts').finally(() => {
      this.busy = false;
    });
    this.#compile = compileEffect;
    this.#isUnlinked = true;
  }

  #linkWanted(): void {
    const outcomes = new Map<PostEffect, Outcome>();
    for (const [id, effect] of this.#inUse(this.#effects)) {
      const outcome = this.#outcomes.get(effect) ?? this.#link(effect);
      if (!(outcome instanceof Chain || this.#outcomes.has(effect))) this.#onTrouble(id, outcome);
      outcomes.set(effect, outcome);
    }
    this.#adopt(outcomes);
    this.#isUnlinked = false;
  }

  #link(effect: PostEffect): Outcome {
    const compiled = effect.compiled ?? (this.#compile?.(effect.source) as Compiled);
    if ('problem' in compiled) return compiled.problem;
    try {
      return new Chain(this.#gl, effect, compiled.passes);
    } catch (error) {
      if (!(error instanceof BeyondWebGl)) throw error;
      return notPreviewed(authoredFiles(effect.source)[0] ?? effect.source.file, error.message);
    }
  }

  #adopt(outcomes: Outcomes): void {
    this.#isOutdated ||= !sameItems([...outcomes.values()], [...this.#outcomes.values()]);
    release(this.#outcomes, outcomes);
    this.#outcomes = outcomes;
  }

  #dropSurfaces(): void {
    this.#main?.dispose();
    this.#main = undefined;
  }

  #draw(context: PassContext): void {
    const { gl, pipelines } = context;
    const main = this.#main;
    if (!main) return;
    const globals = globalsOf(context);
    for (const chain of this.#chains)
      pipelines.tally.drawCalls += chain.run({ main, globals, depth: () => main.depth });
    bindFramebufferInfo(gl, null);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, main.canvas.framebuffer);
    gl.blitFramebuffer(0, 0, ...main.size, 0, 0, ...main.size, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }
}

function release(outcomes: Outcomes, kept: Outcomes): void {
  for (const [effect, outcome] of outcomes)
    if (outcome instanceof Chain && kept.get(effect) !== outcome) outcome.dispose();
}

function globalsOf({ frame, list: { size, view } }: PassContext): Globals {
  return {
    CameraBlockPos: { type: 'ivec3', values: view.eye.map(Math.floor) },
    CameraOffset: { type: 'vec3', values: view.eye.map((value) => Math.floor(value) - value) },
    ScreenSize: { type: 'vec2', values: size },
    GameTime: { type: 'float', values: [(frame.tick % TICKS_PER_DAY) / TICKS_PER_DAY] },
    GlintAlpha: { type: 'float', values: [1] },
    MenuBlurRadius: { type: 'int', values: [MENU_BLUR_RADIUS] },
  };
}
