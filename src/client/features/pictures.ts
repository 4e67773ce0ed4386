import { LINK_KINDS } from '../../authoring/scenes/link-kinds.ts';
import { lazy } from '../../ui/parts/lazy.tsx';
import type { PictureDesk } from '../../ui/pictures/picture-desk.ts';
import type { Studio, StudioParts } from '../pictures/studio.ts';
import type { Feature, Parts } from './feature.ts';

const CAMERA = { path: 'M1.5 4.5h3l1-2h5l1 2h3v9h-13zM8 6.3a2.4 2.4 0 1 0 .01 0' };

/** Pictures of single things, screenshots, and links to a scene. Each loads at first use. */
export function startPictures(parts: StudioParts & Parts<'shell' | 'launch'>): Feature & { desk: PictureDesk } {
  const { scenes, shell, launch } = parts;
  let opened: Promise<Studio> | undefined;
  function studio(): Promise<Studio> {
    opened ??= import('../pictures/studio.ts').then(({ Studio }) => new Studio(parts));
    return opened;
  }
  const links = (): Promise<typeof import('../pictures/links.ts')> => import('../pictures/links.ts');

  const desk: PictureDesk = {
    take: async (shots, options) => (await studio()).take(shots, options),
    list: async (files) => (await studio()).list(files),
    copyLink: async () => (await links()).copyLink(parts),
    async saveScreenshot() {
      const { saveScreenshot } = await import('../pictures/screenshot.ts');
      await (await opened)?.finished;
      await saveScreenshot(parts);
    },
  };

  let wasHeld = false;
  shell.heldActions.subscribe((held) => {
    if (held.has('screenshot') && !wasHeld) launch(desk.saveScreenshot());
    wasHeld = held.has('screenshot');
  });

  let kept: Promise<void> | undefined;
  function keepAddress(): Promise<void> {
    kept ??= links().then((loaded) => loaded.keepAddress(scenes));
    return kept;
  }
  function openAddress(): void {
    const { href, searchParams } = new URL(location.href);
    if (LINK_KINDS.some((kind) => searchParams.has(kind)))
      launch(links().then(({ openLink }) => openLink(parts, href)));
    scenes.shown.subscribe(() => launch(keepAddress()));
  }

  const Body = lazy(async () => (await import('../../ui/pictures/pictures-panel.tsx')).picturesPanel(desk, scenes));
  return {
    desk,
    openAddress,
    ui: {
      screens: [{ kind: 'panel', name: 'pictures', label: 'restitch.pictures', icon: CAMERA, inToolbar: false, Body }],
    },
    api: {
      pictures: desk.take,
      shots: desk.list,
      dedicateToPictures: async (withoutMods: boolean) => (await studio()).dedicate(withoutMods),
      spriteOrigins: async () => (await studio()).spriteOrigins(),
      pictureWarnings: async () => [...(await studio()).warnings],
    },
  };
}
