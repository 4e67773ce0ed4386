import { partsOf } from '../../authoring/pictures/shot.ts';
import { entryOfLink, readSceneLink, type SceneLink, withSceneLink } from '../../authoring/scenes/link.ts';
import { VANILLA } from '../../core/built-in.ts';
import { messageOf } from '../../core/problem.ts';
import type { SceneDesk } from '../../ui/author/scene-desk.ts';
import type { Parts } from '../features/feature.ts';

export interface LinkParts extends Parts<'library' | 'notifier'> {
  readonly scenes: SceneDesk;
}

/** Safari refuses more than three changes of the address a second. */
const WRITE_MS = 400;

function linkOfShown({ shown, dayTime, climate, transforms }: SceneDesk): SceneLink | undefined {
  const { entry, subject, orbit, place } = shown.get() ?? {};
  if (!entry || !subject || !orbit) return undefined;
  return {
    entry,
    properties: entry.kind === 'block' && entry.state !== undefined ? partsOf(subject.name)[1] : undefined,
    ...(place === 'world' && { camera: orbit.stance, dayTime: dayTime.get(), climate: climate.get() }),
    transforms: subject.kind === 'item' && transforms.get(),
  };
}

/** Keeps the scene and its camera in the page's address, so that a refresh or a bookmark comes back to them. */
export function keepAddress(scenes: SceneDesk): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function write(): void {
    const link = linkOfShown(scenes);
    const address = withSceneLink(location.href, link);
    if (address !== location.href) history.replaceState(history.state, '', address);
    timer = link && setTimeout(write, WRITE_MS);
  }
  scenes.shown.subscribe((shown) => {
    if (shown && timer !== undefined) return;
    clearTimeout(timer);
    write();
  });
  write();
}

/** Brings up the scene that an address names, or says why not. */
export async function openLink({ scenes, notifier }: LinkParts, address: string): Promise<void> {
  try {
    const link = readSceneLink(address);
    if (!link) return;
    const { kind, id } = link.entry;
    if (!(await scenes.entries()).some((entry) => entry.kind === kind && entry.id === id)) {
      throw new Error(notifier.translate('restitch.scene.absent', id));
    }
    scenes.climate.set(link.climate ?? {});
    if (link.transforms) scenes.transforms.set(true);
    await scenes.show(await entryOfLink(link, (await scenes.sources()).assets));
    if (link.camera) scenes.shown.get()?.orbit.take(link.camera);
    scenes.dayTime.set(link.dayTime);
  } catch (error) {
    notifier.toastError('restitch.share.not_shown', messageOf(error));
  }
}

/** The selected packs that have an address, and the scene. It says what whoever opens it will not get. */
export async function copyLink({ scenes, library, notifier }: LinkParts): Promise<void> {
  const { translate } = notifier;
  const offers = library.stack
    .selection()
    .flatMap((id) => (id !== VANILLA && library.stack.offers?.packs.get(id)) || []);
  const page = new URL(location.pathname, location.origin);
  for (const { url } of offers) if (url) page.searchParams.append('pack', url);
  const link = withSceneLink(page, linkOfShown(scenes));
  // The clipboard API is absent on plain HTTP.
  if (!navigator.clipboard) return notifier.toastError('restitch.link.not_copied', link);
  await navigator.clipboard.writeText(link);
  const lacking = offers.filter(({ url }) => !url).map(({ name }) => name);
  const warnings = [
    ...(lacking.length > 0 ? [translate('restitch.share.lacks', lacking.join(', '))] : []),
    ...(/^(127\.|localhost$|\[::1\]$)/.test(location.hostname) ? [translate('restitch.share.local')] : []),
  ];
  notifier.toast({
    kind: warnings.length > 0 ? 'warning' : 'success',
    subject: 'link',
    title: translate('restitch.share.copied'),
    detail: warnings.join(' ') || link,
  });
}
