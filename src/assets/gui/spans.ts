import type { GuiScaling } from '../atlases/atlas.ts';
import type { Box } from './elements.ts';

/** A stretch of the drawn area in GUI units, and the part of the sprite that fills it, from 0 to 1. */
export interface Span {
  readonly at: number;
  readonly length: number;
  readonly from: number;
  readonly to: number;
}

interface Spans {
  readonly columns: Span[];
  readonly rows: Span[];
}

/** A sprite is drawn once for each pair of a column and a row. What lies outside `crop` is left out. */
export function spansOf(scaling: GuiScaling | undefined, width: number, height: number, crop?: Partial<Box>): Spans {
  const spans = uncropped(scaling, width, height);
  if (!crop) return spans;
  const { left = 0, top = 0, right = width, bottom = height } = crop;
  return { columns: cropped(spans.columns, left, right), rows: cropped(spans.rows, top, bottom) };
}

function cropped(spans: readonly Span[], least: number, most: number): Span[] {
  return spans.flatMap(({ at, length, from, to }) => {
    const [start, end] = [Math.max(at, least), Math.min(at + length, most)];
    const shareAt = (units: number): number => from + ((to - from) * (units - at)) / length;
    return start < end ? { at: start, length: end - start, from: shareAt(start), to: shareAt(end) } : [];
  });
}

function uncropped(scaling: GuiScaling | undefined, width: number, height: number): Spans {
  if (scaling?.type === 'tile') {
    return { columns: sliced(width, scaling.width, 0, 0, false), rows: sliced(height, scaling.height, 0, 0, false) };
  }
  if (scaling?.type !== 'nine_slice') return { columns: [whole(width)], rows: [whole(height)] };
  const { border, stretchInner } = scaling;
  return {
    columns: sliced(width, scaling.width, border.left, border.right, stretchInner),
    rows: sliced(height, scaling.height, border.top, border.bottom, stretchInner),
  };
}

function whole(length: number): Span {
  return { at: 0, length, from: 0, to: 1 };
}

function sliced(length: number, nominal: number, first: number, last: number, stretch: boolean): Span[] {
  if (length === nominal) return [whole(length)];
  const [before, after] = [first, last].map((border) => Math.min(border, Math.floor(length / 2)));
  const span = (at: number, drawn: number, from: number, taken: number = drawn): Span => ({
    at,
    length: drawn,
    from: from / nominal,
    to: (from + taken) / nominal,
  });
  const tile = nominal - before - after;
  const end = length - after;
  const inner = stretch
    ? [span(before, end - before, before, tile)]
    : Array.from({ length: Math.ceil((end - before) / tile) }, (_, index) => {
        const at = before + index * tile;
        return span(at, Math.min(tile, end - at), before);
      });
  return [span(0, before, 0), ...inner, span(end, after, nominal - after)].filter((each) => each.length > 0);
}
