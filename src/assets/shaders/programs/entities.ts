import type { ProgramTable, UniformTable } from './spec.ts';

export const ENTITY_PROGRAMS = {} as const satisfies ProgramTable;
export const ENTITY_UNIFORMS = {} as const satisfies UniformTable;
