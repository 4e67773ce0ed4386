import { mat4 } from 'gl-matrix';
import { type Appearance, USUAL_BACKGROUND } from '../../assets/displays/appearance.ts';
import { numberOf, stackIn, textIn } from '../../assets/displays/fields.ts';
import { stateIn } from '../../assets/entities/block-state.ts';
import { fieldOf } from '../../assets/entities/data-fields.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { argbOf } from '../../assets/fonts/text-quads.ts';
import { DISPLAY_CONTEXTS } from '../../assets/items/context.ts';
import type { Json } from '../../core/item-stack.ts';
import type { Circumstances, Placement } from '../entities/figure.ts';

/** Adds what a display shows, and may change `matrix`. Returns whether that changes with the clock. */
export type Content = (placement: Placement, matrix: mat4, light: number, appearance: Appearance) => boolean;
export type ContentReader = (data: Json | undefined, circumstances: Circumstances) => Content;

const NOTHING: Content = () => false;
const FONT_PIXEL = 0.025;
const LINE_HEIGHT = 10;
const FAINTEST_TEXT = 26;
const ALIGNMENTS = ['left', 'center', 'right'] as const;

function modelContent(pieces: readonly Piece[], turn: number): Content {
  return ({ batches }, matrix, light) => {
    batches.add(pieces, mat4.rotateY(matrix, matrix, turn), light);
    return false;
  };
}

export const blockContent: ContentReader = (data, { assets }) => {
  const state = stateIn(fieldOf(data, 'block_state'));
  return state === undefined ? NOTHING : modelContent(assets.blockPieces(state), 0);
};

export const itemContent: ContentReader = (data, { assets }) => {
  const stack = stackIn(fieldOf(data, 'item'));
  const context = DISPLAY_CONTEXTS.find((name) => name === fieldOf(data, 'item_display')) ?? 'none';
  return stack ? modelContent(assets.itemPieces(stack, context), Math.PI) : NOTHING;
};

export const textContent: ContentReader = (data, { assets, moment }) => {
  const written = textIn(fieldOf(data, 'text'), assets.resourceFormat);
  const lines = moment.text.layout(written, numberOf(data, 'line_width', 200));
  if (lines.length <= 1 && !lines[0]?.glyphs.length) return NOTHING;
  const align = ALIGNMENTS.find((name) => name === fieldOf(data, 'alignment'));
  const [shadow, seeThrough, hasUsualBackground] = ['shadow', 'see_through', 'default_background'].map((flag) =>
    Boolean(fieldOf(data, flag)),
  );
  return ({ batches, text, frame }, matrix, light, { textOpacity, background }) => {
    mat4.scale(matrix, matrix, [FONT_PIXEL, -FONT_PIXEL, FONT_PIXEL]);
    mat4.translate(matrix, matrix, [1, 1 - LINE_HEIGHT * lines.length, 0]);
    return text.add(batches, lines, matrix, {
      color: argbOf(textOpacity < FAINTEST_TEXT ? 0 : textOpacity, 0xffffff),
      plate: { color: hasUsualBackground ? USUAL_BACKGROUND : background },
      lineHeight: LINE_HEIGHT,
      tick: frame.tick,
      light,
      align,
      shadow,
      seeThrough,
    });
  };
};
