import { useState } from 'preact/hooks';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import type { Id } from '../../core/identifier.ts';
import type { Bench } from './bench.ts';

export interface Preview {
  /** With what the user last chose for it. */
  entryOf(id: Id): Entry;
  /** Brings up its scene beside the panel. */
  show(id: Id, chosen?: Pick<Entry, 'state' | 'stack'>): void;
}

/** A gallery's preview is a scene. `listed` are its entries under "Changed by", which know what changed in them. */
export function usePreview({ scenes }: Pick<Bench, 'scenes'>, kind: Entry['kind'], listed?: readonly Entry[]): Preview {
  const [last, setLast] = useState<Entry>();
  const plain = (id: Id): Entry => listed?.find((each) => each.id === id) ?? { kind, id };
  const entryOf = (id: Id): Entry => (last?.id === id ? last : plain(id));
  return {
    entryOf,
    show(id, chosen) {
      const entry = { ...entryOf(id), ...chosen };
      setLast(chosen || last?.id === id ? entry : undefined);
      scenes.preview(entry);
    },
  };
}
