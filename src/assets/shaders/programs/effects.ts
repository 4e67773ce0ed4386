import type { ProgramTable, UniformTable } from './spec.ts';

export const EFFECT_PROGRAMS = {} as const satisfies ProgramTable;
export const EFFECT_UNIFORMS = {} as const satisfies UniformTable;
