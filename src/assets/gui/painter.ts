import { mat2d, mat4, type ReadonlyMat2d, type ReadonlyMat4 } from 'gl-matrix';
import type { BuiltInSprite } from '../../core/built-in.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { flattenText, plainText } from '../../core/text/runs.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { GuiScaling } from '../atlases/atlas.ts';
import type { Piece } from '../entities/piece.ts';
import { layOut, lineOf, type TextLine } from '../fonts/layout.ts';
import { argbOf, type Corners, cornersOf, textQuads } from '../fonts/text-quads.ts';
import type { Typeface } from '../fonts/typeface.ts';
import type { ItemContext } from '../items/context.ts';
import type { ItemLook } from '../items/item-models.ts';
import {
  type Backdrop,
  type Box,
  boundsOf,
  type Figure,
  type GuiElement,
  type GuiPicture,
  type Image,
  intersection,
  isEmpty,
  type Shape,
} from './elements.ts';
import { boxCorners, ITEM_MATRIX, itemSide, transformed } from './geometry.ts';
import { onSheet, SHEET_PLACES } from './old-sheets.ts';
import { arranged, type GuiPart, isOverHud } from './order.ts';
import { spansOf } from './spans.ts';

/** What a painter draws with, and on. */
export interface Surface extends Typeface {
  readonly rules: VersionRules;
  scalingOf(sprite: Id): GuiScaling | undefined;
  lookOf(stack: ItemStack, context?: ItemContext): ItemLook | undefined;
  /** Pixels to a GUI unit. */
  readonly scale: number;
  /** In GUI units, rounded up. */
  readonly width: number;
  readonly height: number;
}

export interface TextOptions {
  /** 0xRRGGBB, for text without a colour of its own. */
  readonly color?: number;
  readonly shadow?: boolean;
}

export interface ImageOptions extends Pick<Image, 'pipeline'> {
  /** 0xRRGGBB, which multiplies it. */
  readonly tint?: number;
}

export interface SpriteOptions extends ImageOptions {
  /** The only part that is drawn, in place, measured from the sprite's top left. */
  readonly crop?: Partial<Box>;
}

export interface SheetOptions extends ImageOptions {
  /** The size that the sheet is cut by, whatever its image's. */
  readonly nominal?: readonly [width: number, height: number];
  /** The size of the cut, if it is stretched. */
  readonly cut?: readonly [width: number, height: number];
}

interface State {
  readonly part: GuiPart;
  readonly z: number;
  readonly alpha: number;
  readonly transform: ReadonlyMat2d;
  readonly clip?: Box;
}

/** A line, and what takes it from its own top left to the screen. */
export interface PlacedLine {
  readonly line: TextLine;
  readonly transform: ReadonlyMat2d;
}

export type Draw = (painter: Painter) => void;
type Place = readonly [x: number, y: number, width: number, height: number];

export const TICK_MS = 50;
const ITEM_Z = 150;
const MODEL_Z = 50;

/** Lists what the GUI draws, in GUI units. It needs no GPU and no page. */
export class Painter {
  readonly width: number;
  readonly height: number;
  /** Whether the drawing asked for the time, and so may look different later. */
  timed = false;
  /** All the text that was painted, for the ruler. */
  readonly lines: PlacedLine[] = [];
  readonly #elements: GuiElement[] = [];
  readonly #surface: Surface;
  readonly #now: number;
  #backdrop: Backdrop | undefined;
  #state: State = { part: 'screen', z: 0, alpha: 1, transform: [1, 0, 0, 1, 0, 0] };

  /** `now` is in milliseconds. */
  constructor(surface: Surface, now: number) {
    this.#surface = surface;
    this.#now = now;
    this.width = surface.width;
    this.height = surface.height;
  }

  get centre(): number {
    return Math.floor(this.width / 2);
  }

  get rules(): VersionRules {
    return this.#surface.rules;
  }

