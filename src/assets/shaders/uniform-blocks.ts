import { codeLinesOf, type ShaderFile } from '../../formats/glsl/source.ts';

export interface BlockMember {
  readonly name: string;
  /** In words of four bytes. */
  readonly offset: number;
  readonly isInteger: boolean;
}

export interface BlockLayout {
  readonly members: readonly BlockMember[];
  readonly words: number;
}

/** By the block's name. */
export type BlockLayouts = ReadonlyMap<string, BlockLayout>;

/** By std140, as words and alignment. */
const SIZES: Readonly<Record<string, readonly [number, number]>> = {
  float: [1, 1],
  int: [1, 1],
  vec2: [2, 2],
  vec3: [3, 4],
  vec4: [4, 4],
  mat4: [16, 4],
};

/**
 * Where the game puts each value, read from the base's own shaders. It binds blocks as bytes, so a pack that declares
 * other members sees the same bytes under its names.
 */
export function blockLayoutsOf(baseFiles: Iterable<ShaderFile>): BlockLayouts {
  const layouts = new Map<string, BlockLayout>();
  for (const file of baseFiles) {
    if (!file.text.includes('std140')) continue;
    const code = codeLinesOf(file).map(({ text }) => text);
    for (const [, block, body] of code.join(' ').matchAll(/\buniform\s+(\w+)\s*\{([^}]*)\}/g)) {
      let words = 0;
      const members = Array.from(body.matchAll(/(\w+)\s+(\w+)\s*;/g), ([, type, name]) => {
        const [size, alignment] = SIZES[type.replace(/^ivec/, 'vec')] ?? [4, 4];
        const offset = Math.ceil(words / alignment) * alignment;
        words = offset + size;
        return { name, offset, isInteger: type.startsWith('i') };
      });
      // A file may spell out only the first members of a block.
      if (words > (layouts.get(block)?.words ?? 0)) layouts.set(block, { members, words });
    }
  }
  return layouts;
}
