import { Keys } from '../../assets/optifine/keys.ts';
import type { Id } from '../../core/identifier.ts';
import { orFault } from '../../reload/read-json.ts';

const EXTENSION = '.properties';

/** Every pack's copy of such a file is a connected-texture rule. */
export const isRuleFile = (id: Id): boolean => id.includes(':optifine/ctm/') && id.endsWith(EXTENSION);

/** For a lower pack's copy: beside the top one, since its tiles are named from there, and tried after it. */
export function lowerRuleId(id: Id, isTaken: (other: Id) => boolean): Id {
  const other = `${id.slice(0, -EXTENSION.length)}_lower${EXTENSION}`;
  return isTaken(other) ? lowerRuleId(other, isTaken) : other;
}

/** A rule that matches by its file's name has to say so, once it has another. */
export function withOwnMatch(id: Id, bytes: Uint8Array): Uint8Array {
  const read = orFault(() => ({ keys: new Keys(new TextDecoder().decode(bytes)) }));
  if (!('keys' in read) || read.keys.text('matchBlocks') || read.keys.text('matchTiles')) return bytes;
  const name = id.slice(id.lastIndexOf('/') + 1, -EXTENSION.length);
  const line = name.startsWith('block_') ? `matchBlocks=${name.slice('block_'.length)}` : `matchTiles=${name}`;
  // The blank line ends a last one that has a backslash.
  const added = new TextEncoder().encode(`\n\n${line}\n`);
  const whole = new Uint8Array(bytes.length + added.length);
  whole.set(bytes);
  whole.set(added, bytes.length);
  return whole;
}
