import type { BuiltInName } from '../../../core/built-in.ts';

type CoreShader<Extension extends string> = BuiltInName<'restitch:shaders/core/', Extension>;

export interface ProgramSpec {
  /** The name of its `.vsh` and `.fsh` in `assets/restitch/shaders/core`. */
  readonly shader: CoreShader<'.vsh'> & CoreShader<'.fsh'>;
  /** Vertex inputs, by location. All are floats or vectors of floats. */
  readonly inputs: readonly string[];
  readonly defines?: Readonly<Record<string, string>>;
}

export type UniformType = 'int' | 'float' | 'vec2' | 'vec3' | 'vec4' | 'mat3' | 'mat4' | 'sampler2D' | 'sampler2DArray';

export type ProgramTable = Readonly<Record<string, ProgramSpec>>;
export type UniformTable = Readonly<Record<string, UniformType>>;
