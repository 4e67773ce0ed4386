import { createUniformSetters, type ProgramInfo } from 'twgl.js';
import { compileError, errorInProgram, linkError } from '../../assets/shaders/blame.ts';
import type { ProgramSpec } from '../../assets/shaders/programs/spec.ts';
import { type ProgramSource, UNIFORMS } from '../../assets/shaders/programs.ts';

const GL_TYPES = {
  int: 'INT',
  float: 'FLOAT',
  vec2: 'FLOAT_VEC2',
  vec3: 'FLOAT_VEC3',
  vec4: 'FLOAT_VEC4',
  mat3: 'FLOAT_MAT3',
  mat4: 'FLOAT_MAT4',
  sampler2D: 'SAMPLER_2D',
  sampler2DArray: 'SAMPLER_2D_ARRAY',
} as const;
const INPUT_TYPES = ['float', 'vec2', 'vec3', 'vec4'] as const;

export type UniformSetters = ProgramInfo['uniformSetters'];
export type LinkedProgram = Pick<ProgramInfo, 'program' | 'uniformSetters'>;

/** A program that the driver is working on. */
export interface Linking {
  /** Waits for the driver. Throws a `ContentError` if the source is at fault. */
  finish(): LinkedProgram;
  dispose(): void;
}

/** Hands a vertex and a fragment shader to the driver, and does not wait for it. `inputs` are by location. */
export function startProgram(
  gl: WebGL2RenderingContext,
  codes: readonly string[],
  inputs: readonly string[],
): { program: WebGLProgram; shaders: WebGLShader[]; dispose(): void } {
  const program = gl.createProgram();
  const shaders = codes.map((code, at) => {
    const shader = gl.createShader(at === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  for (const [location, name] of inputs.entries()) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  const dispose = (): void => {
    gl.deleteProgram(program);
    for (const shader of shaders) gl.deleteShader(shader);
  };
  return { program, shaders, dispose };
}

export function startLinking(gl: WebGL2RenderingContext, spec: ProgramSpec, source: ProgramSource): Linking {
  const sources = [source.vertex, source.fragment];
  const codes = sources.map((lines) => `${lines.map(({ text }) => text).join('\n')}\n`);
  const { program, shaders, dispose } = startProgram(gl, codes, spec.inputs);
  const stages = shaders.map((shader, at) => ({ shader, lines: sources[at] }));

  return {
    finish() {
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
        const broken = stages.find(({ shader }) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
        throw broken
          ? compileError(broken.lines, gl.getShaderInfoLog(broken.shader) ?? '')
          : linkError(source, gl.getProgramInfoLog(program) ?? '');
      }
      const misfit = findStrangeInput(gl, program, spec) ?? findStrangeUniform(gl, program);
      if (misfit) throw errorInProgram([...source.vertex, ...source.fragment], 'shader/interface', misfit);
      // twgl's whole `ProgramInfo` would wait for the driver several times more.
      return { program, uniformSetters: createUniformSetters(gl, program) };
    },
    dispose,
  };
}

// WebGL links a program that asks for what we never supply, and then silently draws nothing with it.

function findStrangeInput(gl: WebGL2RenderingContext, program: WebGLProgram, spec: ProgramSpec): string | undefined {
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) - 1; index >= 0; index--) {
    const { name, type } = gl.getActiveAttrib(program, index) as WebGLActiveInfo;
    if (name.startsWith('gl_')) continue;
    if (!spec.inputs.includes(name)) return `Restitch supplies no input '${name}' here: see docs/shaders.md.`;
    const isFloat = INPUT_TYPES.some((each) => gl[GL_TYPES[each]] === type);
    if (!isFloat || gl.getAttribLocation(program, name) !== spec.inputs.indexOf(name)) {
      return `Declare the input '${name}' as a float or a vec, without a layout location.`;
    }
  }
  return undefined;
}

function findStrangeUniform(gl: WebGL2RenderingContext, program: WebGLProgram): string | undefined {
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
    const { name, type } = gl.getActiveUniform(program, index) as WebGLActiveInfo;
    if (!Object.hasOwn(UNIFORMS, name)) return `Restitch supplies no uniform '${name}': see docs/shaders.md.`;
    const expected = UNIFORMS[name as keyof typeof UNIFORMS];
    if (gl[GL_TYPES[expected]] !== type || !gl.getUniformLocation(program, name)) {
      return `Declare the uniform '${name}' as a ${expected}, outside any block.`;
    }
  }
  return undefined;
}
