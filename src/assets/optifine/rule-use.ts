import type { Id } from '../../core/identifier.ts';
import type { FileLocation } from '../../core/problem.ts';

export interface RuleFile extends FileLocation {
  readonly id: Id;
}

/** A mod's rule, and what it chose for something that is drawn. */
export interface RuleUse {
  readonly file: RuleFile;
  readonly line?: number;
  /** A method, such as 'ctm_compact', or a key, such as 'skins.2'. */
  readonly rule: string;
  readonly kind: 'tile' | 'variant';
  /** A tile's place in the rule's list, from 0, or a variant's number. */
  readonly number: number;
  readonly image: Id;
}
