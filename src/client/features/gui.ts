import { type Fonts, glyphLookupOf } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { notificationsListener } from '../../assets/notifications/listener.ts';
import { splashesListener } from '../../assets/splashes/listener.ts';
import { warnlistListener } from '../../assets/warnlist/listener.ts';
import { waypointStylesListener } from '../../assets/waypoints/listener.ts';
import { locate } from '../../assets/waypoints/locator.ts';
import type { WaypointStyle } from '../../assets/waypoints/style.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import type { Waypoint } from '../../protocol/play-state.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Camera, Stage } from '../../render/stage.ts';
import type { LocatorMark } from '../../ui/hud/gui/state.ts';
import { linkHotbar } from '../../ui/hud/hotbar-link.ts';
import { startReminders } from '../../ui/hud/reminders.ts';
import type { Feature, FeatureParts } from './feature.ts';

export function startGui({ model, assets, view: { play, stage } }: FeatureParts): Feature {
  linkHotbar(model.hotbar, play);
  showMessages(model, play);
  assets.onCommit(fontsListener, publishingGui(model, stage));
  assets.onCommit(warnlistListener, model.gpuMatches.set);
  assets.onCommit(notificationsListener, startReminders(model));
  assets.onCommit(splashesListener, model.splashes.set);
  const styles = (): LayeredMap<WaypointStyle> => assets.get(waypointStylesListener) ?? LayeredMap.of();
  play.packIds.set('waypoint_style', () => styles().keys());

  return {
    frame({ camera }) {
      model.thirdPerson.set(play.detach !== undefined);
      const { waypoints } = play.heard.states.waypoints;
      const marks = waypoints.length > 0 ? marksOf(waypoints, styles(), camera) : undefined;
      if (JSON.stringify(marks) !== JSON.stringify(model.locator.get())) model.locator.set(marks);
      return undefined;
    },
  };
}

/** Gives the fonts' commit. The atlases have committed just before, so sprites and fonts change together. */
function publishingGui(model: UiModel, stage: Stage): (fonts: Fonts) => void {
  let published: readonly unknown[] = [];

  function publish(fonts: Fonts | undefined): void {
    const sprite = stage.guiSprites();
    const { uniformFont: uniform, japaneseGlyphs: jp } = model.options.get();
    const inputs = [fonts, sprite, uniform, jp];
    if (!fonts || !sprite || sameItems(inputs, published)) return;
    published = inputs;
    model.gui.set({ fonts, glyphOf: glyphLookupOf(fonts, { uniform, jp }), sprite });
  }

  model.options.subscribe(() => publish(model.gui.get()?.fonts));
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
