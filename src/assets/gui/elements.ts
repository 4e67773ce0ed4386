import type { ReadonlyMat2d, ReadonlyMat4 } from 'gl-matrix';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { type Atlases, type AtlasId, GUI_ATLAS } from '../atlases/atlas.ts';
import { spriteFiles } from '../atlases/recipe.ts';
import type { Piece } from '../entities/piece.ts';
import type { Corners, GlyphQuad } from '../fonts/text-quads.ts';
import type { GuiPart } from './order.ts';

/** In GUI units, y down. */
export type Box = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export interface Fill {
  readonly kind: 'fill';
  readonly corners: Corners;
  /** 0xAARRGGBB at its top and at its bottom. */
  readonly colors: readonly [number, number];
}

export interface Image {
  readonly kind: 'image';
  /** A sprite, by default of the GUI's atlas, or a plain texture. */
  readonly skin: { readonly sprite: Id; readonly atlas?: AtlasId } | { readonly file: Id };
  /** UVs are shares of the skin. */
  readonly quads: readonly { readonly corners: Corners; readonly uvs: Corners }[];
  /** 0xAARRGGBB, which multiplies the skin. */
  readonly color: number;
  /** In place of a sprite's own blend. */
  readonly pipeline?: 'crosshair' | 'vignette';
}

export interface Text {
  readonly kind: 'text';
  readonly quads: readonly GlyphQuad[];
}

/** An item, or a model in a box. */
export interface Figure {
  readonly kind: 'figure';
  readonly pieces: readonly Piece[];
  readonly light: 'front' | 'side' | 'entity';
  /** From the model's coordinates to GUI units about the middle of its box. */
  readonly matrix: ReadonlyMat4;
  readonly size: readonly [width: number, height: number];
  /** From about the middle of its box to the screen. */
  readonly transform: ReadonlyMat2d;
  readonly stack?: ItemStack;
}

export type Shape = Fill | Image | Text | Figure;

/** One thing that a painter was asked to draw, as it lies on the screen. */
export type GuiElement = Shape & {
  readonly part: GuiPart;
  readonly z: number;
  readonly bounds: Box;
  readonly clip?: Box;
};

/** All that the GUI draws, in the order of drawing. */
export interface GuiPicture {
  /** Pixels to a GUI unit. */
  readonly scale: number;
  readonly elements: readonly GuiElement[];
  readonly backdrop?: Backdrop;
}

/** What a menu has behind it. */
export interface Backdrop {
  /** The title screen's cube hides the world and the HUD, turned by so many degrees. */
  readonly panorama?: number;
  readonly blurred?: boolean;
  /** It is then not among the picture's elements, since it is blurred too. */
  readonly hud?: GuiPicture;
}

/** A picture to be drawn by itself, at a size in pixels. */
export interface PictureRequest {
  readonly picture: GuiPicture;
  readonly width: number;
  readonly height: number;
  /** One that is no longer wanted when its turn comes is not drawn. */
  isWanted(): boolean;
}

export interface PaintedPicture {
  /** Straight alpha, top row first. */
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  /** An animation, a glint or a shader will change it. */
  readonly moves: boolean;
}

export function boundsOf(all: readonly Corners[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const corners of all) {
    for (let at = 0; at < 8; at += 2) {
      box.left = Math.min(box.left, corners[at]);
      box.top = Math.min(box.top, corners[at + 1]);
      box.right = Math.max(box.right, corners[at]);
      box.bottom = Math.max(box.bottom, corners[at + 1]);
    }
  }
  return box;
}

export function intersection(a: Box, b: Box = a): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

export const isEmpty = ({ left, top, right, bottom }: Box): boolean => !(left < right && top < bottom);

export function skinsOf(element: Exclude<Shape, Fill>): (Piece['skin'] | Image['skin'])[] {
  if (element.kind === 'image') return [element.skin];
  if (element.kind === 'figure') return element.pieces.map(({ skin }) => skin);
  return element.quads.flatMap(({ ink, cut }) => cut?.skin ?? (ink.file ? { file: ink.file } : []));
}

/** The images and font files that an element shows. */
export function filesOf(element: GuiElement, atlases: Atlases): Id[] {
  if (element.kind === 'fill') return [];
  const files = skinsOf(element).flatMap((skin) => {
    if ('file' in skin) return skin.file;
    return 'sprite' in skin ? spriteFiles(atlases[skin.atlas ?? GUI_ATLAS], [skin.sprite]) : [];
  });
  return [...new Set(files)];
}

/** Whether two pictures, or any parts of them, would be drawn alike. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a) as (keyof object)[];
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isAlike(a[key], b[key]));
}
