import type { ProgramTable, UniformTable } from './spec.ts';

export const ITEM_PROGRAMS = {} as const satisfies ProgramTable;
export const ITEM_UNIFORMS = {} as const satisfies UniformTable;
