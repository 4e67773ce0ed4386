import { cornersOf } from '../../assets/fonts/text-quads.ts';
import { type Box, boundsOf, type GuiElement, intersection, isEmpty } from '../../assets/gui/elements.ts';
import { itemSide, SLOT } from '../../assets/gui/geometry.ts';
import { type Draw, Painter, type Surface, TICK_MS } from '../../assets/gui/painter.ts';
import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import { paintScreen, screenKind } from '../../assets/gui/screens/screens.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { SceneSources } from '../scenes/find/sources.ts';
import type { SubjectOf } from '../scenes/settings-of-things.ts';
import type { Overlay, Plan } from './plan.ts';

type Area = Pick<Surface, 'width' | 'height'>;

/** In GUI units: a 1920×1080 window at its usual scale. */
export const WINDOW: Area = { width: 480, height: 270 };
/** At the next smaller scale, so that a glyph in a container's title has room. */
const LARGE_WINDOW: Area = { width: 640, height: 360 };
const ICON_SIZE = 128;
const SCREEN_SCALE = 2;

/** Paints the same whatever the window, the time of day and the hotbar are. */
export function overlayOf({ surface }: SceneSources, area: Area, scale: number, draw: Draw): Overlay {
  const lookOf: Surface['lookOf'] = (stack, context = { display: 'gui' }) => surface.lookOf(stack, context);
  return (tick) => {
    const painter = new Painter({ ...surface, ...area, scale, lookOf }, tick * TICK_MS);
    draw(painter);
    return { picture: painter.picture(), isTimed: painter.timed };
  };
}

function sizedTo({ width, height }: Area, scale: number): Pick<Plan, 'width' | 'height'> {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** As in a slot. An oversized one is shown whole. */
export function iconPlan(sources: SceneSources, stack: ItemStack, size = ICON_SIZE): Plan {
  const look = sources.surface.lookOf(stack, { display: 'gui' });
  const side = look ? itemSide(look) : SLOT;
  const inset = (side - SLOT) / 2;
  const draw: Draw = (painter) => painter.item(stack, inset, inset);
  return { width: size, height: size, overlay: overlayOf(sources, { width: side, height: side }, size / side, draw) };
}

export function imagePlan(sources: SceneSources, image: SubjectOf<'flat'>, size?: number): Plan {
  const { file, width, height } = image;
  const scale = size === undefined ? 1 : size / Math.max(width, height);
  const draw: Draw = (painter) => painter.sheet(file, [0, 0, width, height], 0, 0, { nominal: [width, height] });
  return { ...sizedTo(image, scale), overlay: overlayOf(sources, { width, height }, scale, draw) };
}

/** A container is cut to what it paints. Other screens fill the window. Neither has the shade that dims the world. */
export function screenPlan(sources: SceneSources, screen: GameScreen, size?: number): Plan {
  const isContainer = screenKind(screen.name).group === 'containers';
  const window = isContainer ? LARGE_WINDOW : WINDOW;
  // A splash is picked by chance.
  const assets = { ...sources.screenAssets, splash: undefined };
  const draw: Draw = (painter) => void paintScreen(painter, screen, assets);
  const isShade = ({ kind, part, bounds: { left, top, right, bottom } }: GuiElement): boolean =>
    kind === 'fill' && part === 'screen' && right - left >= window.width && bottom - top >= window.height;

  const whole: Box = { left: 0, top: 0, right: window.width, bottom: window.height };
  const painted = overlayOf(sources, window, 1, draw)(0).picture.elements.filter((each) => !isShade(each));
  const used = intersection(
    boundsOf(painted.map(({ bounds: { left, top, right, bottom } }) => cornersOf(left, top, right, bottom))),
    whole,
  );
  const box = isContainer && !isEmpty(used) ? used : whole;
  const [x, y] = [Math.floor(box.left), Math.floor(box.top)];
  const area = { width: Math.ceil(box.right) - x, height: Math.ceil(box.bottom) - y };
  const scale = size === undefined ? SCREEN_SCALE : size / Math.max(area.width, area.height);
  const moved = overlayOf(sources, window, scale, (painter) => painter.moved({ x: -x, y: -y }, () => draw(painter)));
  return {
    ...sizedTo(area, scale),
    overlay(tick) {
      const { picture, isTimed } = moved(tick);
      return { picture: { ...picture, elements: picture.elements.filter((each) => !isShade(each)) }, isTimed };
    },
  };
}
