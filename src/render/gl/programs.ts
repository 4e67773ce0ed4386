import type { CoreShaders } from '../../assets/shaders/listener.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import { type ProgramSource, translateProgram } from '../../assets/shaders/program.ts';
import { glName } from '../../formats/glsl/types.ts';
import type { Staged } from '../../reload/listener.ts';
import type { Steps } from '../../reload/main-executor.ts';
import { describeProgram, type LinkedProgram, startProgram } from './link.ts';

export interface Program extends LinkedProgram {
  readonly source: ProgramSource;
  /** It reads `GameTime`, so what it draws moves by itself. */
  readonly isTimed: boolean;
}

/** Owns the linked form of the pipelines' programs. Each is linked at its first use. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  readonly #linked = new Map<PipelineName, Program & { dispose(): void }>();
  #shaders: CoreShaders | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Those that are committed. */
  get shaders(): CoreShaders | undefined {
    return this.#shaders;
  }

  /** Whether the last frame lacks something, because the driver had yet to link its program. */
  get busy(): boolean {
    return false;
  }

  *stage(shaders: CoreShaders): Steps<Staged> {
    yield;
    return {
      commit: () => {
        if (shaders === this.#shaders) return;
        for (const program of this.#linked.values()) program.dispose();
        this.#linked.clear();
        this.#shaders = shaders;
      },
    };
  }

  /** Undefined while the driver works on it. */
  get(name: PipelineName): Program | undefined {
    const source = this.#shaders?.programs.get(name);
    if (!source || this.#linked.has(name)) return this.#linked.get(name);
    const gl = this.#gl;
    const codes = Object.values(translateProgram(source));
    const { program, shaders, dispose } = startProgram(gl, codes);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(
        [name, ...shaders.map((each) => gl.getShaderInfoLog(each)), gl.getProgramInfoLog(program)].join(),
      );
    }
    const isTimed = codes.some((code) => code.split(glName('GameTime')).length > 2);
    this.#linked.set(name, { ...describeProgram(gl, program), source, isTimed, dispose });
    return this.#linked.get(name);
  }

  /** After a lost context. */
  restore(): void {
    this.#linked.clear();
  }
}
