import { findFirefox, findProgram } from './find-program.mjs';

/** The suites that need a program of the system's, with the programs that each lacks. */
const SUITES = {
  nginx: { tests: 'the tests against a real web server', lacks: () => (findProgram('nginx') ? [] : ['nginx']) },
  firefox: {
    tests: 'the Firefox test',
    lacks: () => [...(findFirefox() ? [] : ['Firefox']), ...(findProgram('Xvfb') ? [] : ['Xvfb'])],
  },
};

export const OPTIONAL_SUITES = Object.keys(SUITES);

/** Why a suite is skipped, or undefined if it runs. Where apt-get can install what it lacks, none is ever skipped. */
export function whySkipped(suite) {
  const { tests, lacks } = SUITES[suite];
  const missing = findProgram('apt-get') ? [] : lacks();
  return missing.length > 0 ? `Skipped ${tests}: install ${missing.join(' and ')} to run that suite.` : undefined;
}
