import { namespaceOf } from '../../core/identifier.ts';
import { type Problem, problemAt } from '../../core/problem.ts';
import { isFromBase } from '../base-pack.ts';
import type { ShaderFiles } from './files.ts';
import type { ProgramSource } from './program.ts';

const RETIRED = {
  severity: 'warning',
  code: 'shader/retired',
  message:
    "Restitch no longer draws with assets/restitch/shaders, but with the game's own core shaders. Move the change to assets/minecraft/shaders, where the game reads it too, and delete this folder.",
} as const;
const UNDRAWN = {
  severity: 'info',
  code: 'shader/not-previewed',
  message: 'Not previewed: Restitch draws nothing with this shader, though the game does.',
} as const;
const UNUSED = {
  severity: 'warning',
  code: 'shader/unused',
  message: 'This version of the game never reads this file. Its jar has the names of those that it does.',
} as const;

/** Tells authors of their files that change nothing in the picture. */
export function idleFiles(
  files: ShaderFiles,
  drawn: readonly ProgramSource[],
  all: readonly ProgramSource[],
): Problem[] {
  const authored = [...files.values()].filter(({ top }) => !isFromBase(top));
  const retired = new Map<string, Problem>();
  const problems: Problem[] = [];
  for (const { top, base } of authored.sort((a, b) => (a.top.id < b.top.id ? -1 : 1))) {
    const isIn = (sources: readonly ProgramSource[]): boolean => sources.some((source) => source.files.has(top.id));
    if (isIn(drawn)) continue;
    if (namespaceOf(top.id) === 'restitch') retired.set(top.pack, retired.get(top.pack) ?? problemAt(top, RETIRED));
    // A post effect may use the screen's quad.
    else if (/^minecraft:shaders\/core\/(?!screenquad).*\.(json|[vf]sh)$/.test(top.id)) {
      problems.push(problemAt(top, isIn(all) || base || top.id.includes('/oit_') ? UNDRAWN : UNUSED));
    }
  }
  return [...retired.values(), ...problems];
}
