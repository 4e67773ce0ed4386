import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

export const SYMLINK_RULES_FILE = 'allowed_symlinks.txt';

/** Whether a link may be followed, by its target as written. */
export type SymlinkRules = (target: string) => boolean;

/** One bad line allows nothing, as in the game. */
export function parseSymlinkRules(text: string): SymlinkRules {
  try {
    const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim() !== '' && !line.startsWith('#'));
    const rules = lines.map(parseRule);
    return (target) => rules.some((rule) => rule(target));
  } catch {
    return () => false;
  }
}

function parseRule(line: string): SymlinkRules {
  if (!line.startsWith('[')) return (target) => target.startsWith(line);
  const [, type, text] = /^\[([^\]]*)\](.*)$/.exec(line) ?? [];
  if (type === 'prefix') return (target) => target.startsWith(text);
  if (type !== 'glob' && type !== 'regex') throw new SyntaxError(`Not a rule: ${line}`);
  const pattern = new RegExp(`^(?:${new RegExp(type === 'glob' ? globToRegex(text) : text).source})$`);
  return (target) =>
    pattern.test(type === 'glob' && process.platform === 'win32' ? target.replaceAll('\\', '/') : target);
}

/** Java's globs, in which `**` crosses folders wherever it stands, and a leading dot is an ordinary character. */
function globToRegex(glob: string): string {
  const plain = (character: string): string => character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  let inGroup = false;
  return glob.replace(/\\.|\*\*|\[[^\]]+\]|./g, (token) => {
    if (token === '**') return '.*';
    if (token === '*') return '[^/]*';
    if (token === '?') return '[^/]';
    if (token.startsWith('[')) return token.replace(/^\[\^/, '[\\^').replace(/^\[!/, '[^/');
    if (token === (inGroup ? '}' : '{')) {
      inGroup = !inGroup;
      return inGroup ? '(?:' : ')';
    }
    return token === ',' && inGroup ? '|' : plain(token.slice(-1));
  });
}

/** Throws unless the rules in `directory` allow the link at `path`. They are read anew, so an edit counts at once. */
export function checkSymlink(path: string, directory: string): void {
  const rulesPath = join(directory, SYMLINK_RULES_FILE);
  const text = existsSync(rulesPath) ? new TextDecoder().decode(readFileSync(rulesPath)) : '';
  const target = readlinkSync(path);
  if (parseSymlinkRules(text)(target)) return;
  throw new Error(`${path} is a symbolic link to ${target}, which ${rulesPath} does not allow. Add the target there.`);
}
