import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemLook, ItemModels } from '../../assets/items/item-models.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { sameItems } from '../../reload/recorder.ts';
import { rasterise } from '../../render/icons/rasterise.ts';
import { skinImage } from '../../render/icons/skin-image.ts';
import type { IconOptions } from '../../ui/hud/gui/state.ts';
import type { WorldView } from '../world-view.ts';

/** The items of the last reload, for whoever shows them. */
export interface ItemView {
  readonly models: Store<ItemModels | undefined>;
  /** Painted on first use. Empty before the first reload. */
  picture(stack: ItemStack, size: number, context?: ItemContext, options?: IconOptions): HTMLCanvasElement;
}

interface Painted {
  readonly inputs: readonly unknown[];
  readonly canvas: HTMLCanvasElement;
}

/** How many slots wide the picture of an oversized item is. */
const OVERSIZED_SLOTS = 5;

const views = new WeakMap<WorldView, ItemView>();

export function itemViewOf(view: WorldView): ItemView {
  const itemView = views.get(view) ?? createItemView(view);
  views.set(view, itemView);
  return itemView;
}

function createItemView({ renderer }: WorldView): ItemView {
  const models = createStore<ItemModels | undefined>(undefined);
  const pictures = new WeakMap<ItemLook, Map<number, Painted>>();
  const imageOf = (file: Id): RgbaImage | undefined => renderer.resources.textures.imageOf(file);

  const picture: ItemView['picture'] = (stack, size, context, { tick, spills } = {}) => {
    const items = models.get();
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
  return { models, picture };
}

function canvasOf(size: number, rgba?: Uint8ClampedArray<ArrayBuffer>): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  // The option keeps a hundred small canvases off the GPU that draws the world.
  if (rgba) canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, size), 0, 0);
  return canvas;
}
