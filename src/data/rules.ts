import type { VersionRules } from '../core/version-rules.ts';
import { stateKey } from '../reload/shared-state.ts';

/** Those of the version that loads the data. They stay the same from one reload of a world to the next. */
export const DATA_RULES = stateKey<VersionRules>('data rules');
