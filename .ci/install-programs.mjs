// Installs the programs that the tests and benchmarks run, unless they are already there. With --unit, only those of
// the unit tests.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findFirefox, findProgram } from './find-program.mjs';

const run = (command) => execSync(command, { stdio: 'inherit' });

const all = !process.argv.includes('--unit');
const DEBIAN_PACKAGES = { nginx: 'nginx-light', ...(all && { zip: 'zip', unzip: 'unzip', Xvfb: 'xvfb' }) };

function installWithApt() {
  const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([program, name]) => (findProgram(program) ? [] : [name]));
  // Ubuntu's chromium package is only a pointer to a snap.
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (all && !findChromium()) {
    if (isDebian) missing.push('chromium');
    else run('npx playwright install --with-deps chromium');
  }
  if (all && !findFirefox()) missing.push(isDebian ? 'firefox-esr' : 'firefox');
  if (missing.length === 0) return;
  const apt = `${process.getuid() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  run(`${apt} update -qq`);
  run(`${apt} install -y -qq ${missing.join(' ')}`);
}

if (findProgram('apt-get')) installWithApt();
else {
  if (all && !findChromium()) run('npx playwright install chromium');
  await import('./list-skipped.mjs');
}
