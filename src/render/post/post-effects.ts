import { bindFramebufferInfo, type FramebufferInfo } from 'twgl.js';
import type { PostEffect } from '../../assets/post-effects/listener.ts';
import { effectProblem } from '../../assets/post-effects/passes.ts';
import type { CoreShaders } from '../../assets/shaders/listener.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ContentError, type Problem, problemAt } from '../../core/problem.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../frame.ts';
import type { Programs } from '../gl/programs.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import { Chain } from './chain.ts';
import { type Size, Surface } from './surface.ts';
import { WorldDepth } from './world-depth.ts';

/** Runs before the others, whenever a pack has it. */
const END_OF_FRAME = 'minecraft:end_of_frame';

/** `mark` is that of a shader that is left out because it hung. */
type Refused = Problem & { readonly mark?: string };

/** An effect does not run at its first use. Without a problem, no pack has it. */
export type OnEffectTrouble = (effect: Id, problem: Refused | undefined) => void;

/** An effect that was asked for, or why it does not run. */
type Outcome = Chain | Refused;
type Outcomes = ReadonlyMap<PostEffect, Outcome>;

/** Draws the world into a texture, and the effects that are switched on from there to the canvas. */
export class PostEffects implements Layer {
  readonly passes: Layer['passes'] = {
    // It is the last of the world's layers, so the world is complete by then.
    weather: (context) => this.#keepDepth(context),
    effects: (context) => this.#draw(context),
  };
  readonly #gl: WebGL2RenderingContext;
  readonly #programs: Programs;
  readonly #onTrouble: OnEffectTrouble;
  #effects: LayeredMap<PostEffect> | undefined;
  #wanted: readonly Id[] = [];
  #outcomes: Outcomes = new Map();
  #isUnlinked = false;
  #isOutdated = false;
  #tick = 0;
  #main: Surface | undefined;
  #worldDepth: WorldDepth | undefined;
  #pardons = 0;

  constructor(gl: WebGL2RenderingContext, programs: Programs, onTrouble: OnEffectTrouble) {
    this.#gl = gl;
    this.#programs = programs;
    this.#onTrouble = onTrouble;
  }

  #switchTo(ids: readonly Id[]): void {
    const added = ids.filter((id) => !this.#wanted.includes(id));
    for (const id of added) if (this.#effects && !this.#effects.has(id)) this.#onTrouble(id, undefined);
    this.#wanted = ids;
    this.#isUnlinked = true;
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
        // One that hung is left to its first use, which tells the user and offers another try.
        if (outcome.mark) staged.delete(effect);
        else if (!effect.problem) report(problemAt(outcome, outcome));
      }
      yield;
    }
    const commit = (): void => {
      this.#effects = effects;
      // A command may have switched effects since the stage began, and so have freed what it borrowed.
      for (const effect of borrowed) if (this.#outcomes.get(effect) !== staged.get(effect)) staged.delete(effect);
      this.#adopt(staged);
      this.#isUnlinked = true;
    };
    return { commit, discard };
  }

  update({ tick, postEffects }: Frame): boolean {
    if (!sameItems(postEffects, this.#wanted)) this.#switchTo(postEffects);
    if (this.#pardons !== this.#programs.pardons) {
      this.#pardons = this.#programs.pardons;
      this.#adopt(new Map([...this.#outcomes].filter(([, outcome]) => !('mark' in outcome && outcome.mark))));
      this.#isUnlinked = true;
    }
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
      return effect ? [[id, effect]] : [];
    });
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
    if (effect.problem) return effect.problem;
    const chain = new Chain(this.#gl, effect, this.#programs);
    return chain.trouble ? { ...effectProblem(chain.trouble), mark: chain.trouble.mark } : chain;
  }

  #adopt(outcomes: Outcomes): void {
    this.#isOutdated ||= !sameItems([...outcomes.values()], [...this.#outcomes.values()]);
    release(this.#outcomes, outcomes);
    this.#outcomes = outcomes;
  }

  #dropSurfaces(): void {
    this.#main?.dispose();
    this.#worldDepth?.dispose();
    this.#main = undefined;
    this.#worldDepth = undefined;
  }

  /** The game clears depth before the hand, whether there is one or not. */
  #keepDepth({ gl, rules, frame, pipelines }: PassContext): void {
    if (!this.#main || !this.#chains.some(({ readsDepth }) => readsDepth)) return;
    if (rules.integratedDepth) {
      this.#worldDepth ??= new WorldDepth(gl, this.#main);
      this.#worldDepth.keep();
    }
    if (!frame.hands) pipelines.clear();
  }

  #draw({ gl, pipelines, rules, uniforms }: PassContext): void {
    const main = this.#main;
    if (!main) return;
    const isMerged = rules.integratedDepth && this.#chains.some(({ readsDepth }) => readsDepth);
    const depth = (isMerged && this.#worldDepth?.withHand()) || main.depth;
    const screen = { main, depth, uniforms, shaders: this.#programs.shaders as CoreShaders };
    for (const chain of this.#chains) pipelines.tally.drawCalls += chain.run(screen);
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
