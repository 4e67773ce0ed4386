import { filesOf, type GuiElement, intersection, isEmpty } from '../../../assets/gui/elements.ts';
import { Painter } from '../../../assets/gui/painter.ts';
import { panoramaFacesAt } from '../../../assets/gui/panorama-faces.ts';
import { paintScreen, SCREENS } from '../../../assets/gui/screens/screens.ts';
import type { Subject } from '../../../assets/scene.ts';
import type { Id } from '../../../core/identifier.ts';
import { forEachSliced } from '../../../core/time-slice.ts';
import { chosenGuiSubject } from './chosen-gui.ts';
import { once, type SceneSources } from './sources.ts';

export function screenSubject(screen: string, state: string): Subject {
  return { kind: 'screen', name: `${screen}, ${state}`, screen, state };
}

/** Whether some of an element lies on a screen of this size in GUI units. */
function isOnScreen({ bounds }: GuiElement, { width, height }: Pick<Painter, 'width' | 'height'>): boolean {
  return !isEmpty(intersection(bounds, { left: 0, top: 0, right: width, bottom: height }));
}

/** Every state of every screen, with the images that it paints. */
export const screenFiles = once(async ({ assets, surface, screenAssets }) => {
  const painted: { screen: string; state: string; files: Id[] }[] = [];
  const states = SCREENS.flatMap(({ name, states }) =>
    Object.entries(states).map(([state, look]) => ({ name, state, look })),
  );
  await forEachSliced(states, ({ name, state, look }) => {
    // Items have scenes of their own, and are slow to bake.
    const painter = new Painter({ ...surface, lookOf: () => undefined }, 0);
    paintScreen(painter, { name, ...look }, screenAssets);
    const { elements, backdrop } = painter.picture();
    const images = elements.filter((each) => each.kind !== 'text' && isOnScreen(each, painter));
    const files = [...images.flatMap((each) => filesOf(each, assets.atlases)), ...panoramaFacesAt(backdrop?.panorama)];
    painted.push({ screen: name, state, files });
  });
  return painted;
});

/** A screen that the file is named for goes before the others. */
export async function screenPainting(sources: SceneSources, file: Id): Promise<Subject | undefined> {
  const painting = (await screenFiles(sources)).filter(({ files }) => files.includes(file));
  const found = painting.find(({ screen }) => file.includes(`/${screen}`)) ?? painting[0];
  if (found) return screenSubject(found.screen, found.state);
  const backgrounds = sources.screenAssets.advancements?.flatMap(({ background }) => background ?? []) ?? [];
  return chosenGuiSubject(file, sources.surface.rules, backgrounds);
}
