import type { SourceLine } from '../../formats/glsl/source.ts';
import { EFFECT_PROGRAMS, EFFECT_UNIFORMS } from './programs/effects.ts';
import { ENTITY_PROGRAMS, ENTITY_UNIFORMS } from './programs/entities.ts';
import type { ProgramTable, UniformTable } from './programs/spec.ts';

/** By location. The entity program draws from the same buffers, so its inputs are the first of these. */
export const TERRAIN_INPUTS = ['Position', 'Texel', 'Slot', 'Light', 'Color', 'SlotSize'] as const;

/** Every program that the renderer draws with. */
export const PROGRAMS = {
  solid: { shader: 'terrain', inputs: TERRAIN_INPUTS },
  cutout: { shader: 'terrain', inputs: TERRAIN_INPUTS, defines: { ALPHA_CUTOUT: '0.5' } },
  translucent: { shader: 'terrain', inputs: TERRAIN_INPUTS, defines: { ALPHA_CUTOUT: '0.1', TRANSLUCENT: '1' } },
  sky: { shader: 'sky', inputs: [] },
  stars: { shader: 'stars', inputs: [] },
  outline: { shader: 'outline', inputs: ['Position'] },
  ...ENTITY_PROGRAMS,
  ...EFFECT_PROGRAMS,
} as const satisfies ProgramTable;

export type ProgramName = keyof typeof PROGRAMS;
export const PROGRAM_NAMES = Object.keys(PROGRAMS) as ProgramName[];

/** The uniforms that a shader may declare, with their types. */
export const UNIFORMS = {
  ViewProjection: 'mat4',
  InverseViewProjection: 'mat4',
  ScreenSize: 'vec2',
  EyeInBlock: 'vec3',
  SectionOffset: 'vec3',
  Atlas: 'sampler2DArray',
  AtlasScale: 'vec2',
  FogRange: 'vec2',
  ZenithColor: 'vec3',
  HorizonColor: 'vec3',
  GlowColor: 'vec3',
  SunDirection: 'vec3',
  SkyLightColor: 'vec3',
  StarBrightness: 'float',
  ...ENTITY_UNIFORMS,
  ...EFFECT_UNIFORMS,
} as const satisfies UniformTable;

/** One stage with its includes in place: the lines that the compiler sees, each with its origin. */
export type StageSource = readonly SourceLine[];

export interface ProgramSource {
  readonly vertex: StageSource;
  readonly fragment: StageSource;
}

/** A source is the very same object for as long as its code stays the same. */
export type ProgramSources = Readonly<Record<ProgramName, ProgramSource>>;
