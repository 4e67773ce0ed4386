import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Pipeline } from './pipelines.ts';
import type { ProgramSource } from './program.ts';

/** A core program that the game builds at every reload. */
export type GameProgram = Pick<Pipeline, 'program' | 'vertex' | 'fragment' | 'defines' | 'samplers'> & {
  readonly inputs: readonly string[];
};

export const coreFile = (name: string, extension: string): Id => `minecraft:shaders/core/${name}.${extension}`;

const BLOCK = 'Position Color UV0 UV2';
const ENTITY = `${BLOCK} UV1 Normal`;

/** What Restitch does not draw with, as 'vertex fragment' or one name for both, inputs, samplers and defines. */
const UNDRAWN: readonly (readonly [pair: string, inputs?: string, samplers?: string, defines?: string])[] = [
  ['animate_sprite animate_sprite_blit', '', 'Sprite'],
  ['animate_sprite animate_sprite_interpolate', '', 'CurrentSprite NextSprite'],
  ['screenquad blit_screen', '', 'InSampler'],
  ['screenquad integrate_depth', '', 'InSampler'],
  ['debug_point position_color', 'Position Color LineWidth'],
  ['entity', ENTITY, 'Sampler0 Sampler1 Sampler2 DissolveMaskSampler', 'DISSOLVE'],
  ['item', `${ENTITY} UV3`, 'Sampler0 Sampler1 Sampler2 GlintSampler', 'GLINT GLINT_SPECIAL'],
  ['glint', 'Position UV0', 'Sampler0'],
  ['panorama', 'Position', 'Sampler0'],
  ['position', 'Position'],
  ['position_tex', 'Position UV0', 'Sampler0'],
  ['position_color_lightmap'],
  ['position_color_tex_lightmap'],
  ['rendertype_crumbling', `${BLOCK} Normal`, 'Sampler0'],
  ['rendertype_entity_alpha'],
  ['rendertype_entity_decal'],
  ['rendertype_entity_shadow', ENTITY, 'Sampler0'],
  ['rendertype_leash', 'Position Color UV2', 'Sampler2'],
  ['rendertype_lightning', 'Position Color'],
  ['rendertype_outline', 'Position Color UV0', 'Sampler0'],
  ['rendertype_water_mask', 'Position'],
  ['rendertype_world_border'],
  ['world_border', 'Position UV0', 'Sampler0'],
];

/** Before 1.21.2 the first is built from the jar alone, and the second not at all. */
const NEVER_FROM_PACKS = ['blit_screen', 'position_color_normal'];

/** Those beside the pipelines' own. `baseFiles` are the names in the game's `shaders/core`. */
export function otherPrograms(rules: VersionRules, baseFiles: readonly string[]): GameProgram[] {
  const words = (text = ''): string[] => text.match(/\w+/g) ?? [];
  if (!rules.fixedPipelines) {
    return baseFiles
      .flatMap((file) => /^(\w+)\.json$/.exec(file)?.[1] ?? [])
      .filter((name) => rules.sharedShaderPairs || !NEVER_FROM_PACKS.includes(name))
      .map((program) => ({ program, vertex: program, fragment: program, defines: {}, inputs: [], samplers: [] }));
  }
  return UNDRAWN.flatMap(([pair, inputs, samplers, flags]) => {
    const [first, fragment = first] = words(pair);
    const vertex = first === 'screenquad' && !rules.screenQuad ? 'blit_screen' : first;
    if (!baseFiles.includes(`${vertex}.vsh`) || !baseFiles.includes(`${fragment}.fsh`)) return [];
    if (flags && !(flags === 'DISSOLVE' ? rules.itemShader : rules.onePassGlint)) return [];
    const defines = Object.fromEntries(words(flags).map((flag) => [flag, '']));
    return { program: fragment, vertex, fragment, defines, inputs: words(inputs), samplers: words(samplers) };
  });
}

const OWN_BLOCKS: Readonly<Record<string, readonly string[]>> = {
  terrain: ['TerrainUniform', 'ChunkSection'],
  clouds: ['CloudInfo'],
  screenquad: ['LightmapInfo'],
  animate_sprite: ['SpriteAnimationInfo'],
};

/** All but its files. Of the common blocks, only those that a pipeline is known to lack are refused. */
export function plainSourceOf(program: GameProgram, rules: VersionRules): Omit<ProgramSource, 'files'> {
  const { vertex, fragment, defines, inputs, samplers } = program;
  const isGui = /^(gui|position_tex_color)$/.test(vertex) || 'IS_GUI' in defines;
  const blocks = [
    ...['Globals', 'Projection', 'Lighting'],
    ...(vertex === 'terrain' ? [] : ['DynamicTransforms']),
    ...(isGui ? [] : ['Fog']),
    ...(OWN_BLOCKS[vertex] ?? []),
  ];
  return {
    stages: { vertex: { id: coreFile(vertex, 'vsh') }, fragment: { id: coreFile(fragment, 'fsh') } },
    defines,
    shaderc: rules.shaderc,
    uniforms: rules.uniformBlocks ? {} : undefined,
    supplies: rules.shaderc ? { inputs, samplers, blocks } : undefined,
  };
}
