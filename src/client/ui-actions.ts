import { pickFiles, pickFolder } from '../browser/incoming.ts';
import type { UiActions, UiModel } from '../ui/model.ts';
import type { Game } from './game.ts';
import { urlAddition } from './packs/url-packs.ts';

/** What the screens may ask of the game. */
export function uiActionsOf(game: Game, model: UiModel): UiActions {
  const { installer, view, host, launch } = game;
  return {
    reload: ({ cold }) => launch(game.reloadByHand({ cold, rescan: true })),
    select: (ids) => launch(game.select(ids, 'thin')),
    deletePack: (id) => installer.deletePack(id),
    reconnect: (id) => installer.reconnect(id),
    addFiles: async () => installer.install(await pickFiles()),
    addFolder: async () => installer.install(await pickFolder()),
    linkFolder: window.showDirectoryPicker && (() => installer.linkFolder()),
    unlinkFolder: () => installer.unlinkFolder(),
    addUrl: async (url) => installer.install([urlAddition(url)]),
    useBuiltInBase: () => installer.useBuiltInBase(),
    restore(which) {
      const culprit = which === 'all' ? undefined : model.rollback.get()?.culprit.pack;
      model.rollback.set(undefined);
      // What was selected since the rollback stays, on top.
      const ids = new Set([...host.clearedSelection, ...game.library.selection()]);
      launch(
        game.select(
          [...ids].filter((id) => id !== culprit),
          'fade_in',
        ),
      );
    },
    play() {
      model.atTitle.set(false);
      launch(game.reloadByHand({ rescan: true }));
    },
    chat: (text) => view.play.chat(text),
    complete: (text) => view.play.complete(text),
    debugFigures: () => view.debugFigures(),
  };
}
