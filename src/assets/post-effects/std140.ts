/** `count` and `alignment` are in words of four bytes. */
export const UNIFORM_TYPES = {
  int: { count: 1, alignment: 1 },
  ivec3: { count: 3, alignment: 4 },
  float: { count: 1, alignment: 1 },
  vec2: { count: 2, alignment: 2 },
  vec3: { count: 3, alignment: 4 },
  vec4: { count: 4, alignment: 4 },
  matrix4x4: { count: 16, alignment: 4 },
} as const;
export type UniformType = keyof typeof UNIFORM_TYPES;

export interface UniformValue {
  readonly type: UniformType;
  readonly values: readonly number[];
}

/** A block's bytes. Values go by their order, not by their names; what they do not fill is zero. */
export function packBlock(uniforms: readonly UniformValue[], byteLength: number): DataView<ArrayBuffer> {
  const block = new DataView(new ArrayBuffer(byteLength));
  let word = 0;
  for (const { type, values } of uniforms) {
    const { alignment } = UNIFORM_TYPES[type];
    word = Math.ceil(word / alignment) * alignment;
    for (const value of values) {
      if (word * 4 >= byteLength) return block;
      block[type.startsWith('i') ? 'setInt32' : 'setFloat32'](word++ * 4, value, true);
    }
  }
  return block;
}
