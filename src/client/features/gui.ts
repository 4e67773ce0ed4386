import { type Fonts, glyphLookupOf } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { notificationsListener } from '../../assets/notifications/listener.ts';
import { splashesListener } from '../../assets/splashes/listener.ts';
import { waypointStylesListener } from '../../assets/waypoints/listener.ts';
import { locate } from '../../assets/waypoints/locator.ts';
import type { WaypointStyle } from '../../assets/waypoints/style.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { createStore } from '../../core/store.ts';
import type { Waypoint } from '../../protocol/play-state.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Camera, Stage } from '../../render/stage.ts';
import type { GuiKit, LocatorMark } from '../../ui/hud/gui/state.ts';
import { linkHotbar } from '../../ui/hud/hotbar-link.ts';
import { followMessages, type Messages } from '../../ui/hud/messages.ts';
import { startReminders } from '../../ui/hud/reminders.ts';
import type { UiParts } from '../../ui/mount.tsx';
import type { Feature, Parts } from './feature.ts';

type GuiParts = Parts<'notifier' | 'kit' | 'hotbar' | 'assets' | 'view'>;
type HudState = Messages & Pick<UiParts, 'locator' | 'thirdPerson' | 'splashes'>;

/** Gives the HUD what it shows. */
export function startGui({ notifier, kit, hotbar, assets, view }: GuiParts): Feature & { hud: HudState } {
  const { play, stage } = view;
  const hud: HudState = {
    ...followMessages(play, notifier.translate),
    locator: createStore(),
    thirdPerson: createStore(false),
    splashes: createStore<readonly string[]>([]),
  };
  linkHotbar(hotbar, play);
  assets.onCommit(fontsListener, publishingGui(kit, stage));
  for (const store of [kit.gui, notifier.strings]) {
    store.subscribe(() => {
      const glyphOf = kit.gui.get()?.glyphOf;
      if (glyphOf) stage.useTypeface({ glyphOf, lookup: notifier.strings.get() });
    });
  }
  assets.onCommit(notificationsListener, startReminders(hud.gameToasts));
  assets.onCommit(splashesListener, hud.splashes.set);
  const styles = (): LayeredMap<WaypointStyle> => assets.get(waypointStylesListener) ?? LayeredMap.of();
  play.packIds.set('waypoint_style', () => styles().keys());

  return {
    hud,
    frame({ camera }) {
      hud.thirdPerson.set(play.detach !== undefined);
      const { waypoints } = play.heard.states.waypoints;
      const marks = waypoints.length > 0 ? marksOf(waypoints, styles(), camera) : undefined;
      if (JSON.stringify(marks) !== JSON.stringify(hud.locator.get())) hud.locator.set(marks);
    },
  };
}

/** Gives the fonts' commit. The atlases have committed just before, so sprites and fonts change together. */
function publishingGui(kit: GuiKit, stage: Stage): (fonts: Fonts) => void {
  let published: readonly unknown[] = [];

  function publish(fonts: Fonts | undefined): void {
    const sprite = stage.guiSprites();
    const { uniformFont: uniform, japaneseGlyphs: jp } = kit.options.get();
    const inputs = [fonts, sprite, uniform, jp];
    if (!fonts || !sprite || sameItems(inputs, published)) return;
    published = inputs;
    kit.gui.set({ fonts, glyphOf: glyphLookupOf(fonts, { uniform, jp }), sprite });
  }

  kit.options.subscribe(() => publish(kit.gui.get()?.fonts));
  return publish;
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
