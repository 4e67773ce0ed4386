import type { Id } from '../../core/identifier.ts';
import { type FileLocation, type Problem, problemAt } from '../../core/problem.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { type Failure, type FindFile, type ProgramSource, sourceOf } from '../shaders/program.ts';
import { type EffectDefinition, MAIN_TARGET, type PassDefinition } from './definition.ts';

/** Targets that the game draws for itself. */
const GAME_TARGETS = /^minecraft:(entity_outline|translucent|item_entity|particles|weather|clouds)$/;

export function passSourceOf(
  pass: PassDefinition,
  from: FileLocation,
  rules: VersionRules,
  find: FindFile,
): ProgramSource {
  const { vertex, fragment, program } = pass;
  const plain = { from, stages: { vertex, fragment }, defines: {}, shaderc: rules.shaderc };
  return sourceOf({ ...plain, uniforms: rules.uniformBlocks ? {} : undefined }, find, program);
}

export function checkTargets(file: FileLocation, { passes, targets }: EffectDefinition): Failure | undefined {
  const failure = (kind: Failure['kind'], line: number | undefined, message: string): Failure => ({
    ...file,
    ...{ kind, code: 'post-effect/broken', line, message },
  });
  const isKnown = (id: Id): boolean => id === MAIN_TARGET || targets.has(id);
  for (const { inputs, output } of passes) {
    const { id, line } =
      [...inputs.filter(({ kind }) => kind !== 'texture'), output].find((each) => !isKnown(each.id)) ?? {};
    if (id && GAME_TARGETS.test(id)) return failure('unsupported', line, `Restitch does not draw ${id}.`);
    if (id) return failure('broken', line, `There is no target ${id}. Add it to "targets", or correct the name.`);
    const loop = inputs.find((input) => input.kind === 'color' && input.id === output.id);
    if (loop) return failure('unsupported', loop.line, `WebGL cannot read ${loop.id} while it draws to it.`);
  }
  return undefined;
}

/** An error if the game would fail too, and otherwise an info. */
export function effectProblem(failure: Failure): Problem {
  const { kind, line } = failure;
  if (kind === 'unsupported') {
    const message = `Not previewed: ${failure.message} This is a limit of Restitch, and the effect may well work in the game.`;
    return problemAt(failure, { severity: 'info', code: 'post-effect/not-previewed', line, message });
  }
  const message = `${failure.message} When the effect is first used, the packs are rolled back, as in the game.`;
  return problemAt(failure, { severity: 'error', code: 'post-effect/broken', line, message });
}
