import { atlasesListener } from '../../assets/atlases/listener.ts';
import { colormapListeners } from '../../assets/colormaps/listener.ts';
import type { ItemContext } from '../../assets/items/context.ts';
import { type ItemLook, ItemModels } from '../../assets/items/item-models.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';
import { rasterise } from '../icons/rasterise.ts';
import { skinImage } from '../icons/skin-image.ts';

export interface IconOptions {
  /** Asked only for an animated item, which without it shows its first frame. */
  readonly tick?: () => number;
  /** An item that is `oversized_in_gui` gets a larger picture, with its slot in the middle. */
  readonly spills?: boolean;
}

/** The items of the last reload. */
export interface Items {
  /** The same object until an item may look different. */
  models(): ItemModels | undefined;
  /** Painted on first use. Empty before the first reload. */
  picture(stack: ItemStack, size: number, context?: ItemContext, options?: IconOptions): HTMLCanvasElement;
}

interface Painted {
  readonly inputs: readonly unknown[];
  readonly canvas: HTMLCanvasElement;
}

/** How many slots wide the picture of an oversized item is. */
const OVERSIZED_SLOTS = 5;

export function followItems(assets: LiveValues, imageOf: (file: Id) => RgbaImage | undefined): Items {
  const pictures = new WeakMap<ItemLook, Map<number, Painted>>();
  let models: ItemModels | undefined;
  let committed: readonly unknown[] = [];

  assets.onCommit(modelsListener, ({ blocks, items }) => {
    const [atlases, grass] = [assets.get(atlasesListener), assets.get(colormapListeners.grass)];
    const inputs = [atlases, blocks, grass, items];
    if (atlases && grass && !sameItems(committed, inputs)) models = new ItemModels({ atlases, blocks, grass, items });
    committed = inputs;
  });

  const picture: Items['picture'] = (stack, size, context, { tick, spills } = {}) => {
    const items = models;
    if (!items) return canvasOf(size);
    const look = items.look(stack, context);
    const slots = spills && look.oversized ? OVERSIZED_SLOTS : 1;
    const images = look.pieces.map(({ skin }) => skinImage(skin, { atlases: items.assets.atlases, imageOf, tick }));
    const inputs = [slots, ...images];
    const bySize = pictures.get(look) ?? new Map<number, Painted>();
    const known = bySize.get(size);
    if (known && sameItems(known.inputs, inputs)) return known.canvas;
    const canvas = canvasOf(size * slots, rasterise(look, size * slots, images, slots));
    pictures.set(look, bySize.set(size, { inputs, canvas }));
    return canvas;
  };
  return { models: () => models, picture };
}

function canvasOf(size: number, rgba?: Uint8ClampedArray<ArrayBuffer>): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  // The option keeps a hundred small canvases off the GPU that draws the world.
  if (rgba) canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, size), 0, 0);
  return canvas;
}
