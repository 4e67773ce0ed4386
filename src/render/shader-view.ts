import type { Id } from '../core/identifier.ts';
import type { Problem } from '../core/problem.ts';
import type { Trouble } from './gl/linking.ts';
import type { Marks } from './gl/trials.ts';

/** Tries a shader again that was left out because it hung. */
type Pardon = (mark: string) => void;

/** What the stage asks of its owner about the packs' shaders. */
export interface ShaderView {
  readonly marks: Marks;
  /** All the reasons why pipelines in use do not draw with the packs' shaders, whenever they change. */
  onTroubles(troubles: readonly Trouble[], pardon: Pardon): void;
  /** A post effect does not run at its first use. Without a problem, no pack has it. */
  onEffectTrouble(effect: Id, problem: (Problem & Pick<Trouble, 'mark'>) | undefined, pardon: Pardon): void;
}
