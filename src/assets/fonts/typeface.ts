import type { TranslationLookup } from '../../core/text/translation.ts';
import type { GlyphLookup } from './font.ts';

/** What turns a text component into glyphs: the packs' fonts under the player's options, and the language. */
export interface Typeface {
  readonly glyphOf: GlyphLookup;
  readonly lookup: TranslationLookup;
}
