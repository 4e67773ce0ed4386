import type { ProgramTable, UniformTable } from './spec.ts';

export const EFFECT_PROGRAMS = {
  celestial: { shader: 'celestial', inputs: [] },
  clouds: { shader: 'clouds', inputs: ['Corner'] },
  reverse_depth: { shader: 'reverse_depth', inputs: [] },
} as const satisfies ProgramTable;

export const EFFECT_UNIFORMS = {
  CelestialAxes: 'mat3',
  SpriteSlot: 'vec3',
  SpriteSize: 'vec2',
  CloudOffset: 'vec3',
  CloudReach: 'float',
  Depth: 'sampler2D',
} as const satisfies UniformTable;
