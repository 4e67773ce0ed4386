import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SYMLINK_RULES_FILE } from '../symlink-rules.ts';
import { DEFAULT_PROPERTIES, PROPERTIES_FILE } from './settings.ts';

export const DATA_PACKS_FOLDER = 'datapacks';
export const WORLD_FOLDER = 'world';
const TOKEN_FILE = 'operator-token.txt';

const DEFAULT_SYMLINK_RULES = `# A symbolic link in a pack is followed only if its target matches a line of this file.
# A line is a prefix, such as /srv/packs/, or starts with [prefix], [glob] or [regex].
`;

/** Writes what a first run lacks, and leaves the rest as it is. */
export function prepareFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${folder} is not a folder. Name the folder that holds ${PROPERTIES_FILE}, or a new one.`);
  }
  for (const name of [DATA_PACKS_FOLDER, WORLD_FOLDER]) mkdirSync(join(folder, name), { recursive: true });
  const defaults = { [PROPERTIES_FILE]: DEFAULT_PROPERTIES, [SYMLINK_RULES_FILE]: DEFAULT_SYMLINK_RULES };
  for (const [name, text] of Object.entries(defaults)) {
    if (!existsSync(join(folder, name))) writeFileSync(join(folder, name), text);
  }
}

/** Kept across restarts, so that an operator can rejoin. Deleting its file makes a new one. */
export function operatorToken(folder: string): string {
  const path = join(folder, TOKEN_FILE);
  if (textOf(path) === '') writeFileSync(path, `${randomBytes(16).toString('hex')}\n`, { mode: 0o600 });
  return textOf(path);
}

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
}
