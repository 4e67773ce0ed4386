import { type Id, namespaceOf, parseId, pathOf } from '../../core/identifier.ts';
import { spriteOfTile } from './rule.ts';

const FULL_PATH = /^(textures|optifine)\//;

/** Without its dots. Undefined if the game would refuse it. */
function imageId(namespace: string, path: string): Id | undefined {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return parseId(`${namespace}:${names.join('/')}.png`);
}

/** The image that a word names by a path which says where it starts. Null for any other word. */
function anchoredImage(word: string, rule: Id): Id | undefined | null {
  const [namespace, path] = word.includes(':') ? [namespaceOf(word), pathOf(word)] : [undefined, word];
  const own = namespace ?? namespaceOf(rule);
  const [, inAssets, rest] = /^assets\/([^/]+)\/(.*)$/.exec(path) ?? [];
  if (inAssets) return imageId(inAssets, rest);
  if (/^\.\.?\//.test(path)) return imageId(own, `${pathOf(rule)}/../${path}`);
  if (/^~?\//.test(path)) return imageId(own, `optifine/${path.replace('~', '')}`);
  if (FULL_PATH.test(path)) return imageId(path.startsWith('optifine') ? own : (namespace ?? 'minecraft'), path);
  return namespace === undefined ? null : spriteImage(namespace, path);
}

function spriteImage(namespace: string, path: string): Id | undefined {
  return imageId(namespace, path.includes('/') ? `textures/${path}` : `textures/block/${path}`);
}

const bare = (word: string): string => word.replace(/\.png$/, '');

/** The files that an entry of `tiles` may mean, the likeliest first: the two mods differ on a path with a slash. */
export function imagesOfTile(word: string, rule: Id): Id[] {
  const anchored = anchoredImage(bare(word), rule);
  if (anchored !== null) return anchored ? [anchored] : [];
  const beside = imageId(namespaceOf(rule), `${pathOf(rule)}/../${bare(word)}`);
  const fromRoot = word.includes('/') && !word.startsWith('block/') ? imageId('minecraft', bare(word)) : undefined;
  return [beside, fromRoot].filter((image) => image !== undefined);
}

/** The sprites that an entry of `matchTiles` or `connectTiles` means: a model's, and the same image as a tile. */
export function spritesNamed(word: string, rule: Id): Id[] | undefined {
  const anchored = anchoredImage(bare(word), rule);
  const image = anchored === null ? spriteImage('minecraft', bare(word)) : anchored;
  return image === undefined ? undefined : [bare(image).replace(':textures/', ':'), spriteOfTile(image)];
}
