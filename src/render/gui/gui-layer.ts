import type { GuiPicture } from '../../assets/gui/elements.ts';
import type { Layer } from '../layer.ts';
import type { Renderer } from '../renderer.ts';
import { GuiDrawer } from './gui-drawer.ts';

/** Draws the frame's GUI over all else. List it after the layer that draws the lightmap. */
export function guiLayer(renderer: Renderer): Layer {
  const drawer = new GuiDrawer(renderer);
  let shown: GuiPicture | undefined;
  return {
    passes: {
      offscreen: (context) => context.frame.gui && drawer.prepare(context, context.frame.gui),
      gui: (context) => context.frame.gui && drawer.draw(context, [0, 0, ...context.list.size]),
    },
    update({ gui }, animated) {
      const differs = gui !== shown;
      shown = gui;
      return differs || (gui !== undefined && animated && drawer.animated);
    },
    restore: () => drawer.restore(),
  };
}
