/** Each name needs a capital: archive-files.ts lets a path without one pass unasked. */
const JUNK = /(^|\/)(__MACOSX\/|(\.DS_Store|Thumbs\.db)$)/;

/** What file managers leave in folders and zips without the author knowing. */
export function isJunk(path: string): boolean {
  return JUNK.test(path);
}