  picture(): GuiPicture {
    const { scale, rules } = this.#surface;
    const elements = arranged(this.#elements, rules);
    if (!this.#backdrop) return { scale, elements };
    const hud = { scale, elements: elements.filter(({ part }) => !isOverHud(part)) };
    const backdrop = this.#backdrop.panorama === undefined ? { ...this.#backdrop, hud } : this.#backdrop;
    return { scale, elements: elements.filter(({ part }) => isOverHud(part)), backdrop };
  }

  behind(backdrop: Omit<Backdrop, 'hud'>): void {
    this.#backdrop = { ...this.#backdrop, ...backdrop };
  }

  /** Ticks since a time, or undefined once `lifetime` ticks have passed. */
  age(since: number, lifetime: number): number | undefined {
    const ticks = Math.max(0, this.#now - since) / TICK_MS;
    if (ticks >= lifetime) return undefined;
    this.timed = true;
    return ticks;
  }

  /** Parts come in the game's order, whichever is painted first. Outside any, the part is 'screen'. */
  part(part: GuiPart, draw: () => void): void {
    this.#with({ part }, draw);
  }

  /** Adds to z, in the eras whose GUI has depth. */
  lifted(z: number, draw: () => void): void {
    this.#with({ z: this.#state.z + z }, draw);
  }

  /** Items and models do not fade. */
  faded(alpha: number, draw: () => void): void {
    if (alpha > 0) this.#with({ alpha: this.#state.alpha * Math.min(1, alpha) }, draw);
  }

  /** Draws about a new origin, magnified, and turned clockwise. */
  moved({ x = 0, y = 0, scale = 1, degrees = 0 }, draw: () => void): void {
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => scale * ratio((degrees * Math.PI) / 180));
    const transform = mat2d.multiply([0, 0, 0, 0, 0, 0], this.#state.transform, [cos, sin, -sin, cos, x, y]);
    this.#with({ transform }, draw);
  }

  clipped([x, y, width, height]: Place, draw: () => void): void {
    const box = boundsOf([this.#corners(x, y, width, height)]);
    this.#with({ clip: intersection(box, this.#state.clip) }, draw);
  }

  /** 0xAARRGGBB. Two colours make a gradient from the top down. */
  fill(color: number | readonly [number, number], x: number, y: number, width: number, height: number): void {
    const [top, bottom] = typeof color === 'number' ? [color, color] : color;
    const corners = this.#corners(x, y, width, height);
    this.#add({ kind: 'fill', corners, colors: [this.#faded(top), this.#faded(bottom)] }, [corners]);
  }

  /** Before 1.20.2 it is cut from its old sheet, if it had one. */
  sprite(sprite: Id, x: number, y: number, width: number, height: number, options: SpriteOptions = {}): void {
    const old = this.rules.guiSprites ? undefined : SHEET_PLACES.get(sprite);
    const { columns, rows } = spansOf(old ? old.scaling : this.#surface.scalingOf(sprite), width, height, options.crop);
    const quads = rows.flatMap((row) =>
      columns.map((column) => ({
        corners: this.#corners(x + column.at, y + row.at, column.length, row.length),
        uvs: onSheet(cornersOf(column.from, row.from, column.to, row.to), old),
      })),
    );
    this.#image(old ? { file: old.file } : { sprite }, quads, options);
  }

  /** Quads of any shape. */
  image(skin: Image['skin'], quads: Image['quads'], options: ImageOptions = {}): void {
    const placed = quads.map(({ corners, uvs }) => ({ corners: transformed(corners, this.#state.transform), uvs }));
    this.#image(skin, placed, options);
  }

  /** A sprite that code names, rather than a pack. */
  builtInSprite(id: BuiltInSprite<'textures/gui/sprites'>, ...place: [...Place, options?: SpriteOptions]): void {
    this.sprite(id, ...place);
  }

  /** The part of a plain texture that begins at `u`, `v`. Its file is decoded when it is first drawn. */
  sheet(file: Id, place: Place, u = 0, v = 0, options: SheetOptions = {}): void {
    const { nominal = [256, 256], cut = [place[2], place[3]] } = options;
    const uvs = cornersOf(u, v, u + cut[0], v + cut[1]).map((units, at) => units / nominal[at % 2]);
    this.#image({ file }, [{ corners: this.#corners(...place), uvs }], options);
  }

  /** In the slot with this top left, without its count or marks. */
  item(stack: ItemStack, x: number, y: number, context?: ItemContext): void {
    const look = this.#surface.lookOf(stack, context);
    if (!look) return;
    const side = itemSide(look);
    const figure = { stack, pieces: look.pieces, light: look.guiLight, matrix: ITEM_MATRIX };
    this.lifted(ITEM_Z, () => this.#figure({ ...figure, size: [side, side] }, x + 8, y + 8));
  }

  /** Clipped to its box. `matrix` poses it about the box's middle, in blocks with y up. */
  model(pieces: readonly Piece[], place: Place, unitsPerBlock: number, pose: ReadonlyMat4 = mat4.create()): void {
    const [x, y, width, height] = place;
    const matrix = mat4.fromScaling(mat4.create(), [unitsPerBlock, -unitsPerBlock, unitsPerBlock]);
    const figure = { pieces, light: 'entity', matrix: mat4.multiply(matrix, matrix, pose) } as const;
    this.clipped(place, () =>
      this.lifted(MODEL_Z, () => this.#figure({ ...figure, size: [width, height] }, x + width / 2, y + height / 2)),
    );
  }

  /** At least one line. */
  layout(text: TextComponent, wrap?: number): TextLine[] {
    return layOut(flattenText(text, this.#surface.lookup), this.#surface.glyphOf, wrap);
  }

  /** Without breaks: a line feed is a glyph like any other, as in the game's titles and labels. */
  line(text: TextComponent): TextLine {
    return lineOf(flattenText(text, this.#surface.lookup), this.#surface.glyphOf);
  }

  /** In the chosen language. */
  plain(text: TextComponent): string {
    return plainText(text, this.#surface.lookup);
  }

  /** As typed, with no `§` codes applied. */
  verbatim(text: string): TextLine {
    return lineOf([{ text }], this.#surface.glyphOf);
  }

  text(line: TextLine, x: number, y: number, { color = 0xffffff, shadow = true }: TextOptions = {}): void {
    const { glyphOf, rules } = this.#surface;
    const tick = (): number => {
      this.timed = true;
      return Math.floor(this.#now / TICK_MS);
    };
    const look = { color: this.#faded(argbOf(255, color)), shadow, flat: rules.uniformBlocks };
    const transform = mat2d.translate([0, 0, 0, 0, 0, 0], this.#state.transform, [x, y]);
    this.lines.push({ line, transform });
    const quads = textQuads(line, look, { glyphOf, rules, tick }).map((quad) => ({
      ...quad,
      corners: transformed(quad.corners, transform),
      z: look.flat ? 0 : quad.z,
    }));
    this.#add(
      { kind: 'text', quads },
      quads.map(({ corners }) => corners),
    );
  }

  #with(change: Partial<State>, draw: () => void): void {
    const outer = this.#state;
    this.#state = { ...outer, ...change };
    draw();
    this.#state = outer;
  }

  #faded(argb: number): number {
    return argbOf(Math.floor((argb >>> 24) * this.#state.alpha), argb);
  }

  #corners(x: number, y: number, width: number, height: number): Corners {
    return transformed(cornersOf(x, y, x + width, y + height), this.#state.transform);
  }

  #image(skin: Image['skin'], quads: Image['quads'], { tint = 0xffffff, pipeline }: ImageOptions): void {
    const image = { kind: 'image', skin, quads, color: this.#faded(argbOf(255, tint)), pipeline } as const;
    this.#add(
      image,
      quads.map(({ corners }) => corners),
    );
  }

  #figure(figure: Omit<Figure, 'kind' | 'transform'>, x: number, y: number): void {
    const transform = mat2d.translate([0, 0, 0, 0, 0, 0], this.#state.transform, [x, y]);
    this.#add({ ...figure, kind: 'figure', transform }, [boxCorners(figure.size, transform)]);
  }

  /** What lies off the screen is kept, since a pack's shader may move it in. */
  #add(shape: Shape, corners: readonly Corners[]): void {
    const { part, z, clip } = this.#state;
    const bounds = intersection(boundsOf(corners), clip);
    if (!isEmpty(bounds)) this.#elements.push({ ...shape, part, z, clip, bounds });
  }
}
