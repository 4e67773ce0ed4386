import { GUI_ATLAS } from '../../assets/atlases/atlas.ts';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { type GlyphLookup, glyphLookupOf } from '../../assets/fonts/font.ts';
import { fontsListener } from '../../assets/fonts/listener.ts';
import { reordering, reorderingLoad } from '../../assets/fonts/right-to-left.ts';
import { notificationsListener } from '../../assets/notifications/listener.ts';
import { shadersListener } from '../../assets/shaders/listener.ts';
import { splashesListener } from '../../assets/splashes/listener.ts';
import { createStore } from '../../core/store.ts';
import { sameItems } from '../../reload/recorder.ts';
import { hudPainter } from '../../ui/hud/gui/hud-painter.ts';
import type { Gui } from '../../ui/hud/gui/state.ts';
import type { Messages } from '../../ui/hud/messages.ts';
import { startReminders } from '../../ui/hud/reminders.ts';
import type { UiParts } from '../../ui/mount.tsx';
import type { Feature, Parts } from './feature.ts';

type GuiParts = Parts<'notifier' | 'kit' | 'assets' | 'view' | 'launch'>;

/** Gives each frame the picture of its GUI. */
export function startGui(parts: GuiParts, { gameToasts }: Messages): Feature & Pick<UiParts, 'splashes'> {
  const { notifier, kit, assets, view } = parts;
  const { stage } = view;
  const splashes = createStore<readonly string[]>([]);
  assets.onCommit(notificationsListener, startReminders(gameToasts));
  assets.onCommit(splashesListener, splashes.set);

  const publishGui = guiPublisher(parts);
  const paintHud = hudPainter(kit);
  let isShown = true;
  function showGui(shown: boolean): void {
    isShown = shown;
  }

  return {
    splashes,
    api: { showGui },
    frame(frame, now) {
      const lookup = notifier.strings.get();
      const glyphOf = publishGui();
      if (glyphOf) stage.useTypeface({ glyphOf, lookup });
      kit.assetVersion.set(stage.assetVersion());
      return isShown ? { ...frame, gui: paintHud(lookup, now) } : frame;
    },
  };
}

/** Gives what brings the kit up to date with the packs and the options, and returns its glyphs. */
function guiPublisher({ kit, assets, view: { stage }, launch }: GuiParts): () => GlyphLookup | undefined {
  let published: readonly unknown[] = [];
  let glyphsFrom: readonly unknown[] = [];
  let glyphOf: GlyphLookup | undefined;

  reorderingLoad.subscribe((load) => load && launch(load));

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
    // New glyphs make all text be laid out again, which right-to-left text needs once it can be reordered.
    const inputs = [fonts, uniform, jp, reordering.get()];
    if (!glyphOf || !sameItems(inputs, glyphsFrom)) glyphOf = glyphLookupOf(fonts, { uniform, jp });
    glyphsFrom = inputs;
    if (!sameItems([glyphOf, rules, sprites], published)) {
      const scalingOf: Gui['scalingOf'] = (id) => sprites.get(id)?.scaling;
      kit.gui.set({ fonts, glyphOf, rules, scalingOf, paint, pixelRatio: stage.pixelRatio });
    }
    published = [glyphOf, rules, sprites];
    return glyphOf;
  };
}
