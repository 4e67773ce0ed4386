import type { Surface } from '../../../assets/gui/painter.ts';
import type { TranslationLookup } from '../../../core/text/translation.ts';
import { useStore, useStrings } from '../../context.ts';
import { useWorldSize, worldSize } from '../../dock/world-area.ts';
import { guiScaleOf } from './scale.ts';
import type { GuiKit } from './state.ts';

export interface PageSurface extends Surface {
  /** Its pixels to a CSS pixel. */
  readonly ratio: number;
}

/**
 * The world's area in GUI units: as the world's canvas has it, or at so many of the screen's pixels to a unit. Undefined until
 * the first load.
 */
export function surfaceOf(kit: GuiKit, lookup: TranslationLookup, fixedScale?: number): PageSurface | undefined {
  const [gui, items] = [kit.gui.get(), kit.itemLooks.get()];
  if (!gui) return undefined;
  const ratio = fixedScale === undefined ? gui.pixelRatio() : devicePixelRatio;
  const pixels = worldSize().map((side) => Math.round(side * ratio));
  const scale = fixedScale ?? guiScaleOf(kit.options.get().guiScale, pixels[0], pixels[1]);
  const [width, height] = pixels.map((side) => Math.ceil(side / scale));
  return { ...gui, lookup, lookOf: (stack, context) => items?.look(stack, context), ratio, scale, width, height };
}

export function useSurface(kit: GuiKit, fixedScale?: number): PageSurface | undefined {
  useStore(kit.gui);
  useStore(kit.itemLooks);
  useStore(kit.options);
  useWorldSize();
  return surfaceOf(kit, useStrings(), fixedScale);
}

/** The CSS length of so many GUI units. */
export function cssLength(units: number, { scale, ratio }: PageSurface): string {
  return `${(units * scale) / ratio}px`;
}
