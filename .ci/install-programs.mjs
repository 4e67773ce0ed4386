// Installs the programs that the tests and benchmarks run, unless they are already there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findFirefox, findProgram } from './find-program.mjs';

const run = (command) => execSync(command, { stdio: 'inherit' });

const DEBIAN_PACKAGES = { nginx: 'nginx-light', zip: 'zip', unzip: 'unzip', Xvfb: 'xvfb' };

function installWithApt() {
  const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([program, name]) => (findProgram(program) ? [] : [name]));
  // Ubuntu's chromium package is only a pointer to a snap.
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!findChromium()) {
    if (isDebian) missing.push('chromium');
    else run('npx playwright install --with-deps chromium');
  }
  if (!findFirefox()) missing.push(isDebian ? 'firefox-esr' : 'firefox');
  if (missing.length === 0) return;
  const apt = `${process.getuid() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  run(`${apt} update -qq`);
  run(`${apt} install -y -qq ${missing.join(' ')}`);
}

if (findProgram('apt-get')) installWithApt();
else {
  if (!findChromium()) run('npx playwright install chromium');
  await import('./list-skipped.mjs');
}
