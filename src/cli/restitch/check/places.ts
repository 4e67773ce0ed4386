import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Problem } from '../../../core/problem.ts';

/** Where a problem lies, seen from the working folder. */
export interface Place {
  readonly file: string;
  /** It is the problem's own file, and not the pack that holds it. */
  readonly isExact: boolean;
}

export function placeOf({ path }: Pick<Problem, 'path'>, packPath: string): Place {
  const isExact = path !== '' && statSync(packPath).isDirectory();
  return { file: relative('.', isExact ? join(packPath, path) : packPath).replaceAll(sep, '/'), isExact };
}
