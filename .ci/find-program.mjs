import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is installed. Debian keeps nginx off a user's PATH. */
export function findProgram(...names) {
  const path = (process.env.PATH ?? '').split(delimiter);
  const folders = path.includes('/usr/bin') ? [...path, '/usr/sbin'] : path;
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** Undefined means Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium-browser');
}

export function findFirefox() {
  return process.env.FIREFOX_PATH || findProgram('firefox-esr', 'firefox');
}
