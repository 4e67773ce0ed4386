import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStore, useStrings } from '../../context.ts';
import { type Box, drawStrokes, sameStrokes } from './draw-strokes.ts';
import { Painter, type Stroke, type Surface, TICK_MS } from './painter.ts';
import { guiScaleOf } from './scale.ts';
import type { GuiKit } from './state.ts';
import './gui.css';

export type Draw = (painter: Painter) => void;

/** The window, in GUI units at the chosen scale or at `fixedScale`. Undefined until the first load. */
export function useSurface(kit: GuiKit, fixedScale?: number): Surface | undefined {
  const gui = useStore(kit.gui);
  const lookup = useStrings();
  const items = useStore(kit.itemLooks);
  const { guiScale } = useStore(kit.options);
  const [, setResizes] = useState(0);
  useLayoutEffect(() => {
    const resized = (): void => setResizes((count) => count + 1);
    addEventListener('resize', resized);
    return () => removeEventListener('resize', resized);
  }, []);
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
  const scale = fixedScale ?? guiScaleOf(guiScale, width, height);
  return gui && { gui, lookup, items, scale, width: Math.ceil(width / scale), height: Math.ceil(height / scale) };
}

/** The CSS length of so many GUI units. */
export function cssLength(units: number, { scale }: Pick<Surface, 'scale'>): string {
  return `${(units * scale) / devicePixelRatio}px`;
}

interface GuiCanvasProps {
  readonly surface: Surface | undefined;
  readonly draw: Draw;
  /** In GUI units from the origin, which is the corner of the containing block. By default, the window. */
  readonly limit?: Box;
  readonly class?: string;
}

/** A canvas just as large as what is drawn. It draws again only when the picture would differ. */
export function GuiCanvas({ surface, draw, limit, class: name = '' }: GuiCanvasProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ readonly strokes: readonly Stroke[]; readonly frame: string }>(undefined);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function paint(): void {
      const canvas = element.current;
      if (!canvas || !surface) return;
      const painter = new Painter(surface, performance.now());
      draw(painter);
      if (painter.timed) timer = setTimeout(paint, TICK_MS);

      const { scale } = surface;
      const { left, top, right, bottom } = limit ?? { left: 0, top: 0, right: surface.width, bottom: surface.height };
      const frame = `${[left, top, right, bottom, scale, devicePixelRatio]}`;
      if (shown.current?.frame === frame && sameStrokes(shown.current.strokes, painter.strokes)) return;
      shown.current = { strokes: painter.strokes, frame };
      const pixels = { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale };
      const area = drawStrokes(canvas, painter.strokes, scale, pixels);
      const lengths = Object.entries({ left: area.left, top: area.top, width: canvas.width, height: canvas.height });
      for (const [property, length] of lengths) canvas.style.setProperty(property, `${length / devicePixelRatio}px`);
    }
    paint();
    return () => clearTimeout(timer);
  });

  return <canvas ref={element} class={`gui-canvas ${name}`} width={0} height={0} />;
}

/** Draws over the whole window. Its caller gives screen readers the text. */
export function GuiLayer({ kit, draw, class: name = '' }: { kit: GuiKit; draw: Draw; class?: string }): JSX.Element {
  return <GuiCanvas surface={useSurface(kit)} draw={draw} class={`gui-layer ${name}`} />;
}
