/** A namespaced id in its full form, 'minecraft:block/stone'. A string, so that it keys maps and crosses to workers. */
export type Id = string;

const NAMESPACE = /^[a-z0-9_.-]+$/;
const PATH = /^[a-z0-9_./-]*$/;

export function isValidNamespace(namespace: string): boolean {
  return namespace !== '..' && NAMESPACE.test(namespace);
}

export function isValidPath(path: string): boolean {
  return PATH.test(path);
}

/** The full form of an id as a pack writes it, or undefined if the game would refuse it. */
export function parseId(text: string): Id | undefined {
  const colon = text.indexOf(':');
  const path = text.slice(colon + 1);
  if (!isValidPath(path)) return undefined;
  if (colon <= 0) return `minecraft:${path}`;
  return isValidNamespace(text.slice(0, colon)) ? text : undefined;
}

export function namespaceOf(id: Id): string {
  return id.slice(0, id.indexOf(':'));
}

export function pathOf(id: Id): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The file that holds a thing: ('a:block/b', 'models', '.json') gives 'a:models/block/b.json'. */
export function fileIdOf(id: Id, directory: string, extension: string): Id {
  return `${namespaceOf(id)}:${directory}/${pathOf(id)}${extension}`;
}

/** The inverse of `fileIdOf`. */
export function idOfFile(fileId: Id, directory: string, extension: string): Id {
  const pathStart = fileId.indexOf(':') + 1;
  return fileId.slice(0, pathStart) + fileId.slice(pathStart + directory.length + 1, fileId.length - extension.length);
}

/** The game's order: by path, then by namespace. */
export function compareIds(a: Id, b: Id): number {
  return compareText(pathOf(a), pathOf(b)) || compareText(namespaceOf(a), namespaceOf(b));
}

/** UTF-16 order, whatever the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
