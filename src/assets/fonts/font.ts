import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { FontOptions, SpaceSpec } from './definition.ts';
import { BOX_GLYPH, type Glyph, type GlyphProvider, indexOfCodePoint } from './glyph.ts';

export const DEFAULT_FONT: Id = 'minecraft:default';

export interface Font {
  /** The first that has a character wins. References are spliced in. */
  readonly providers: readonly { readonly provider: GlyphProvider; readonly filter: Partial<FontOptions> }[];
  /** Those that its own providers name. */
  readonly files: readonly Id[];
}

/** By id. A font that was dropped is absent. */
export type Fonts = LayeredMap<Font>;

export type GlyphLookup = (font: Id | undefined, codePoint: number) => Glyph;

/** Finds each glyph once. Without a font or a provider for it, a character is a box. */
export function glyphLookupOf(fonts: Fonts, options: FontOptions): GlyphLookup {
  const found = new Map<string, Glyph>();
  return (id = DEFAULT_FONT, codePoint) => {
    const key = `${codePoint} ${id}`;
    let glyph = found.get(key);
    for (const { provider, filter } of glyph ? [] : (fonts.get(id)?.providers ?? [])) {
      const { uniform = options.uniform, jp = options.jp } = filter;
      if (uniform === options.uniform && jp === options.jp) glyph ??= provider.glyph(codePoint);
    }
    found.set(key, glyph ?? BOX_GLYPH);
    return glyph ?? BOX_GLYPH;
  };
}

/** Every character that a font has under any options, ascending. */
export function codePointsOf(font: Font): number[] {
  return [...new Set(font.providers.flatMap(({ provider }) => [...provider.codePoints()]))].sort((a, b) => a - b);
}

export function spaceProvider({ codePoints, advances }: SpaceSpec): GlyphProvider {
  return {
    codePoints: () => codePoints,
    glyph(codePoint) {
      const index = indexOfCodePoint(codePoints, codePoint);
      return index < 0 ? undefined : { advance: advances[index], offset: 1 };
    },
  };
}
