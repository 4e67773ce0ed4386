import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemLook, ItemModels } from '../../assets/items/item-models.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { rasterise } from '../../render/icons/rasterise.ts';
import { texelsOf } from '../../render/icons/texels.ts';
import { createStore, type Store } from '../../ui/store.ts';
import type { WorldView } from '../world-view.ts';

/** The items of the last reload, for whoever shows them. */
export interface ItemView {
  readonly models: Store<ItemModels | undefined>;
  /** Painted on first use. Empty before the first reload. */
  picture(stack: ItemStack, size: number, context?: ItemContext): HTMLCanvasElement;
}

const views = new WeakMap<WorldView, ItemView>();

export function itemViewOf(view: WorldView): ItemView {
  const itemView = views.get(view) ?? createItemView(view);
  views.set(view, itemView);
  return itemView;
}

function createItemView({ renderer }: WorldView): ItemView {
  const models = createStore<ItemModels | undefined>(undefined);
  const pictures = new WeakMap<ItemLook, Map<number, HTMLCanvasElement>>();

  function picture(stack: ItemStack, size: number, context?: ItemContext): HTMLCanvasElement {
    const items = models.get();
    if (!items) return canvasOf(size);
    const look = items.look(stack, context);
    const bySize = pictures.get(look) ?? new Map<number, HTMLCanvasElement>();
    const paint = (): Uint8ClampedArray<ArrayBuffer> =>
      rasterise(look, size, (skin) =>
        texelsOf(skin, items.assets.atlases, (file) => renderer.resources.textures.imageOf(file)),
      );
    const canvas = bySize.get(size) ?? canvasOf(size, paint());
    pictures.set(look, bySize.set(size, canvas));
    return canvas;
  }
  return { models, picture };
}

function canvasOf(size: number, rgba?: Uint8ClampedArray<ArrayBuffer>): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  // The option keeps a hundred small canvases off the GPU that draws the world.
  if (rgba) canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, size), 0, 0);
  return canvas;
}
