import { atlasesListener } from '../../assets/atlases/listener.ts';
import { type GlyphLookup, glyphLookupOf } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { GUI_ATLAS } from '../../assets/gui/elements.ts';
import { notificationsListener } from '../../assets/notifications/listener.ts';
import { shadersListener } from '../../assets/shaders/listener.ts';
import { splashesListener } from '../../assets/splashes/listener.ts';
import { waypointStylesListener } from '../../assets/waypoints/listener.ts';
import { locate } from '../../assets/waypoints/locator.ts';
import type { WaypointStyle } from '../../assets/waypoints/style.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { createStore } from '../../core/store.ts';
import type { Waypoint } from '../../protocol/play-state.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Camera } from '../../render/stage.ts';
import { hudPainter } from '../../ui/hud/gui/hud-painter.ts';
import type { Gui, LocatorMark } from '../../ui/hud/gui/state.ts';
import { linkHotbar } from '../../ui/hud/hotbar-link.ts';
import { followMessages, type Messages } from '../../ui/hud/messages.ts';
import { startReminders } from '../../ui/hud/reminders.ts';
import type { UiParts } from '../../ui/mount.tsx';
import type { Feature, Parts } from './feature.ts';

type GuiParts = Parts<'notifier' | 'kit' | 'hotbar' | 'assets' | 'view' | 'launch'>;
type HudState = Messages & Pick<UiParts, 'locator' | 'thirdPerson' | 'splashes'>;

/** Gives the HUD what it shows, and each frame its picture. */
export function startGui(parts: GuiParts): Feature & { hud: HudState } {
  const { notifier, kit, hotbar, assets, view } = parts;
  const { play, stage } = view;
  const hud: HudState = {
    ...followMessages(play, notifier.translate),
    locator: createStore(),
    thirdPerson: createStore(false),
    splashes: createStore<readonly string[]>([]),
  };
  linkHotbar(hotbar, play);
  assets.onCommit(notificationsListener, startReminders(hud.gameToasts));
  assets.onCommit(splashesListener, hud.splashes.set);
  const styles = (): LayeredMap<WaypointStyle> => assets.get(waypointStylesListener) ?? LayeredMap.of();
  play.packIds.set('waypoint_style', () => styles().keys());

  const publishGui = guiPublisher(parts);
  const paintHud = hudPainter(kit);
  let isShown = true;
  function showGui(shown: boolean): void {
    isShown = shown;
  }

  return {
    hud,
    api: { showGui },
    frame(frame, now) {
      const lookup = notifier.strings.get();
      const glyphOf = publishGui();
      if (glyphOf) stage.useTypeface({ glyphOf, lookup });
      kit.assetVersion.set(stage.assetVersion());
      hud.thirdPerson.set(play.detach !== undefined);
      const { waypoints } = play.heard.states.waypoints;
      const marks = waypoints.length > 0 ? marksOf(waypoints, styles(), frame.camera) : undefined;
      if (JSON.stringify(marks) !== JSON.stringify(hud.locator.get())) hud.locator.set(marks);
      return isShown ? { ...frame, gui: paintHud(lookup, now) } : frame;
    },
  };
}

/** Gives what brings the kit up to date with the packs and the options, and returns its glyphs. */
function guiPublisher({ kit, assets, view: { stage }, launch }: GuiParts): () => GlyphLookup | undefined {
  let published: readonly unknown[] = [];
  let glyphsFrom: readonly unknown[] = [];
  let glyphOf: GlyphLookup | undefined;

  const paint: Gui['paint'] = (request, isAwaited) => {
    const painting = stage.paint(request);
    // Whoever asked for it tells of its failure.
    if (isAwaited) launch(painting.catch(() => {}));
    return painting;
  };

  return () => {
    const [fonts, rules] = [assets.get(fontsListener), assets.get(shadersListener)?.rules];
    const sprites = assets.get(atlasesListener)?.[GUI_ATLAS].sprites;
    if (!fonts || !rules || !sprites) return undefined;
    const { uniformFont: uniform, japaneseGlyphs: jp } = kit.options.get();
    if (!glyphOf || !sameItems([fonts, uniform, jp], glyphsFrom)) glyphOf = glyphLookupOf(fonts, { uniform, jp });
    glyphsFrom = [fonts, uniform, jp];
    if (!sameItems([glyphOf, rules, sprites], published)) {
      const scalingOf: Gui['scalingOf'] = (id) => sprites.get(id)?.scaling;
      kit.gui.set({ fonts, glyphOf, rules, scalingOf, paint, pixelRatio: stage.pixelRatio });
    }
    published = [glyphOf, rules, sprites];
    return glyphOf;
  };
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
