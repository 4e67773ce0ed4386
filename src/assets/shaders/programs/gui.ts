import type { ProgramTable, UniformTable } from './spec.ts';

export const GUI_PROGRAMS = {} as const satisfies ProgramTable;
export const GUI_UNIFORMS = {} as const satisfies UniformTable;
