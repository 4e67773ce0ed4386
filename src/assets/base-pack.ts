import { VANILLA } from '../core/built-in.ts';
import type { FileLocation } from '../core/problem.ts';

/** Whether a file is the game's own, which no author can mend. */
export function isFromBase(file: FileLocation): boolean {
  return file.pack === VANILLA;
}
