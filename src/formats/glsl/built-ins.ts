import { plainNameOf, WRITTEN_OUT } from './later-built-ins.ts';
import { MATRICES, type Scalar, type Type, typeOf, type Value } from './types.ts';

export interface Overload {
  /** In the translation. */
  readonly name: string;
  readonly result: Type;
  readonly parameters: readonly Type[];
  readonly hasOutputs?: boolean;
  /** The code of a built-in function that GLSL ES lacks. */
  readonly definition?: string;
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
  ['textureSize', 'ivec2 sampler2D int', 'ivec2 samplerCube int'],
  ['packUnorm2x16 packSnorm2x16 packHalf2x16', 'uint vec2'],
  ['unpackUnorm2x16 unpackSnorm2x16 unpackHalf2x16', 'vec2 uint'],
  [
    'texture',
    'vec4 sampler2D vec2',
    'vec4 sampler2D vec2 float',
    'vec4 samplerCube vec3',
    'vec4 samplerCube vec3 float',
  ],
  ['textureLod', 'vec4 sampler2D vec2 float', 'vec4 samplerCube vec3 float'],
  ['textureOffset', 'vec4 sampler2D vec2 ivec2', 'vec4 sampler2D vec2 ivec2 float'],
  ['textureLodOffset', 'vec4 sampler2D vec2 float ivec2'],
  ['textureGrad', 'vec4 sampler2D vec2 vec2 vec2', 'vec4 samplerCube vec3 vec3 vec3'],
  ['textureGradOffset', 'vec4 sampler2D vec2 vec2 vec2 ivec2'],
  ['textureProjLod', 'vec4 sampler2D vec3 float', 'vec4 sampler2D vec4 float'],
  ['textureProj', ...['vec3', 'vec4', 'vec3 float', 'vec4 float'].map((rest) => `vec4 sampler2D ${rest}`)],
  ['texelFetch', 'vec4 sampler2D ivec2 int'],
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

const known = new Map<string, readonly Overload[]>();

export function builtInOverloads(called: string): readonly Overload[] {
  const name = plainNameOf(called);
  const has = ([names]: readonly [string, ...unknown[]]): boolean => names.split(' ').includes(name);
  const overloads = known.get(name) ?? [
    ...SIGNATURES.filter(has).flatMap(([, ...patterns]) => expand(name, patterns)),
    ...WRITTEN_OUT.filter(has).flatMap(([, write, ...patterns]) =>
      expand(`h0${name}`, patterns).map((overload) => {
        const { result, parameters } = overload;
        const list = parameters.map((type, at) => `${type.replace('Buffer', '2D')} ${'abcd'[at]}`).join(', ');
        return { ...overload, definition: `${result} ${overload.name}(${list}) { ${write(result, parameters)} }` };
      }),
    ),
  ];
  if (overloads.length > 0) known.set(name, overloads);
  return overloads;
}

function expand(name: string, patterns: readonly string[]): Overload[] {
  const spelt = patterns.flatMap((pattern) =>
    [1, 2, 3, 4].flatMap((size) =>
      (['int', 'uint', 'float'] as const).map((scalar) => {
        const scalars: Record<string, Scalar> = { F: 'float', I: 'int', U: 'uint', B: 'bool', N: scalar };
        return pattern.replace(/\b[FIUBNS]\b/g, (word) => (word === 'S' ? scalar : typeOf(scalars[word], size)));
      }),
    ),
  );
  return [...new Set(spelt)].map((signature) => {
    const [result, ...parameters] = signature.split(' ');
    return { name, result, parameters };
  });
}

/** Words that the game's compiler may know, and that WebGL2 lacks. */
export function isBeyondWebGl(word: string): boolean {
  return (
    /^(gl_|GL_|__|[iu]?sampler|[iu]?image[123BC]|texture[A-Z123]|shadow[12]D|noise\d|(un)?pack[A-Z]|image[A-Z]|atomic|interpolateAt)/.test(
      word,
    ) ||
    /^(double|d(vec|mat)\d.*|half\d?|frexp|uaddCarry|usubBorrow|[iu]mulExtended|ftransform|VULKAN)$/.test(word) ||
    /^(buffer|subroutine|sample|coherent|volatile|restrict|readonly|writeonly|memoryBarrier.*)$/.test(word)
  );
}

const readOnly = (code: string, type: Type): Value => ({ code, type });
const writable = (code: string, type: Type): Value => ({ code, type, isWritable: true });

export const BUILT_IN_VALUES: Readonly<Record<string, Value>> = {
  true: { code: 'true', type: 'bool', isConstant: true },
  false: { code: 'false', type: 'bool', isConstant: true },
  // Every mesh is drawn alone, from its first vertex.
  ...Object.fromEntries(
    ['BaseVertex', 'BaseInstance', 'DrawID'].flatMap((name) =>
      ['', 'ARB'].map((end) => [`gl_${name}${end}`, readOnly('0', 'int')]),
    ),
  ),
  gl_FragColor: writable('color', 'vec4'),
  gl_PointSize: writable('gl_PointSize', 'float'),
  gl_PointCoord: readOnly('gl_PointCoord', 'vec2'),
  gl_VertexIndex: readOnly('gl_VertexID', 'int'),
  gl_VertexID: readOnly('gl_VertexID', 'int'),
  gl_InstanceIndex: readOnly('gl_InstanceID', 'int'),
  gl_InstanceID: readOnly('gl_InstanceID', 'int'),
  gl_Position: writable('gl_Position', 'vec4'),
  gl_FragCoord: readOnly('gl_FragCoord', 'vec4'),
  gl_FrontFacing: readOnly('gl_FrontFacing', 'bool'),
  gl_FragDepth: writable('gl_FragDepth', 'float'),
};
