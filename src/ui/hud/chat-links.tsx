import type { JSX, TargetedFocusEvent } from 'preact';
import { LINE_HEIGHT, type TextLine } from '../../assets/fonts/layout.ts';
import { Painter } from '../../assets/gui/painter.ts';
import { type Link, linksOf } from '../../assets/gui/tooltips/links.ts';
import type { ClickEvent } from '../../core/text/events.ts';
import type { GuiKit } from './gui/state.ts';
import { cssLength, type PageSurface, useSurface } from './gui/surface.ts';
import { useTooltip } from './gui/tooltip.tsx';

interface ChatLinksProps {
  readonly kit: GuiKit;
  rowsOf(painter: Painter): readonly { readonly line: TextLine; readonly left: number; readonly top: number }[];
  onClick(click: ClickEvent): void;
}

/** An unseen button over each stretch of the open chat that has a click or a hover event. */
export function ChatLinks({ kit, rowsOf, onClick }: ChatLinksProps): JSX.Element | null {
  const surface = useSurface(kit);
  if (!surface) return null;
  const links = rowsOf(new Painter(surface, 0)).flatMap(({ line, left, top }) =>
    linksOf(line, kit.options.get().advancedTooltips).map((link) => ({ ...link, left: left + link.left, top })),
  );
  return (
    <>
      {links.map((link) => (
        <LinkView
          key={`${link.left} ${link.top} ${link.text}`}
          kit={kit}
          surface={surface}
          link={link}
          onClick={onClick}
        />
      ))}
    </>
  );
}

interface LinkViewProps extends Omit<ChatLinksProps, 'rowsOf'> {
  readonly surface: PageSurface;
  readonly link: Link & { readonly top: number };
}

function LinkView({ kit, surface, link, onClick }: LinkViewProps): JSX.Element {
  const tooltip = useTooltip(kit, link.hover, link.text);
  const [left, top, width, height] = [link.left, link.top, link.width, LINE_HEIGHT].map((units) =>
    cssLength(units, surface),
  );
  function showTooltip({ currentTarget }: TargetedFocusEvent<HTMLElement>): void {
    const { x, y } = currentTarget.getBoundingClientRect();
    tooltip.onPointerMove({ clientX: x, clientY: y });
  }
  return (
    <button
      type="button"
      class="chat-link"
      aria-label={link.text}
      style={{ left, top, width, height }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => link.click && onClick(link.click)}
      onFocus={showTooltip}
      onBlur={() => kit.tooltip.set(undefined)}
      {...tooltip}
    />
  );
}
