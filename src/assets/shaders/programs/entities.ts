import type { ProgramTable, UniformTable } from './spec.ts';

export const ENTITY_PROGRAMS = {
  entity: { shader: 'entity', inputs: ['Position', 'Texel', 'Slot', 'Light', 'Color'] },
} as const satisfies ProgramTable;

export const ENTITY_UNIFORMS = { Skin: 'sampler2D', LeastAlpha: 'float' } as const satisfies UniformTable;
