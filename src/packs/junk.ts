/** Each name needs a capital or a "._": archive-files.ts lets any other path pass unasked. */
const JUNK = /(^|\/)(__MACOSX\/|\.AppleDouble\/|\._|(\.DS_Store|Thumbs\.db|Icon\r)$)/;

/**
 * What file managers leave in folders and zips without the author knowing. On a drive that is not its own, macOS
 * writes a `._stone.png` beside each `stone.png`.
 */
export function isJunk(path: string): boolean {
  return JUNK.test(path);
}
