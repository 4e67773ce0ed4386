import type { BaseData } from '../../browser/base-data.ts';
import { isServerPage } from '../../browser/net/server-page.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { holdsUsableData } from '../../data/built-in.ts';
import { fileId } from '../../library/offer.ts';
import { WORLDS_SCREEN, worldsScreen } from '../../ui/screens.tsx';
import { deletedBanner } from '../../ui/worlds/deleted-banner.tsx';
import type { AdderParts } from '../packs/add-packs.ts';
import { LocalWorlds } from '../worlds/local-worlds.ts';
import type { Feature, Parts } from './feature.ts';

type WorldsParts = Parts<'notifier' | 'shell' | 'view' | 'library' | 'crashedBefore' | 'launch'>;

/** The single-player worlds and their data packs. */
export function startDataPacks(parts: WorldsParts): Feature & Pick<AdderParts, 'takeDataPack'> {
  const { shell, library, crashedBefore, launch } = parts;
  const { translate, toast } = parts.notifier;
  const { play } = parts.view;
  if (isServerPage()) {
    return {
      async takeDataPack({ trees }) {
        if (!trees?.assets) throw new Error(translate('restitch.worlds.not_local'));
      },
    };
  }

  function jarData(): BaseData | undefined {
    const { base } = library.stack;
    return base && base.files !== base.artFiles && holdsUsableData(base) ? base : undefined;
  }
  const jarInUse = (): unknown => jarData() && library.stack.offers?.base.jar;

  /** The jar whose data the server was last given. */
  let served: { readonly jar: unknown } | undefined;
  async function baseData(): Promise<BaseData> {
    await library.stack.ready;
    served = { jar: jarInUse() };
    const files = library.stack.base?.artFiles ?? (await library.stack.offers?.base.art.open())?.files;
    if (!files) throw new Error('The built-in pack could not be opened.');
    return jarData() ?? { files, version: LATEST_VERSION };
  }

  async function followBase(): Promise<void> {
    const { ok, output } = await play.command('/reload');
    if (!ok) toast({ kind: 'error', title: output[0], detail: output[1] });
  }

  const worlds = new LocalWorlds(play, baseData);
  play.on('not_opened', () => shell.screen.set(WORLDS_SCREEN));
  // After the other features have started, so that they hear the first messages.
  queueMicrotask(() => play.connected || worlds.resume(crashedBefore));

  return {
    ui: { screens: [worldsScreen(worlds)], Banner: deletedBanner(worlds) },
    started: new Promise((resolve) => {
      play.on('world_choices', resolve);
      play.on('not_opened', resolve);
    }),
    frame() {
      if (!served || library.reloads.busy || served.jar === jarInUse()) return;
      served = undefined;
      launch(followBase());
    },
    async takeDataPack({ entry, content }) {
      const { name, update } = await worlds.addPack({ entry, content });
      const isOff = worlds.state.get().disabled.includes(fileId(name));
      toast({
        kind: 'info',
        subject: `data/${name}`,
        title: translate(update ? 'restitch.worlds.pack_updated' : 'restitch.worlds.pack_added', name),
        detail: translate(`restitch.worlds.pack_added.${isOff ? 'disabled' : 'detail'}`),
        actions: update && [
          { label: translate('restitch.update.undo'), run: update.undo },
          { label: translate('restitch.update.keep_both'), run: update.keepBoth },
        ],
      });
    },
  };
}
