import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cornersOf } from '../../../assets/fonts/text-quads.ts';
import { type Box, boundsOf, intersection, isAlike, isEmpty } from '../../../assets/gui/elements.ts';
import { type Draw, Painter, TICK_MS } from '../../../assets/gui/painter.ts';
import { useAttempt, useStore } from '../../context.ts';
import type { GuiKit } from './state.ts';
import { cssLength, type PageSurface } from './surface.ts';
import './gui.css';

interface GuiCanvasProps {
  readonly kit: GuiKit;
  readonly surface: PageSurface | undefined;
  readonly draw: Draw;
  /** What may show, in GUI units from the origin. */
  readonly limit: Box;
  /** It shrinks to what is drawn, and lies there, measured from the corner of its containing block. */
  readonly fitted?: boolean;
  readonly class: string;
}

/** Room around what is drawn, for a pack's shader to move it in. */
const MARGIN = 4;
const LONGEST_SIDE = 4096;

/** The last that each canvas asked for, other than a tick's. */
const PAINTINGS = new WeakMap<HTMLCanvasElement, Promise<unknown>>();

/** Resolves once the canvas shows what it was last asked to. */
export async function whenPainted(canvas: HTMLCanvasElement): Promise<void> {
  const painting = PAINTINGS.get(canvas);
  await painting;
  if (PAINTINGS.get(canvas) !== painting) await whenPainted(canvas);
}

/** A picture in a panel, drawn by the game's pipelines and copied here whenever it would differ. */
export function GuiCanvas(props: GuiCanvasProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const state = useRef<{ props: GuiCanvasProps; asked?: unknown; timer?: ReturnType<typeof setTimeout> }>({ props });
  const attempt = useAttempt();
  useStore(props.kit.assetVersion);

  async function paint(isTick: boolean): Promise<void> {
    const { current } = state;
    const { kit, surface, draw, limit, fitted } = current.props;
    const gui = kit.gui.get();
    if (!surface || !gui) return;
    const area = fitted ? areaOf(surface, draw, limit) : limit;
    const painter = new Painter(surface, performance.now());
    painter.moved({ x: -area.left, y: -area.top }, () => draw(painter));
    const units = [area.right - area.left, area.bottom - area.top];
    const [width, height] = units.map((side) => Math.min(LONGEST_SIDE, side * surface.scale));
    const request = { picture: painter.picture(), width, height };
    const place = { left: area.left, top: area.top, width: width / surface.scale, height: height / surface.scale };
    const style = Object.entries(fitted ? place : {}).map(([side, length]) => [side, cssLength(length, surface)]);
    // Moving needs no new picture.
    for (const [side, length] of style) element.current?.style.setProperty(side, length);

    const asked = [request, kit.assetVersion.get()];
    if (!isTick && isAlike(asked, current.asked)) return;
    current.asked = asked;
    clearTimeout(current.timer);
    const isWanted = (): boolean => current.asked === asked && element.current !== null;
    const painting = gui.paint({ ...request, isWanted }, !isTick);
    if (!isTick && element.current) PAINTINGS.set(element.current, painting);
    const painted = await painting;
    const canvas = element.current;
    if (!painted || !canvas || !isWanted()) return;
    Object.assign(canvas, { width, height });
    // The option keeps a hundred small canvases off the GPU that draws the world.
    canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(painted.rgba, width), 0, 0);
    if (painted.moves || painter.timed) current.timer = setTimeout(() => attempt(paint(true)), TICK_MS);
  }

  useLayoutEffect(() => {
    state.current.props = props;
    void attempt(paint(false));
  });
  useLayoutEffect(() => () => clearTimeout(state.current.timer), []);
  return <canvas ref={element} class={props.class} width={1} height={1} />;
}

/** In whole units, and never empty. */
function areaOf(surface: PageSurface, draw: Draw, limit: Box): Box {
  const painter = new Painter(surface, performance.now());
  draw(painter);
  const drawn = boundsOf(
    painter.picture().elements.map(({ bounds: b }) => cornersOf(b.left, b.top, b.right, b.bottom)),
  );
  const [left, top] = [drawn.left, drawn.top].map((edge) => Math.floor(edge) - MARGIN);
  const [right, bottom] = [drawn.right, drawn.bottom].map((edge) => Math.ceil(edge) + MARGIN);
  const area = intersection({ left, top, right, bottom }, limit);
  return isEmpty(area) ? { left: 0, top: 0, right: 1, bottom: 1 } : area;
}
