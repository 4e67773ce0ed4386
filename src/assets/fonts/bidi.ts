// @ts-expect-error: the package has no types.
import reshaper from 'arabic-persian-reshaper';
import bidiFactory from 'bidi-js';

const bidi = bidiFactory();
const shape: (text: string) => string = reshaper.ArabicShaper.convertArabic;

const LAM = 0x644;
const LAM_ALEF = /[\ufef5-\ufefc]/;
/** Both libraries count in UTF-16 units, so this neutral one stands in for a character that takes two. */
const STAND_IN = 0xfffc;

/** Joins Arabic letters, and orders a line by the Unicode bidirectional algorithm. Its first letter gives its direction. */
export function reorder(codePoints: readonly number[]): [codePoint: number, index: number][] {
  const shaped = shape(codePoints.map((each) => String.fromCharCode(each > 0xffff ? STAND_IN : each)).join(''));
  let next = 0;
  const sources = shaped.split('').map((letter) => {
    const index = next;
    next += codePoints[index] === LAM && LAM_ALEF.test(letter) ? 2 : 1;
    return index;
  });
  const levels = bidi.getEmbeddingLevels(shaped, 'auto');
  const mirrored = bidi.getMirroredCharactersMap(shaped, levels.levels);
  return bidi.getReorderedIndices(shaped, levels).map((at) => {
    const written = codePoints[sources[at]];
    return [written > 0xffff ? written : (mirrored.get(at) ?? shaped[at]).charCodeAt(0), sources[at]];
  });
}
