import type { FileLocation } from '../../core/problem.ts';

export const REASONS = {
  junk: "a file manager's own file",
  hidden: 'hidden',
  editor: "an editor's own file",
  name: 'the game refuses its name',
  unread: 'neither the game nor a known mod reads it',
  output: 'it is the output',
  data: 'data is not flattened; export the pack by itself',
  own: 'it serves this pack alone; export the pack by itself',
  overlay: 'its overlay does not apply to this version',
  replaced: 'a higher copy replaces it',
  filtered: "a higher pack's filter hides it",
  filter: "its filter cannot be kept whole, so some of the game's files that it hid may show",
  undescribed: 'it does not go with the file that is used',
  broken: 'it has an error, for which the game skips it',
} as const;

export type Reason = keyof typeof REASONS;

/** A file that is not in an export. A path that ends in "/" stands for all in that folder. */
export interface LeftOut extends FileLocation {
  readonly reason: Reason;
}

/** 'file/mine: art/stone.psd (an editor's own file)' */
export function describeLeftOut({ pack, path, reason }: LeftOut, withPack: boolean): string {
  return `${withPack ? `${pack}: ` : ''}${path} (${REASONS[reason]})`;
}
