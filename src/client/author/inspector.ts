import type { HeldItem } from '../../assets/sighting.ts';
import { createStore, type Store } from '../../core/store.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import type { Aim, Inspection, Inspector } from '../../ui/author/inspection.ts';
import { worldSize } from '../../ui/dock/world-area.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import type { Parts } from '../features/feature.ts';

export interface InspectorParts extends Parts<'shell' | 'view' | 'hotbar' | 'launch'> {
  readonly gameScreens: GameScreens;
}

/** A pointer or a camera that has been still for so long is pointing at something. */
const REST_MS = 200;
/** The same place is looked at again no more often, while what is there changes. */
const AGAIN_MS = 600;

/** Follows the crosshair and the pointer for as long as the panel is open, and does nothing otherwise. */
export function createInspector(parts: InspectorParts, aim: Store<Aim | undefined>): Inspector {
  const { shell, gameScreens: screens, hotbar, launch } = parts;
  const { stage, play } = parts.view;
  const [seen, isPinned, isAway] = [createStore<Inspection>(), createStore(false), createStore(false)];
  const held = createStore<readonly HeldItem[]>([]);

  function aimAt(wanted: Aim | undefined): void {
    if (`${wanted}` !== `${aim.get()}`) aim.set(wanted);
  }

  async function inspect(frame: Frame): Promise<void> {
    const at = aim.get();
    const pixel = at && ([at[0] * stage.pixelRatio(), at[1] * stage.pixelRatio()] as const);
    const sightings = await stage.inspect(pixel);
    const { scale } = frame.gui ?? {};
    const units = pixel && scale ? ([Math.floor(pixel[0] / scale), Math.floor(pixel[1] / scale)] as const) : undefined;
    const slot = screens.painted.get()?.controls.find(({ slot, place: [x, y, width, height] }) => {
      if (slot === undefined || !units) return false;
      return units[0] >= x && units[0] < x + width && units[1] >= y && units[1] < y + height;
    })?.slot;
    seen.set({ sightings, units, slot, isOutdated: false });
  }

  /** As the hands drew them, and as the hotbar did. */
  function followHeld({ gui }: Frame): void {
    const { slots, selected } = hotbar.get();
    const inHands = stage.held();
    const main = inHands.length > 0 ? inHands[0].stack : slots[selected];
    const icons = (gui?.elements ?? []).flatMap((element) =>
      element.kind === 'figure' && element.part === 'hotbar' && element.stack && element.stack === main
        ? { stack: element.stack, pieces: element.pieces }
        : [],
    );
    const now = [...inHands, ...icons];
    const looksOf = (items: readonly HeldItem[]): unknown[] => items.flatMap(({ stack, pieces }) => [stack, pieces]);
    if (!sameItems(looksOf(now), looksOf(held.get()))) held.set(now);
  }

  function followPointer(signal: AbortSignal): void {
    let resting: ReturnType<typeof setTimeout> | undefined;
    const follow = (target: EventTarget | null, at: Aim): void => {
      clearTimeout(resting);
      const isOnPicture = target instanceof Element && !target.closest('.workbench, .card, .toasts, .banners');
      if (!isOnPicture || shell.pointerLocked.get()) return;
      resting = setTimeout(() => signal.aborted || isPinned.get() || shell.pointerLocked.get() || aimAt(at), REST_MS);
    };
    addEventListener('pointermove', ({ target, clientX, clientY }) => follow(target, [clientX, clientY]), { signal });
    document.documentElement.addEventListener('pointerleave', () => clearTimeout(resting), { signal });
    const onFocus = ({ target }: FocusEvent): void => {
      if (!(target instanceof Element && target.matches('[data-control]:focus-visible'))) return;
      const { x, y, width, height } = target.getBoundingClientRect();
      follow(target, [x + width / 2, y + height / 2]);
    };
    addEventListener('focusin', onFocus, { signal });
    const unsubscribe = shell.pointerLocked.subscribe((locked) => locked && !isPinned.get() && aimAt(undefined));
    signal.addEventListener('abort', unsubscribe);
  }

  function watch(): () => void {
    const stop = new AbortController();
    let [view, viewSince] = ['', -Infinity];
    let last: { view: string; aim: unknown; version: number; contents: readonly unknown[]; at: number } | undefined;
    let edits = 0;
    let [world, leaveWorld] = [undefined as Frame['world'] | undefined, (): void => {}];

    function step(now: number): void {
      if (stop.signal.aborted) return;
      requestAnimationFrame(step);
      const frame = stage.frame();
      if (!frame) return;
      followHeld(frame);
      isAway.set(frame.world !== play.world);
      if (frame.world !== world) {
        leaveWorld();
        world = frame.world;
        leaveWorld = world.subscribe({ sectionChanged: () => edits++, chunkUnloaded: () => {} });
      }
      const [viewNow, at, version] = [JSON.stringify([frame.camera, worldSize()]), aim.get(), stage.assetVersion()];
      if (viewNow !== view) [view, viewSince] = [viewNow, last ? now : -Infinity];
      if (now - viewSince < REST_MS || (last && stage.busy() && now - last.at < 5 * AGAIN_MS)) return;
      // An entity's look changes with its stacks and data, and the world's with its blocks.
      const looks = [...frame.entities.values(), ...frame.blockEntities.values()];
      const contents = [world, edits, at && frame.gui, at && held.get(), ...looks];
      if (last && last.aim === at) {
        const [isSameView, isSamePacks] = [last.view === view, last.version === version];
        if (isPinned.get() && (isSamePacks || !isSameView)) {
          if (!isSamePacks) seen.update((old) => (old && !old.isOutdated ? { ...old, isOutdated: true } : old));
          return;
        }
        if (isSameView && isSamePacks && (sameItems(contents, last.contents) || now - last.at < AGAIN_MS)) return;
      }
      last = { view, aim: at, version, contents, at: now };
      launch(inspect(frame));
    }

    const [pointer, scale] = [screens.open.get()?.pointer, stage.frame()?.gui?.scale ?? 1];
    const pixelOf = (units: number): number => ((units + 0.5) * scale) / stage.pixelRatio();
    const [width, height] = worldSize();
    // A screen hides the crosshair.
    if (screens.painted.get()) aim.set(pointer ? [pixelOf(pointer[0]), pixelOf(pointer[1])] : [width / 2, height / 2]);
    followPointer(stop.signal);
    requestAnimationFrame(step);
    return () => {
      stop.abort();
      leaveWorld();
      for (const store of [aim, seen]) store.set(undefined);
      isPinned.set(false);
    };
  }

  return { aim, seen, held, isAway, isPinned, aimAt, watch };
}
