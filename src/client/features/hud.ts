import { isAlike } from '../../assets/gui/elements.ts';
import { drawHud, withoutOverlays } from '../../assets/gui/hud/hud.ts';
import type { HudState, LocatorMark } from '../../assets/gui/hud/state.ts';
import { waypointStylesListener } from '../../assets/waypoints/listener.ts';
import { locate } from '../../assets/waypoints/locator.ts';
import type { WaypointStyle } from '../../assets/waypoints/style.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { Waypoint } from '../../protocol/play-state.ts';
import type { Camera, Frame } from '../../render/stage.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import type { HudLayer } from '../../ui/hud/gui/state.ts';
import { linkHotbar } from '../../ui/hud/hotbar-link.ts';
import { followMessages, type Messages } from '../../ui/hud/messages.ts';
import { followTabKey } from '../../ui/hud/tab-key.ts';
import { PlayerHud } from '../play/player-hud.ts';
import type { Feature, Parts } from './feature.ts';

type HudParts = Parts<'notifier' | 'shell' | 'kit' | 'hotbar' | 'assets' | 'view'>;

export interface HudFeature extends Feature {
  readonly messages: Messages;
  /** What the last frame showed. */
  readonly shown: Store<HudState | undefined>;
  /** The scene that a script staged. Its HUD takes the place of the player's. */
  readonly staged: Store<{ readonly hud?: HudState } | undefined>;
}

const SPYGLASS_ZOOM = 0.1;

/** Gathers the HUD's state for each frame. It goes before the feature that paints. */
export function startHud({ notifier, shell, kit, hotbar, assets, view }: HudParts, screens: GameScreens): HudFeature {
  const { play } = view;
  const messages = followMessages(play, notifier.translate);
  const shown = createStore<HudState | undefined>();
  const staged: HudFeature['staged'] = createStore();
  const tabHeld = followTabKey(shell.pointerLocked);
  const player = new PlayerHud(play);
  const styles = (): LayeredMap<WaypointStyle> => assets.get(waypointStylesListener) ?? LayeredMap.of();
  linkHotbar(hotbar, play);
  play.packIds.set('waypoint_style', () => styles().keys());

  let layer: HudLayer | undefined;
  function show(state: HudState | undefined): void {
    if (isAlike(state, shown.get())) return;
    const before = layer;
    layer = state && { part: 'hotbar', draw: (painter) => drawHud(painter, state) };
    kit.hud.update((layers) => [...(layer ? [layer] : []), ...layers.filter((each) => each !== before)]);
    shown.set(state);
  }

  function frame(played: Frame, now: number): Frame {
    const state: HudState = {
      ...player.stateAt(played, now, {
        hotbar: hotbar.get(),
        marks: marksOf(play.heard.states.waypoints.waypoints, styles(), played.camera),
        isJumping: shell.heldActions.get().has('jump'),
        nameOf: kit.itemLooks.get()?.name,
      }),
      hidden: shell.hudHidden.get(),
      titles: messages.titles.get(),
      toasts: messages.gameToasts.get(),
      tabList: tabHeld.get() ? play.heard.states.tab_list.list : undefined,
    };
    const isReplaced = shell.atTitle.get() || (screens.open.get() ?? screens.staged.get())?.name === 'hud';
    const scene = staged.get();
    show(isReplaced ? undefined : scene ? (scene.hud ?? withoutOverlays(state)) : state);
    const seen = { ...played, effects: state.vitals?.effects };
    if (!state.overlays?.spyglass) return seen;
    return { ...seen, hands: undefined, camera: { ...played.camera, fov: SPYGLASS_ZOOM * played.camera.fov } };
  }

  return { frame, messages, shown, staged };
}

function marksOf(waypoints: readonly Waypoint[], styles: LayeredMap<WaypointStyle>, eye: Camera): LocatorMark[] {
  return waypoints
    .flatMap((waypoint) => {
      const dot = locate(eye, waypoint, styles.get(waypoint.style));
      return dot ? { ...dot, name: waypoint.id, color: waypoint.color } : [];
    })
    .sort((a, b) => b.distance - a.distance)
    .map(({ distance: _, ...mark }) => mark);
}
