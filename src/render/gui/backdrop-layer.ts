import type { Layer } from '../layer.ts';
import type { Renderer } from '../renderer.ts';
import { GuiDrawer } from './gui-drawer.ts';
import { Panorama } from './panorama.ts';

/** What lies between the world and a menu, and so under its blur: the panorama, or the HUD. List it after the hand's layer. */
export function backdropLayer(renderer: Renderer): Layer {
  let drawer: GuiDrawer | undefined;
  let panorama: Panorama | undefined;
  return {
    passes: {
      offscreen(context) {
        const hud = context.frame.gui?.backdrop?.hud;
        if (!hud) return;
        drawer ??= new GuiDrawer(renderer);
        drawer.prepare(context, hud);
      },
      hand(context) {
        const { hud, panorama: degrees } = context.frame.gui?.backdrop ?? {};
        if (degrees !== undefined) {
          panorama ??= new Panorama(renderer.gl, renderer.resources.textures);
          panorama.draw(context, degrees);
        } else if (hud) {
          context.pipelines.clear();
          drawer?.draw(context, [0, 0, ...context.list.size]);
        }
      },
    },
    restore() {
      drawer?.restore();
      panorama = undefined;
    },
  };
}
