import type { Store } from '../core/store.ts';
import { WATER_VISION_TICKS } from '../render/sky/fog.ts';
import type { Frame, Stage } from '../render/stage.ts';
import type { DebugFigures } from '../ui/hud/debug-screen.tsx';
import type { Notifier } from '../ui/notifier.ts';
import type { Options } from '../ui/options.ts';
import { Play } from './play/play.ts';

const TICK_MS = 50;
const VIEW_DISTANCE = 8;
const SOFTWARE_VIEW_DISTANCE = 4;

/** The world as the player sees it: the local server's chunks, drawn on a canvas. */
export interface WorldView {
  readonly stage: Stage;
  readonly play: Play;
  readonly defaultViewDistance: number;
  /** Moves the player on, and says what to draw. */
  advance(now: number): Frame;
  debugFigures(): DebugFigures;
}

export function viewWorld(stage: Stage, options: Store<Options>, { toastError }: Notifier): WorldView {
  const defaultViewDistance = stage.gpu.software ? SOFTWARE_VIEW_DISTANCE : VIEW_DISTANCE;
  const viewDistance = (): number => options.get().viewDistance ?? defaultViewDistance;
  const onNotice = (detail: string): void => toastError('restitch.client.world_trouble', detail);
  const play = new Play({ viewDistance: viewDistance(), onNotice });
  options.subscribe(() => play.setViewDistance(viewDistance()));
  document.addEventListener('visibilitychange', () => document.hidden && play.save());

  let frameTimes: number[] = [];
  let lastTick: number | undefined;
  let submergedTicks = 0;
  function advance(now: number): Frame {
    frameTimes = [...frameTimes.filter((time) => time > now - 1000), now];
    const played = play.advance(now);
    const passed = played.tick - (lastTick ?? played.tick);
    lastTick = played.tick;
    // Eyes lose the habit of water ten times as fast as they gain it.
    const gained = played.eyeFluid === 'water' ? passed : -10 * passed;
    submergedTicks = Math.min(WATER_VISION_TICKS, Math.max(0, submergedTicks + gained));
    const { fieldOfView, clouds, brightness, biomeBlend } = options.get();
    return {
      ...played,
      clouds,
      biomeBlend,
      submergedTicks,
      brightness: brightness / 100,
      partialTick: (now / TICK_MS) % 1,
      camera: { ...played.camera, fov: fieldOfView },
    };
  }
  const debugFigures = (): DebugFigures => ({ ...play.debug(), fps: frameTimes.length, drawn: stage.stats() });
  return { stage, play, defaultViewDistance, advance, debugFigures };
}
