import type { Fault } from '../core/problem.ts';

const REPLACEMENT = '\ufffd';
const strict = new TextDecoder('utf-8', { fatal: true });

/** The game reads a byte that is not UTF-8 as U+FFFD, and logs nothing. `text` is the bytes, decoded in that way. */
export function encodingFault(bytes: Uint8Array, text: string): Fault | undefined {
  if (!text.includes(REPLACEMENT)) return undefined;
  try {
    strict.decode(bytes);
    return undefined;
  } catch {
    const line = text.slice(0, text.indexOf(REPLACEMENT)).split('\n').length;
    const message = `The file holds bytes that are not UTF-8, and the game shows ${REPLACEMENT} for them. Save it as UTF-8.`;
    return { severity: 'warning', code: 'file/not-utf8', line, message };
  }
}
