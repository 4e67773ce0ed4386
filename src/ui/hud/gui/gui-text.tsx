import type { JSX } from 'preact';
import { LINE_HEIGHT, widestOf } from '../../../assets/fonts/layout.ts';
import { Painter, type TextOptions } from '../../../assets/gui/painter.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { plainText } from '../../../core/text/runs.ts';
import { useStrings } from '../../context.ts';
import { GuiCanvas } from './gui-canvas.tsx';
import type { GuiKit } from './state.ts';
import { cssLength, useSurface } from './surface.ts';

interface GuiTextProps extends TextOptions {
  readonly kit: GuiKit;
  readonly text: TextComponent;
  /** In GUI units. */
  readonly wrap?: number;
  /** Screen pixels to a GUI unit; by default, the GUI scale. */
  readonly scale?: number;
}

/** How far a glyph may reach out of its text's box, in GUI units. */
const OVERHANG = 256;

/** Text in the packs' fonts that takes its place in the page's flow. */
export function GuiText({ kit, text, wrap, scale, ...options }: GuiTextProps): JSX.Element {
  const surface = useSurface(kit, scale);
  const plain = <SpokenText text={text} />;
  if (!surface) return plain;
  const lines = new Painter(surface, 0).layout(text, wrap);
  const [width, height] = [widestOf(lines), lines.length * LINE_HEIGHT];
  const draw = (painter: Painter): void => {
    for (const [at, line] of lines.entries()) painter.text(line, 0, at * LINE_HEIGHT, options);
  };
  const limit = { left: -OVERHANG, top: -OVERHANG, right: width + OVERHANG, bottom: height + OVERHANG };
  return (
    <span class="gui-text" style={{ width: cssLength(width, surface), height: cssLength(height, surface) }}>
      <GuiCanvas kit={kit} class="gui-canvas" surface={surface} draw={draw} limit={limit} fitted />
      {plain}
    </span>
  );
}

/** What a canvas shows, for screen readers. */
export function SpokenText({ text }: { text: TextComponent }): JSX.Element {
  return <span class="unseen">{plainText(text, useStrings())}</span>;
}
