import { compileProgram } from './compile.ts';
import type { Compiled, ProgramSource } from './program.ts';

/** A worker's way to the translator, which it loads on demand. The page has it from the start. */
export const compileAll = (sources: readonly ProgramSource[]): Compiled[] => sources.map(compileProgram);
