import { blame, compileProgram } from '../../assets/shaders/compile.ts';
import type { Compiled, Failure, ProgramSource } from '../../assets/shaders/program.ts';
import { VANILLA } from '../../core/built-in.ts';
import type { Translation } from '../../formats/glsl/link-stages.ts';
import { packName } from '../../formats/glsl/types.ts';
import { describeProgram, type LinkedProgram, startProgram } from './link.ts';

/** A claim on a program, which the driver may still be working on. */
export interface Lease {
  /** Whether `result` would return at once. */
  readonly isReady: boolean;
  result(): LinkedProgram | Failure;
  release(): void;
}

interface Entry extends ReturnType<typeof startProgram> {
  users: number;
  linked?: LinkedProgram;
}

/** Complaints of WebGL that hold in desktop GLSL too. Any other may be a limit of its own. */
const ALSO_ON_DESKTOP =
  /recursive function|duplicate (case|default)|(index|selection) out of range|l-value required|statement only allowed|undefined function|missing function definition/i;

/** More than a base has programs. */
const MOST_TRANSLATIONS = 256;

/** Translates and links each text once, however many use it, and frees it with the last of them. After a lost context, make a new one. */
export class ProgramCache {
  readonly #gl: WebGL2RenderingContext;
  readonly #parallel: KHR_parallel_shader_compile | null;
  readonly #entries = new Map<string, Entry>();
  readonly #translations = new Map<string, Compiled>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  compile(source: ProgramSource): Compiled {
    const key = JSON.stringify({ ...source, files: [...source.files] });
    const compiled = this.#translations.get(key) ?? compileProgram(source);
    if (this.#translations.size === MOST_TRANSLATIONS) this.#translations.clear();
    this.#translations.set(key, compiled);
    return compiled;
  }

  lease(source: ProgramSource, translation: Translation): Lease {
    const [gl, parallel] = [this.#gl, this.#parallel];
    const codes = [translation.vertex.code, translation.fragment.code];
    const key = codes.join();
    const entry: Entry = this.#entries.get(key) ?? { ...startProgram(gl, codes), users: 0 };
    this.#entries.set(key, entry);
    entry.users++;
    let isHeld = true;
    return {
      get isReady() {
        return !!entry.linked || !parallel || gl.getProgramParameter(entry.program, parallel.COMPLETION_STATUS_KHR);
      },
      result: () => {
        if (!entry.linked && gl.getProgramParameter(entry.program, gl.LINK_STATUS)) {
          entry.linked = describeProgram(gl, entry.program);
        }
        return entry.linked ?? blame(source, this.#complaintOf(entry, translation));
      },
      release: () => {
        if (isHeld && --entry.users === 0) {
          entry.dispose();
          this.#entries.delete(key);
        }
        isHeld = false;
      },
    };
  }

  #complaintOf({ program, shaders }: Entry, { vertex, fragment }: Translation): Failure {
    const errors = shaders.map((shader) =>
      /^ERROR: -?\d+:(-?\d+): (.*)/m.exec(this.#gl.getShaderInfoLog(shader) ?? ''),
    );
    const at = errors.findIndex(Boolean);
    const [, line = '0', text = this.#gl.getProgramInfoLog(program) ?? ''] = errors[at] ?? [];
    const complaint = packName(text.replaceAll('\0', '').trim().split('\n')[0]);
    const place = [vertex, fragment][at]?.places.slice(0, Math.max(Number(line), 0)).findLast(Boolean);
    const isBroken = ALSO_ON_DESKTOP.test(complaint);
    return {
      ...(place ?? { pack: VANILLA, path: '' }),
      kind: isBroken ? 'broken' : 'unsupported',
      code: 'shader/compile',
      message: `${isBroken ? 'It does not compile' : 'WebGL refuses the translated shader'}: ${complaint}.`,
    };
  }
}
