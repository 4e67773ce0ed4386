import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const GROUP_DIGITS = [8, 4, 4, 4, 12];

/** The game's default id for a pack: a version 3 UUID of its URL, with no namespace. */
export function packIdOf(url: string): string {
  const bytes = md5(new TextEncoder().encode(url));
  bytes[6] = (bytes[6] & 0x0f) | 0x30;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytesToHex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** In its full, lower-case form, or undefined if the text is no UUID. Java lets a group leave out its leading zeros. */
export function parsePackId(text: string): string | undefined {
  const groups = /^([\da-f]{1,8})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,12})$/.exec(
    text.toLowerCase(),
  );
  return groups ? GROUP_DIGITS.map((digits, at) => groups[at + 1].padStart(digits, '0')).join('-') : undefined;
}
