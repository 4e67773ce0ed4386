import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, win32 } from 'node:path';

export class NoBrowserError extends Error {}

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Where Chrome, Chromium and Edge are installed, in that order. Playwright's channels know no Chromium but its own. */
export function browserPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].flatMap((root) => root || []);
    return ON_WINDOWS.flatMap((path) => roots.map((root) => win32.join(root, path)));
  }
  const inApps = (name: string): string[] =>
    ['', env.HOME ?? ''].map((home) => `${home}/Applications/${name}.app/Contents/MacOS/${name}`);
  // A relative folder would let a pack's checkout supply the program.
  const folders = (env.PATH ?? '').split(':').filter(posix.isAbsolute);
  return [
    ...(platform === 'darwin' ? ON_MACOS.flatMap(inApps) : []),
    ...ON_PATH.flatMap((name) => folders.map((folder) => posix.join(folder, name))),
  ];
}

/** `downloaded` is where Playwright keeps a Chromium of its own. */
export function findBrowser(downloaded: string): string {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new NoBrowserError(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const found = named || [...browserPlaces(process.platform, process.env), downloaded].find(existsSync);
  if (found) return found;
  // Each version of Playwright looks for its own build of Chromium.
  const { version } = createRequire(import.meta.url)('playwright/package.json');
  throw new NoBrowserError(
    `Pictures need Chrome, Chromium or Edge, and none is installed. Get one with: npx playwright@${version} install chromium`,
  );
}
