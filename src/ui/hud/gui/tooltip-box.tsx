import type { JSX } from 'preact';
import type { Painter } from '../../../assets/gui/painter.ts';
import { drawTooltip, spokenTooltip } from '../../../assets/gui/tooltips/tooltip.ts';
import { GuiCanvas } from './gui-canvas.tsx';
import { GuiLayer } from './gui-layer.tsx';
import { SpokenText } from './gui-text.tsx';
import type { GuiKit, Tooltip } from './state.ts';
import { useSurface } from './surface.ts';

interface TooltipBoxProps {
  readonly kit: GuiKit;
  readonly tooltip: Tooltip;
  readonly overWindow: boolean;
}

/** The world's canvas lies under the page's windows, so over one of those a tooltip is a picture of its own. */
export function TooltipBox({ kit, tooltip, overWindow }: TooltipBoxProps): JSX.Element | null {
  const surface = useSurface(kit);
  const assets = kit.itemLooks.get()?.tooltipAssets();
  if (!surface || !assets) return null;
  const [x, y] = [tooltip.x, tooltip.y].map((pixels) => Math.floor((pixels * surface.ratio) / surface.scale));
  const draw = (painter: Painter): void => drawTooltip(painter, { ...tooltip.content, at: [x, y] }, assets);
  const limit = { left: 0, top: 0, right: surface.width, bottom: surface.height };
  return (
    <div role="tooltip" class="game-tooltip">
      {overWindow ? (
        <GuiCanvas kit={kit} class="gui-canvas" surface={surface} draw={draw} limit={limit} fitted />
      ) : (
        <GuiLayer kit={kit} part="tooltip" draw={draw} />
      )}
      <SpokenText text={spokenTooltip(tooltip.content, assets)} />
    </div>
  );
}
