import { pickFiles, pickFolder } from '../../browser/incoming.ts';
import type { PackActions } from '../../ui/packs/listing.ts';
import type { Parts } from '../features/feature.ts';
import type { PackAdder } from './add-packs.ts';
/** What the pack screen and the banners may ask of the library. */
export function packActions(
  { library, notifier, shell, launch }: Parts<'library' | 'notifier' | 'shell' | 'launch'>,
  adder: PackAdder,
): PackActions {
  /** What a toast offers to do with an update is over once it has been done on the pack's card. */
  const settling = (action: 'deletePack' | 'undoUpdate' | 'keepBoth' | 'forgetEarlier') => (id: string) => {
    notifier.withdrawToast(id);
    return library[action](id);
  };
  return {
    // Leaving the pack screen applies its draft, but not when a crash is what closes it.
    select: (ids) => shell.crash.get() ?? launch(library.select(ids, 'thin')),
    deletePack: settling('deletePack'),
    undoUpdate: settling('undoUpdate'),
    keepBoth: settling('keepBoth'),
    forgetEarlier: settling('forgetEarlier'),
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
  };
}
