import { Canvas } from './canvas.ts';

export interface Texture {
  /** One frame for a still image. */
  readonly frames: readonly Canvas[];
  /** The content of the `.mcmeta` beside it. */
  readonly meta?: object;
  /** Greys that the game multiplies by a tint. */
  readonly tinted?: boolean;
}

/** Textures by file name. */
export type Textures = Readonly<Record<string, Texture | Canvas>>;

export function asTexture(art: Texture | Canvas): Texture {
  return art instanceof Canvas ? { frames: [art] } : art;
}

export function tinted(art: Texture | Canvas): Texture {
  return { ...asTexture(art), tinted: true };
}

export function mipmapped(strategy: 'mean' | 'strict_cutout' | 'dark_cutout', canvas: Canvas): Texture {
  return { frames: [canvas], meta: { texture: { mipmap_strategy: strategy } } };
}

export function animated(
  count: number,
  animation: { readonly frametime: number; readonly interpolate?: boolean },
  frame: (index: number) => Canvas,
): Texture {
  return { frames: Array.from({ length: count }, (_, index) => frame(index)), meta: { animation } };
}

/** Merges the textures that `paint` makes for each entry of a table. */
export function forEachOf<T>(
  table: Readonly<Record<string, T>>,
  paint: (name: string, entry: T) => Textures,
): Textures {
  return Object.fromEntries(Object.entries(table).flatMap(([name, entry]) => Object.entries(paint(name, entry))));
}
