import { setUniforms } from 'twgl.js';
import {
  PROGRAM_NAMES,
  PROGRAMS,
  type ProgramName,
  type ProgramSource,
  type ProgramSources,
  type UNIFORMS,
} from '../../assets/shaders/programs.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { type LinkedProgram, type Linking, startLinking, type UniformSetters } from './link.ts';

export type Uniforms = Partial<Record<keyof typeof UNIFORMS, number | ArrayLike<number> | WebGLTexture>>;

interface Program {
  readonly name: ProgramName;
  readonly source: ProgramSource;
  linking: Linking;
  info?: LinkedProgram;
}

/** Owns the linked form of every program in the table. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  readonly #committed = new Map<ProgramName, Program>();
  /** The committed ones, and those that are staged. */
  readonly #all = new Set<Program>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Links the programs whose source is new. */
  *stage(sources: ProgramSources): Steps<Staged> {
    const staged: Program[] = [];
    const discard = (): void => {
      for (const program of staged) this.#free(program);
    };
    try {
      // All are started before any is waited for, so that the driver can work on them together.
      for (const name of PROGRAM_NAMES) {
        const source = sources[name];
        if (this.#committed.get(name)?.source === source) continue;
        const program = { name, source, linking: startLinking(this.#gl, PROGRAMS[name], source) };
        staged.push(program);
        this.#all.add(program);
      }
      for (const program of staged) {
        yield;
        program.info = program.linking.finish();
      }
    } catch (error) {
      discard();
      throw error;
    }
    const commit = (): void => {
      for (const program of staged) {
        const replaced = this.#committed.get(program.name);
        if (replaced) this.#free(replaced);
        this.#committed.set(program.name, program);
      }
    };
    return { commit, discard };
  }

  /** Makes a program current. A shader gets those of the uniforms that it declares. */
  use(name: ProgramName, uniforms: Uniforms): UniformSetters {
    const program = this.#committed.get(name);
    if (!program) throw new Error(`The program '${name}' is used before any reload has committed it.`);
    program.info ??= program.linking.finish();
    this.#gl.useProgram(program.info.program);
    setUniforms(program.info.uniformSetters, uniforms);
    return program.info.uniformSetters;
  }

  /** After a lost context. */
  restore(): void {
    for (const program of this.#all) {
      program.linking = startLinking(this.#gl, PROGRAMS[program.name], program.source);
      program.info = undefined;
    }
  }

  #free(program: Program): void {
    program.linking.dispose();
    this.#all.delete(program);
  }
}
