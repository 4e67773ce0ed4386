// The first and last word of `npm test`, so that a pass is not taken for more than it is.
import { OPTIONAL_SUITES, whySkipped } from './optional-suites.mjs';

for (const reason of OPTIONAL_SUITES.map(whySkipped)) if (reason) console.log(reason);
