import type { Id } from '../../../core/identifier.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import type { Painter, SpriteOptions, TextOptions } from '../painter.ts';
import type { TooltipContent } from '../tooltips/tooltip.ts';
import type { Control, GameScreen, Place, Point, ScreenAssets, ScreenTooltip } from './screen.ts';

/** A kind of screen: how it is drawn, and what it can look like. */
export interface ScreenKind {
  readonly name: string;
  readonly group: 'containers' | 'menus' | 'hud';
  /** How many numbered slots it has. */
  readonly slotCount?: number;
  /** Between them they show every sprite and sheet of the screen. The first is its usual look. */
  readonly states: Readonly<Record<string, Omit<GameScreen, 'name'>>>;
  /** Throws with the cause if it cannot draw such a state. */
  check?(screen: GameScreen): void;
  draw(widgets: Widgets): void;
}

export interface LabelOptions extends TextOptions {
  /** The share of its width that lies left of x: 0.5 centres it. */
  readonly align?: number;
}

/** Draws the parts that screens share, and notes which can be used and what is pointed at. */
export class Widgets {
  readonly painter: Painter;
  readonly screen: GameScreen;
  readonly assets: ScreenAssets;
  /** In the screen's units, in the order of the Tab key. */
  readonly controls: Control[] = [];
  /** What screen readers are told besides the controls. */
  readonly said: TextComponent[] = [];
  /** For the ruler: the corner of the screen's panel. */
  corner: Point | undefined;
  tooltip: ScreenTooltip | undefined;
  /** The screen's pointer, or else the middle of the control in focus once that is drawn. */
  pointer: Point | undefined;
  #origin: Point = [0, 0];

  constructor(painter: Painter, screen: GameScreen, assets: ScreenAssets) {
    this.painter = painter;
    this.screen = screen;
    this.assets = assets;
    this.pointer = screen.pointer;
  }

  /** The pointer, measured from the present origin. */
  get pointerHere(): Point | undefined {
    return this.pointer && [this.pointer[0] - this.#origin[0], this.pointer[1] - this.#origin[1]];
  }

  /** A key of the state, unless it is absent or of another type than `usual`. */
  value(key: string, usual: number): number;
  value(key: string, usual: string): string;
  value(key: string, usual: boolean): boolean;
  value(key: string, usual: unknown): unknown {
    const value = this.screen.state?.[key];
    return typeof value === typeof usual ? value : usual;
  }

  /** Draws about a new origin. Unlike the painter's `moved`, it takes controls along. */
  at(x: number, y: number, draw: () => void): void {
    const outer = this.#origin;
    this.#origin = [outer[0] + x, outer[1] + y];
    this.painter.moved({ x, y }, draw);
    this.#origin = outer;
  }

  /** Draws nothing. Returns whether it is pointed at. */
  control(control: Control): boolean {
    const [x, y, width, height] = control.place;
    const [left, top] = [x + this.#origin[0], y + this.#origin[1]];
    this.controls.push({ ...control, place: [left, top, width, height] });
    const { pointer, focus } = this.screen;
    if (!pointer) {
      if (focus === control.id) this.pointer = [left + (width >> 1), top + (height >> 1)];
      return focus === control.id;
    }
    return pointer[0] >= left && pointer[0] < left + width && pointer[1] >= top && pointer[1] < top + height;
  }

  /** At the pointer, over everything. */
  hint(content: TooltipContent): void {
    if (this.pointer) this.tooltip = { ...content, at: this.pointer };
  }

  /** The gradient under containers, books and signs. */
  shade(): void {
    this.painter.fill([0xc0101010, 0xd0101010], 0, 0, this.painter.width, this.painter.height);
  }

  /** `name` needs no namespace if it is the game's. */
  sprite(name: string, place: Place, options?: SpriteOptions): void {
    this.painter.sprite((name.includes(':') ? name : `minecraft:${name}`) as Id, ...place, options);
  }

  /** One line, never wrapped or clipped. */
  label(text: TextComponent, x: number, y: number, { align = 0, ...options }: LabelOptions = {}): void {
    const line = this.painter.line(text);
    this.said.push(text);
    this.painter.text(line, x - Math.trunc(align * line.width), y, options);
  }

  /** A text field's frame, which before 1.20.2 was no image. */
  fieldFrame(place: Place, isFocused: boolean): void {
    const [x, y, width, height] = place;
    if (this.painter.rules.guiSprites) this.sprite(`widget/text_field${isFocused ? '_highlighted' : ''}`, place);
    else {
      this.painter.fill(isFocused ? 0xffffffff : 0xffa0a0a0, ...place);
      this.painter.fill(0xff000000, x + 1, y + 1, width - 2, height - 2);
    }
  }

  /** A control that is one sprite, or its `_highlighted` twin. Returns whether it is pointed at. */
  spriteButton(sprite: string, control: Control): boolean {
    const isPointedAt = this.control(control);
    this.sprite(isPointedAt ? `${sprite}_highlighted` : sprite, control.place);
    return isPointedAt;
  }

  /** The game's usual button. Returns whether it is pointed at. */
  button(control: Control, caption: TextComponent = control.label): boolean {
    const isPointedAt = this.control(control);
    const [x, y, width, height] = control.place;
    this.sprite(`widget/button${control.disabled ? '_disabled' : isPointedAt ? '_highlighted' : ''}`, control.place);
    const line = this.painter.line(caption);
    const color = control.disabled ? 0xa0a0a0 : 0xffffff;
    this.painter.text(line, x + (width >> 1) - Math.trunc(line.width / 2), y + ((height - 8) >> 1), { color });
    return isPointedAt;
  }
}
