import { sameItems } from '../../reload/recorder.ts';
/** Edits to a selection that is not applied yet. Ids run bottom first, and nothing moves past a fixed pack. */
export type Draft = readonly string[];
type IsFixed = (id: string) => boolean;

/** Moves a pack as near to `index` as it can get. */
export function movePack(draft: Draft, id: string, index: number, isFixed: IsFixed): Draft {
  if (isFixed(id)) return draft;
  const target = Math.max(0, Math.min(index, draft.length - 1));
  let place = draft.indexOf(id);
  const step = Math.sign(target - place);
  while (place !== target && !isFixed(draft[place + step])) place += step;
  return draft.filter((other) => other !== id).toSpliced(place, 0, id);
}

/** On top, but under the packs that are fixed there. */
export function addPack(draft: Draft, id: string, isFixed: IsFixed): Draft {
  const highestFree = draft.findLastIndex((other, index) => index === 0 || !isFixed(other));
  return draft.toSpliced(highestFree + 1, 0, id);
}

/** Keeps the edits when the selection changes underneath them, as it does after a drop. */
export function rebaseDraft(draft: Draft, before: Draft, after: Draft): Draft {
  if (sameItems(draft, before)) return after;
  const kept = draft.filter((id) => after.includes(id) || !before.includes(id));
  return [...kept, ...after.filter((id) => !before.includes(id) && !kept.includes(id))];
}
