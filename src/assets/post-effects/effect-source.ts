import type { Id } from '../../core/identifier.ts';
import { type FileLocation, type Problem, problemAt } from '../../core/problem.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import type { Place } from '../../formats/glsl/tokens.ts';
import type { Stage } from '../../formats/glsl/translate.ts';
import { isFromBase } from '../base-pack.ts';
import type { EffectDefinition } from './definition.ts';

/** An effect with all the code that it may need. Plain data. */
export interface EffectSource {
  readonly file: FileLocation;
  readonly definition: EffectDefinition;
  readonly shaders: ReadonlyMap<Id, ShaderFile>;
  readonly shaderc: boolean;
}

export type Translation = Readonly<Record<Stage, string>>;

/** A translation for each pass, or why there is none: an error if the game would fail too, and otherwise an info. */
export type Compiled = { readonly passes: readonly Translation[] } | { readonly problem: Problem };

export function notPreviewed(place: Place, reason: string): Problem {
  const message = `Not previewed: ${reason} This is a limit of Restitch, and the effect may well work in the game.`;
  return problemAt(place, { severity: 'info', code: 'post-effect/not-previewed', line: place.line, message });
}

/** The files of an effect that an author wrote, its definition first. */
export function authoredFiles({ file, shaders }: EffectSource): FileLocation[] {
  return [file, ...shaders.values()].filter((each) => !isFromBase(each));
}
