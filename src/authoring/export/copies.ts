import type { ExactObject } from './exact-json.ts';

export interface ParsedCopy {
  readonly json: ExactObject;
  readonly isBase: boolean;
}

export interface Merged {
  /** The packs' copies of which something shows. */
  readonly used: readonly ParsedCopy[];
  /** Unset if the one used copy does as it is, or if none is used. */
  readonly json?: unknown;
}
