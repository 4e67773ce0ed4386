import type { BaseData } from '../../browser/base-data.ts';
import { isServerPage } from '../../browser/net/server-page.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { dataOfJar } from '../../data/built-in.ts';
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

  const jarInUse = (): unknown => {
    const { base, offers } = library.stack;
    return base && base.files !== base.artFiles ? offers?.base.jar : undefined;
  };

  /** The jar whose data the server was last given. */
  let served: { readonly jar: unknown } | undefined;
  /** The server reads its biomes again for other files, so these are kept. */
  let mixed: { readonly jar: unknown; readonly data: BaseData } | undefined;
  async function baseData(): Promise<BaseData> {
    await library.stack.ready;
    const [{ base }, jar] = [library.stack, jarInUse()];
    served = { jar };
    if (base && jar) {
      if (!mixed || mixed.jar !== jar) mixed = { jar, data: dataOfJar(base, base.artFiles) };
      return mixed.data;
    }
    const files = base?.artFiles ?? (await library.stack.offers?.base.art.open())?.files;
    if (!files) throw new Error('The built-in pack could not be opened.');
    return { files, version: LATEST_VERSION };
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
