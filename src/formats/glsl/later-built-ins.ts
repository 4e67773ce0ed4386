import { SHAPES, type Type, typeOf } from './types.ts';

/** The body of a function whose parameters are `a`, `b`, `c` and `d`. */
type Writer = (result: Type, parameters: readonly Type[]) => string;

const rowsOf = (type: Type): number => SHAPES.get(type)?.rows ?? 1;
const unsigned = (type: Type): Type => typeOf('uint', rowsOf(type));
const MASK = (bits: string): string => `(${bits} == 32 ? ~0u : (1u << ${bits}) - 1u)`;
const BYTES = 'uvec4(0, 8, 16, 24)';
const JOIN_BYTES = 'return v.x | v.y << 8 | v.z << 16 | v.w << 24;';

/** Goes through the 32 bits of `a`, each as `bit`, and gathers the result in `r`. */
const bitByBit =
  (start: number, step: (result: Type) => string, bits = 'a'): Writer =>
  (result, [type]) =>
    `${result} r = ${result}(${start}); ${unsigned(type)} v = ${unsigned(type)}(${bits});
for (int i = 0; i < 32; i++) { ${result} bit = ${result}(v >> i & 1u); ${step(result)} } return r;`;

const gather =
  (offset: string): Writer =>
  (_, parameters) =>
    `ivec2 size = textureSize(a, 0), at = ivec2(floor(b * vec2(size) - 0.5))${offset};
vec4 r; int channel = ${parameters.at(-1) === 'int' ? 'abcd'[parameters.length - 1] : 0};
for (int i = 0; i < 4; i++) {
r[i] = texelFetch(a, clamp(at + ivec2(i == 1 || i == 2, i < 2), ivec2(0), size - 1), 0)[channel]; } return r;`;

/** What desktop GLSL has and GLSL ES 3.00 lacks, as 'names', how to write them out, and their overloads. */
export const WRITTEN_OUT: readonly (readonly [names: string, write: Writer, ...overloads: string[]])[] = [
  ['fma', () => 'return a * b + c;', 'F F F F'],
  ['ldexp', (result) => `return a * exp2(${result}(b));`, 'F F I'],
  ['mix', (result) => `return a * (${result}(1) - ${result}(c)) + b * ${result}(c);`, ...['I I I B', 'U U U B']],
  [
    'bitfieldExtract',
    (result) => `return c == 0 ? ${result}(0) : a << (32 - b - c) >> (32 - c);`,
    ...['I I int int', 'U U int int'],
  ],
  [
    'bitfieldInsert',
    (result) => `${result} mask = ${result}(${MASK('d')} << c); return a & ~mask | b << c & mask;`,
    ...['I I I int int', 'U U U int int'],
  ],
  ['bitfieldReverse', bitByBit(0, () => 'r |= bit << (31 - i);'), 'I I', 'U U'],
  ['bitCount', bitByBit(0, () => 'r += bit;'), 'I I', 'I U'],
  ['findLSB', bitByBit(-1, (result) => `r += bit * (i + 1) * -min(r, ${result}(0));`), 'I I', 'I U'],
  ['findMSB', bitByBit(-1, () => 'r += bit * (i - r);', 'a ^ a >> 31'), 'I I'],
  ['findMSB', bitByBit(-1, () => 'r += bit * (i - r);'), 'I U'],
  ['packUnorm4x8', () => `uvec4 v = uvec4(round(clamp(a, 0.0, 1.0) * 255.0)); ${JOIN_BYTES}`, 'uint vec4'],
  [
    'packSnorm4x8',
    () => `uvec4 v = uvec4(ivec4(round(clamp(a, -1.0, 1.0) * 127.0)) & 255); ${JOIN_BYTES}`,
    'uint vec4',
  ],
  ['unpackUnorm4x8', () => `return vec4(uvec4(a) >> ${BYTES} & 255u) / 255.0;`, 'vec4 uint'],
  ['unpackSnorm4x8', () => `return max(vec4(ivec4(uvec4(a) << (24u - ${BYTES})) >> 24) / 127.0, -1.0);`, 'vec4 uint'],
  ['textureGather', gather(''), 'vec4 sampler2D vec2', 'vec4 sampler2D vec2 int'],
  ['textureGatherOffset', gather(' + c'), 'vec4 sampler2D vec2 ivec2', 'vec4 sampler2D vec2 ivec2 int'],
  [
    'textureQueryLod textureQueryLOD',
    () => `vec2 texel = b * vec2(textureSize(a, 0));
float level = log2(max(length(dFdx(texel)), length(dFdy(texel)))); return vec2(max(level, 0.0), level);`,
    'vec2 sampler2D vec2',
  ],
  // WebGL2 has no buffer textures, so one is a 2D texture whose rows follow each other.
  [
    'texelFetch',
    () => 'int width = textureSize(a, 0).x; return texelFetch(a, ivec2(b % width, b / width), 0);',
    'ivec4 isamplerBuffer int',
  ],
  ['textureSize', () => 'ivec2 size = textureSize(a, 0); return size.x * size.y;', 'int isamplerBuffer'],
];

/** Older or finer names of what GLSL ES has. */
export function plainNameOf(name: string): string {
  return name
    .replace(/^texture(?:2D|Cube)(Proj)?(Lod)?$/, 'texture$1$2')
    .replace(/^(dFd[xy]|fwidth)(Fine|Coarse)$/, '$1');
}
