import { pickFiles, pickFolder } from '../browser/incoming.ts';
import type { Game } from './game.ts';

/** What the screens may ask of the game. */
export function uiActionsOf(game: Game, model: UiModel): UiActions {
  const { library, adder, view, launch } = game;
  /** What a toast offers to do with an update is over once it has been done on the pack's card. */
  const settling = (action: (id: string) => Promise<void>) => (id: string) => {
    model.withdrawToast(id);
    return action(id);
  };
  return {
    reload: ({ cold }) => launch(game.reloadByHand({ cold, rescan: true })),
    select: (ids) => launch(library.select(ids, 'thin')),
    deletePack: settling((id) => library.deletePack(id)),
    undoUpdate: settling((id) => library.undoUpdate(id)),
    keepBoth: settling((id) => library.keepBoth(id)),
    forgetEarlier: settling((id) => library.forgetEarlier(id)),
    retry: async (id) => void (await launch(adder.retry(id))),
    addFiles: async () => adder.add(await pickFiles()),
    addFolder: async () => adder.add(await pickFolder()),
    linkFolder: window.showDirectoryPicker && (() => adder.linkFolder()),
    unlinkFolder: () => library.link(undefined),
    addUrl: (url, cancel) => adder.addUrl(url, cancel),
    useJar: (id) => library.useJar(id),
    deleteJar: (id) => library.deleteJar(id),
    restore: (which) => library.restore(which),
    dismissRollback: () => library.dismissRollback(),
    play() {
      model.atTitle.set(false);
      launch(game.reloadByHand({ rescan: true }));
    },
    chat: (text) => view.play.chat(text),
    complete: (text) => view.play.complete(text),
    debugFigures: () => view.debugFigures(),
  };
}
