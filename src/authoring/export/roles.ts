import { isValidNamespace, isValidPath } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import { parseJson } from '../../formats/json/parse.ts';
import { OUTSIDE } from '../../packs/contents.ts';
import { isJunk } from '../../packs/junk.ts';
import { overlayDirectories } from '../../packs/metadata/pack-metadata.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Reason } from './left-out.ts';

/** Why one pack's export keeps a file. `other` is `pack.mcmeta`, `pack.png`, and what only mods read. */
export type Role = 'assets' | 'data' | 'licence' | 'other';

const NOTICE =
  /(^|[^a-z])((un)?licen[cs]es?|credits?|readme|notices?|copying|copyright|authors|attributions?|ofl)([^a-z]|$)/i;
const TEXT = /\.(txt|md|markdown|rst|rtf|html?|pdf|license)$|^[^.]+$/i;
const NOTICE_FOLDER = /^((licen[cs]es?|legal)$|credits($|-))/i;
/** Mods read `.bbmodel` files too, but from `data`. */
const EDITORS = /\.(psd|xcf|kra|ase|aseprite|pdn|bbmodel|blend1?|bak|tmp|sw[po])$|~$/i;
/** A resource may be named with a dot in front, and the game reads it like any other. */
const HIDDEN_RESOURCE = /^[^./][^/]*\/(?!.*\.(git|vscode|idea)\/).*\.(png|mcmeta|json|ogg|mcfunction|nbt)$/;
/** Some mods that read these folders take any name. */
const LAX_FOLDERS = ['optifine', 'mcpatcher', 'citresewn'];
const MOD_FOLDERS = ['META-INF', 'shaders'];
const MOD_ROOT_FILE = /\.(mcmeta|png|json[5c]?|properties|toml|cfg|rpo)$/;
const TOOL_FILE = /^(package(-lock)?|[jt]sconfig|beet|biome|deno|packsquash|pyproject|credentials|secrets?)\./i;

/** Tells each file's role in the pack that has this `pack.mcmeta`, or why no export takes it. */
export function roleFinder(metadata: Uint8Array): (path: string) => Role | { reason: Reason } {
  const overlays = new Set(overlayDirectories(metadata));
  const modFolders = new Set([...MOD_FOLDERS, ...foldersForMods(metadata)]);
  return (path) => {
    if (isJunk(path) || /(^|\/)desktop\.ini$/.test(path)) return { reason: 'junk' };
    const isOutside = path.startsWith(OUTSIDE);
    const whole = path.slice(isOutside ? OUTSIDE.length : 0).split('/');
    const steps = whole.length > 1 && overlays.has(whole[0]) ? whole.slice(1) : whole;
    const [tree, namespace, ...rest] = steps;
    const inTree = !isOutside && steps.length > 1 && (tree === 'assets' || tree === 'data');
    const isResource = inTree && rest.length > 0 && isValidNamespace(namespace) && isValidPath(rest.join('/'));
    const isHidden = steps.some((step) => step.startsWith('.'));

    if (isHidden && !(isResource && HIDDEN_RESOURCE.test(rest.join('/')))) return { reason: 'hidden' };
    if (EDITORS.test(path) && !(tree === 'data' && path.endsWith('.bbmodel'))) return { reason: 'editor' };
    if (isResource) return tree;
    if (isLicence(whole)) return 'licence';
    if (inTree) return rest.length === 0 || LAX_FOLDERS.includes(rest[0]) ? 'other' : { reason: 'name' };
    const isForMods = whole.length > 1 ? modFolders.has(whole[0]) : MOD_ROOT_FILE.test(path) && !TOOL_FILE.test(path);
    return isForMods && !isOutside ? 'other' : { reason: 'unread' };
  };
}

/** A licence, credits and the like, which may ask to be passed on with the files. */
export function isLicence(steps: readonly string[]): boolean {
  const name = steps[steps.length - 1];
  if (steps.length === 1) return /\.(txt|md)$/i.test(name) || NOTICE.test(name);
  if (steps[0] === 'node_modules') return false;
  const isText = TEXT.test(name);
  return NOTICE_FOLDER.test(steps[0]) || (isText && steps.some((step) => NOTICE.test(step))) || /\.license$/.test(name);
}

/** Mods add sections to `pack.mcmeta` that name overlays of their own, each under another key. */
function foldersForMods(metadata: Uint8Array): string[] {
  const read = orFault(() => ({ root: parseJson(metadata, 'first-value').value }));
  if (!('root' in read) || !isJsonObject(read.root)) return [];
  const { pack, language, filter, overlays, ...sections } = read.root;
  const namesIn = (value: unknown): string[] =>
    typeof value === 'string' ? [value.split('/')[0]] : Object.values(value ?? {}).flatMap(namesIn);
  return namesIn(sections);
}
