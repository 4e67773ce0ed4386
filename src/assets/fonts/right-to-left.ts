import { createStore, type Store } from '../../core/store.ts';

/** The characters of a line in the order in which they are shown, each with its index in the line. */
export type Reorder = (codePoints: readonly number[]) => (readonly [codePoint: number, index: number])[];

/** Set once right-to-left text has been met, and its tables have come. Lay all text out again then. */
export const reordering: Store<Reorder | undefined> = createStore();
/** Set when such text is first met. */
export const reorderingLoad: Store<Promise<void> | undefined> = createStore();

/** Hebrew, Arabic and their neighbours, their presentation forms, and the marks that turn text round. */
export function isRightToLeft(codePoint: number): boolean {
  if (codePoint < 0x590) return false;
  if (codePoint <= 0x8ff || (codePoint >= 0xfb1d && codePoint <= 0xfdff)) return true;
  return (codePoint >= 0xfe70 && codePoint <= 0xfefc) || [0x200f, 0x202b, 0x202e, 0x2067].includes(codePoint);
}

/** Undefined until the tables have come. */
export function askForReordering(): Reorder | undefined {
  reorderingLoad.update((load) => load ?? import('./bidi.ts').then(({ reorder }) => reordering.set(reorder)));
  return reordering.get();
}
