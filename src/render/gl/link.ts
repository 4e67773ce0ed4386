import { createUniformBlockSpecFromProgram, createUniformSetters, type UniformBlockSpec } from 'twgl.js';
import { packName } from '../../formats/glsl/types.ts';

export interface DeclaredInput {
  readonly name: string;
  readonly location: number;
  readonly scalar: 'float' | 'int' | 'uint';
}

/** A linked program and what it asks for, by the names that its source has. */
export interface LinkedProgram {
  readonly program: WebGLProgram;
  readonly inputs: readonly DeclaredInput[];
  readonly uniforms: ReadonlyMap<string, (value: unknown) => void>;
  readonly samplers: ReadonlyMap<string, (value: unknown) => void>;
  /** `index` is the binding point too, and `size` is in bytes. */
  readonly blocks: readonly { readonly name: string; readonly index: number; readonly size: number }[];
}

/** Hands a vertex and a fragment shader to the driver, and does not wait for it. */
export function startProgram(
  gl: WebGL2RenderingContext,
  codes: readonly string[],
): { program: WebGLProgram; shaders: WebGLShader[]; dispose(): void } {
  const program = gl.createProgram();
  const shaders = codes.map((code, at) => {
    const shader = gl.createShader(at === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const dispose = (): void => {
    gl.deleteProgram(program);
    for (const shader of shaders) gl.deleteShader(shader);
  };
  return { program, shaders, dispose };
}

/** Of a program that has linked. */
export function describeProgram(gl: WebGL2RenderingContext, program: WebGLProgram): LinkedProgram {
  const { blockSpecs, uniformData }: UniformBlockSpec = createUniformBlockSpecFromProgram(gl, program);
  const blocks = Object.entries(blockSpecs).map(([name, { index, size }]) => ({ name: packName(name), index, size }));
  for (const { index } of blocks) gl.uniformBlockBinding(program, index, index);
  const samplerTypes: GLenum[] = [gl.SAMPLER_2D, gl.SAMPLER_CUBE, gl.INT_SAMPLER_2D];
  const isSampler = (name: string): boolean =>
    uniformData.some((uniform) => uniform.name === name && samplerTypes.includes(uniform.type));
  const setters = Object.entries(createUniformSetters(gl, program) as Record<string, (value: unknown) => void>);
  const [samplers, uniforms] = [true, false].map(
    (wanted) =>
      new Map(setters.filter(([name]) => isSampler(name) === wanted).map(([name, set]) => [packName(name), set])),
  );
  return { program, inputs: inputsOf(gl, program), uniforms, samplers, blocks };
}

function inputsOf(gl: WebGL2RenderingContext, program: WebGLProgram): DeclaredInput[] {
  const ints: GLenum[] = [gl.INT, gl.INT_VEC2, gl.INT_VEC3, gl.INT_VEC4];
  const uints: GLenum[] = [gl.UNSIGNED_INT, gl.UNSIGNED_INT_VEC2, gl.UNSIGNED_INT_VEC3, gl.UNSIGNED_INT_VEC4];
  return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) }, (_, index): DeclaredInput => {
    const { name, type } = gl.getActiveAttrib(program, index) as WebGLActiveInfo;
    const scalar = ints.includes(type) ? 'int' : uints.includes(type) ? 'uint' : 'float';
    return { name: packName(name), location: gl.getAttribLocation(program, name), scalar };
  }).filter(({ location }) => location >= 0);
}
