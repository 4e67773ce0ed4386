import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Painter } from '../../assets/gui/painter.ts';
import type { GameScreen, Point, ScreenAssets } from '../../assets/gui/screens/screen.ts';
import { paintScreen } from '../../assets/gui/screens/screens.ts';
import { useTranslate } from '../context.ts';
import { GuiCanvas } from '../hud/gui/gui-canvas.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { cssLength, useSurface } from '../hud/gui/surface.ts';
import { Saveable } from '../pictures/picture-buttons.tsx';
import { WAYS } from './arrow-keys.ts';
import { RulerView } from './ruler-view.tsx';

/** The game's window at its first size, in GUI units. */
const SIZE = [427, 240] as const;
const LIMIT = { left: 0, top: 0, right: SIZE[0], bottom: SIZE[1] };

interface PreviewProps {
  readonly kit: GuiKit;
  readonly screen: GameScreen;
  readonly assets: ScreenAssets;
  readonly scale: number;
}

/** A screen's picture, and the ruler that measures it. */
export function ScreenPreview({ kit, screen, assets, scale }: PreviewProps): JSX.Element | null {
  const t = useTranslate();
  const [point, setPoint] = useState<Point>();
  const page = useSurface(kit, scale);
  const frame = useRef<HTMLDivElement>(null);
  // A screen lies in the middle of a picture that may be wider than the panel.
  useLayoutEffect(() => {
    const element = frame.current;
    element?.scrollTo({ left: (element.scrollWidth - element.clientWidth) / 2 });
  }, [scale, screen.name]);
  if (!page) return null;
  const surface = { ...page, width: SIZE[0], height: SIZE[1] };
  const length = (units: number): string => cssLength(units, surface);
  const aim = (along: (axis: number) => number): void => {
    const [x, y] = SIZE.map((side, axis) => Math.max(0, Math.min(Math.floor(along(axis)), side - 1)));
    setPoint([x, y]);
  };

  function onPointerMove({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    aim((axis) => ([clientX - left, clientY - top][axis] * surface.ratio) / scale);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!Object.hasOwn(WAYS, event.key)) return;
    event.preventDefault();
    aim((axis) => (point?.[axis] ?? SIZE[axis] / 2) + WAYS[event.key][axis] * (event.shiftKey ? 10 : 1));
  }

  return (
    <>
      <Saveable name={screen.name}>
        <div ref={frame} class="well screen-preview">
          <button
            type="button"
            aria-label={t('restitch.screen.preview')}
            style={{ width: length(SIZE[0]), height: length(SIZE[1]) }}
            onPointerMove={onPointerMove}
            onKeyDown={onKeyDown}
          >
            <GuiCanvas
              kit={kit}
              class=""
              surface={surface}
              limit={LIMIT}
              draw={(painter) => paintScreen(painter, screen, assets)}
            />
            {point && <i style={{ left: length(point[0]), width: length(1), height: '100%' }} />}
            {point && <i style={{ top: length(point[1]), width: '100%', height: length(1) }} />}
          </button>
        </div>
      </Saveable>
      <RulerView painted={paintScreen(new Painter(surface, 0), screen, assets)} point={point} />
    </>
  );
}
