import { MATRICES, type Type, typeOf, type Value } from './types.ts';

export interface Overload {
  /** In the translation. */
  readonly name: string;
  readonly result: Type;
  readonly parameters: readonly Type[];
  readonly hasOutputs?: boolean;
}

/**
 * Every overload that GLSL 3.30 has, as 'result parameters'. F, I, U and B stand for a scalar or vector of floats,
 * ints, uints and bools, all of one size; N for any one of the first three, and S for its scalar.
 */
const SIGNATURES: readonly (readonly [names: string, ...overloads: string[]])[] = [
  ['radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt', 'F F'],
  ['inversesqrt floor trunc round roundEven ceil fract normalize dFdx dFdy fwidth', 'F F'],
  ['atan', 'F F', 'F F F'],
  ['pow reflect modf', 'F F F'],
  ['abs sign', 'F F', 'I I'],
  ['mod', 'F F F', 'F F float'],
  ['min max', 'N N N', 'N N S'],
  ['clamp', 'N N N N', 'N N S S'],
  ['mix', 'F F F F', 'F F F float', 'F F F B'],
  ['step', 'F F F', 'F float F'],
  ['smoothstep', 'F F F F', 'F float float F'],
  ['isnan isinf', 'B F'],
  ['floatBitsToInt', 'I F'],
  ['floatBitsToUint', 'U F'],
  ['intBitsToFloat', 'F I'],
  ['uintBitsToFloat', 'F U'],
  ['length', 'float F'],
  ['distance dot', 'float F F'],
  ['cross', 'vec3 vec3 vec3'],
  ['faceforward', 'F F F F'],
  ['refract', 'F F F float'],
  ['lessThan lessThanEqual greaterThan greaterThanEqual', 'B N N'],
  ['equal notEqual', 'B N N', 'B B B'],
  ['any all', 'bool B'],
  ['not', 'B B'],
  ['determinant', 'float mat2', 'float mat3', 'float mat4'],
  ['inverse', 'mat2 mat2', 'mat3 mat3', 'mat4 mat4'],
  ['textureSize', 'ivec2 sampler2D int'],
  ['texture', 'vec4 sampler2D vec2', 'vec4 sampler2D vec2 float', 'vec4 samplerCube vec3'],
  ['textureLod', 'vec4 sampler2D vec2 float'],
  ['textureOffset', 'vec4 sampler2D vec2 ivec2', 'vec4 sampler2D vec2 ivec2 float'],
  ['textureLodOffset', 'vec4 sampler2D vec2 float ivec2'],
  ['textureGrad', 'vec4 sampler2D vec2 vec2 vec2'],
  ['textureProj', ...['vec3', 'vec4', 'vec3 float', 'vec4 float'].map((rest) => `vec4 sampler2D ${rest}`)],
  ['texelFetch', 'vec4 sampler2D ivec2 int', 'ivec4 isamplerBuffer int'],
  ['texelFetchOffset', 'vec4 sampler2D ivec2 int ivec2'],
  ...MATRICES.flatMap(({ rows, columns }) => {
    const matrix = typeOf('float', rows, columns);
    return [
      ['matrixCompMult', `${matrix} ${matrix} ${matrix}`],
      ['transpose', `${typeOf('float', columns, rows)} ${matrix}`],
      ['outerProduct', `${matrix} vec${rows} vec${columns}`],
    ] as const;
  }),
];

export function builtInOverloads(name: string): Overload[] {
  const patterns = SIGNATURES.flatMap(([names, ...overloads]) => (names.split(' ').includes(name) ? overloads : []));
  return patterns.flatMap((pattern) =>
    [1, 2, 3, 4].flatMap((size) =>
      (['int', 'uint', 'float'] as const).map((scalar) => {
        const generic: Record<string, Type> = {
          F: typeOf('float', size),
          I: typeOf('int', size),
          U: typeOf('uint', size),
          B: typeOf('bool', size),
          N: typeOf(scalar, size),
          S: scalar,
        };
        const [result, ...parameters] = pattern.split(' ').map((word) => generic[word] ?? word);
        return { name: parameters[0] === 'isamplerBuffer' ? 'fetchFromBuffer' : name, result, parameters };
      }),
    ),
  );
}

/** Words that the game's compiler may know, and that WebGL2 lacks. */
export function isBeyondWebGl(word: string): boolean {
  return (
    /^(gl_|GL_|__|[iu]?sampler|[iu]?image[123BC]|texture[A-Z123]|shadow[12]D|noise\d|(un)?pack[A-Z]|dFd[xy].)/.test(
      word,
    ) ||
    /^(double|d(vec|mat)\d.*|fma|frexp|ldexp|bitCount|bitfield.+|find[LM]SB|noperspective|buffer|VULKAN)$/.test(word)
  );
}

const readOnly = (code: string, type: Type): Value => ({ code, type });
const writable = (code: string, type: Type): Value => ({ code, type, isWritable: true });

export const BUILT_IN_VALUES: Readonly<Record<string, Value>> = {
  true: readOnly('true', 'bool'),
  false: readOnly('false', 'bool'),
  gl_VertexIndex: readOnly('gl_VertexID', 'int'),
  gl_VertexID: readOnly('gl_VertexID', 'int'),
  gl_InstanceIndex: readOnly('gl_InstanceID', 'int'),
  gl_InstanceID: readOnly('gl_InstanceID', 'int'),
  gl_Position: writable('gl_Position', 'vec4'),
  gl_FragCoord: readOnly('gl_FragCoord', 'vec4'),
  gl_FrontFacing: readOnly('gl_FrontFacing', 'bool'),
  gl_FragDepth: writable('gl_FragDepth', 'float'),
};
