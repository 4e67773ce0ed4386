const JUNK = /(^|\/)(__MACOSX\/|(\.DS_Store|Thumbs\.db)$)/;

/** What file managers leave in folders and zips without the author knowing. */
export function isJunk(path: string): boolean {
  // The pattern alone is slow for the tens of thousands of paths in a jar.
  const mayBe = path.endsWith('Store') || path.endsWith('.db') || path.includes('X/');
  return mayBe && JUNK.test(path);
}
