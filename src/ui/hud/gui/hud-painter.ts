import { type GuiPicture, isAlike } from '../../../assets/gui/elements.ts';
import { Painter, TICK_MS } from '../../../assets/gui/painter.ts';
import type { TranslationLookup } from '../../../core/text/translation.ts';
import { sameItems } from '../../../reload/recorder.ts';
import type { GuiKit } from './state.ts';
import { surfaceOf } from './surface.ts';

/** Gives each frame the picture of the kit's layers: the very same object for as long as it looks the same. */
export function hudPainter(kit: GuiKit): (lookup: TranslationLookup, now: number) => GuiPicture | undefined {
  let picture: GuiPicture | undefined;
  let paintedFrom: readonly unknown[] = [];
  /** Set if the painting asked for the time. */
  let paintedTick: number | undefined;

  return (lookup, now) => {
    const surface = surfaceOf(kit, lookup);
    if (!surface) return undefined;
    const [layers, tick] = [kit.hud.get(), Math.floor(now / TICK_MS)];
    const inputs = [layers, kit.gui.get(), kit.itemLooks.get(), lookup, surface.scale, surface.width, surface.height];
    if (sameItems(inputs, paintedFrom) && (paintedTick ?? tick) === tick) return picture;
    const painter = new Painter(surface, now);
    for (const { part, draw } of layers) painter.part(part, () => draw(painter));
    [paintedFrom, paintedTick] = [inputs, painter.timed ? tick : undefined];
    const painted = painter.picture();
    if (!isAlike(painted, picture)) picture = painted;
    return picture;
  };
}
