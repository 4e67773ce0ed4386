import type { PrepareContext } from '../../reload/prepare-context.ts';
import { ASSET_SETTINGS } from '../settings.ts';

/** What only a mod would show. Its files are read and judged even while it is switched off. */
export interface Switched<Value> {
  /** Undefined if no pack has any. */
  readonly found: Value | undefined;
  /** The same, unless the packs are to be seen as in the plain game. */
  readonly shown: Value | undefined;
}

export function switched<Value>({ shared }: Pick<PrepareContext, 'shared'>, found: Value | undefined): Switched<Value> {
  return { found, shown: shared.get(ASSET_SETTINGS).withoutMods ? undefined : found };
}
