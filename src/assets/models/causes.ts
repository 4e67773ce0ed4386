import { compareText, type Id } from '../../core/identifier.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import type { Blame } from './findings.ts';

/** By a fault's cause: the files of the item definitions that it takes whole. */
export type LostItems = Map<string, Set<Id>>;

const MOST_NAMED = 3;

function keyOf({ file, code, cause, at, line, message }: Blame): string {
  return `${file.pack} ${code} ${cause ?? `${file.path} ${at ?? line} ${message}`}`;
}

export function noteLostItems(lost: LostItems, blame: Blame, items: readonly ResourceFile[]): void {
  const ids = lost.get(keyOf(blame)) ?? new Set();
  for (const { id } of items) ids.add(id);
  lost.set(keyOf(blame), ids);
}

/** The worst fault of each cause, with the other files that share it and the items that it takes. */
export function oneForEachCause(blames: readonly Blame[], lostItems: LostItems): Blame[] {
  const groups = new Map<string, Blame[]>();
  for (const blame of blames) {
    const key = keyOf(blame);
    if (!groups.get(key)?.push(blame)) groups.set(key, [blame]);
  }
  return [...groups].map(([key, group]) => {
    const first = group.reduce((best, blame) => (precedence(blame, best) < 0 ? blame : best));
    const others = new Set(group.map(({ file }) => file.id).filter((id) => id !== first.file.id));
    const items = lostItems.get(key);
    const shared = `The same goes for ${others.size} more ${others.size === 1 ? 'file' : 'files'}: ${some(others)}.`;
    const message = [first.message, items && wholeItems(first, items), others.size > 0 && shared];
    // A note stands beside the error of the image or the atlas.
    const severity = items && first.severity === 'warning' ? 'error' : first.severity;
    return { ...first, severity, message: message.filter(Boolean).join(' ') };
  });
}

/** It does not depend on the order of edits. */
function precedence(a: Blame, b: Blame): number {
  return (
    Number(b.severity === 'error') - Number(a.severity === 'error') ||
    compareText(a.file.path, b.file.path) ||
    compareText(`${a.at} ${a.message}`, `${b.at} ${b.message}`)
  );
}

function wholeItems({ spoils }: Blame, items: ReadonlySet<Id>): string {
  const why =
    spoils === 'faces'
      ? 'The checker is in the blocks atlas and other faces are in the items atlas, so the model fails to bake. '
      : '';
  return `${why}That takes the whole item: all of ${some(items)} is the missing cube, with every model that it lists.`;
}

function some(ids: ReadonlySet<Id>): string {
  const named = [...ids].sort(compareText).slice(0, MOST_NAMED).join(', ');
  return ids.size > MOST_NAMED ? `${named} and ${ids.size - MOST_NAMED} others` : named;
}
