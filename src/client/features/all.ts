import type { SceneDesk } from '../../ui/author/scene-desk.ts';
import type { UiParts } from '../../ui/mount.tsx';
import { packsScreen } from '../../ui/screens.tsx';
import { PackAdder } from '../packs/add-packs.ts';
import { packActions } from '../packs/pack-actions.ts';
import { startAuthor } from './author.ts';
import { type BuildsFeature, startBuilds } from './builds.ts';
import { startDataPacks } from './data-packs.ts';
import { startEffects } from './effects.ts';
import { startEntities } from './entities.ts';
import type { AllParts, Feature } from './feature.ts';
import { startGui } from './gui.ts';
import { startHud } from './hud.ts';
import { startItems } from './items.ts';
import { startMenus } from './menus.ts';
import { startModTextures } from './mod-textures.ts';
import { startOptions } from './options.ts';
import { keepOwnSkin } from './own-skin.ts';
import { startPictures } from './pictures.ts';
import { startPushedPacks } from './pushed-packs.ts';
import { startScenes } from './scenes.ts';
import { startScreens } from './screens.ts';
import { startSounds } from './sounds.ts';

export function startFeatures(parts: AllParts): {
  features: Feature[];
  adder: PackAdder;
  scenes: SceneDesk;
  builds: BuildsFeature;
  ui: UiParts;
} {
  const { view } = parts;
  const ownSkin = keepOwnSkin(parts);
  const gameScreens = startScreens(parts, ownSkin);
  const hud = startHud(parts, gameScreens.screens);
  const gui = startGui(parts, hud.messages);
  const sounds = startSounds(parts);
  const scenes = startScenes(parts, gameScreens.screens, hud.staged, sounds.player);
  const dataPacks = startDataPacks(parts);
  const builds = startBuilds({
    ...parts,
    addPacks: (items) => adder.add(items),
    leaveScenes() {
      for (const feature of features) feature.leaveScene?.();
    },
  });
  const pictures = startPictures({ ...parts, scenes: scenes.desk, builds });
  const takers = { takeDataPack: dataPacks.takeDataPack, takeSkin: ownSkin.take, takeBuild: builds.take };
  const adder: PackAdder = new PackAdder({ ...parts, ...takers });
  const actions = packActions(parts, adder);
  // Each frame passes through them in this order, and their screens are listed in it.
  const features: Feature[] = [
    { ui: { screens: [packsScreen({ packs: parts.packs, actions })] } },
    startOptions(parts),
    startItems(parts),
    gameScreens,
    hud,
    gui,
    startMenus({ ...parts, screens: gameScreens.screens, chat: hud.messages.chat }),
    startEntities(parts, ownSkin),
    sounds,
    startEffects(parts),
    startModTextures(parts),
    dataPacks,
    startPushedPacks(parts),
    scenes,
    startAuthor({
      ...parts,
      gameScreens: gameScreens.screens,
      sounds: sounds.player,
      select: actions.select,
      scenes: scenes.desk,
      pictures: pictures.desk,
    }),
    pictures,
    builds,
  ];
  const ui: UiParts = {
    ...parts,
    chat: hud.messages.chat,
    shownHud: hud.shown,
    splashes: gui.splashes,
    actions,
    link: view.play,
    extensions: features.flatMap(({ ui }) => ui ?? []),
    debugFigures: () => ({ ...view.debugFigures(), ...builds.inView()?.figures() }),
    gameScreens: gameScreens.screens,
  };
  return { features, adder, scenes: scenes.desk, builds, ui };
}
