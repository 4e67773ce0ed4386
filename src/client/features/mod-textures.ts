import { connectedListener } from '../../assets/connected/listener.ts';
import { emissiveListener } from '../../assets/emissive/listener.ts';
import type { AssetListener } from '../../assets/listener.ts';
import { randomEntitiesListener } from '../../assets/random-entities/listener.ts';
import { createStore } from '../../core/store.ts';
import { modLabel } from '../../ui/notices/mod-banner.tsx';
import type { Feature, Parts } from './feature.ts';

type Found = { readonly found: unknown };

const LISTENERS = { connected: connectedListener, emissive: emissiveListener, random: randomEntitiesListener };

/** The kinds that the packs have, whether or not they are shown. */
export function modTexturesIn(resultOf: (listener: AssetListener<Found>) => Found | undefined): string[] {
  return Object.entries(LISTENERS).flatMap(([kind, listener]) => (resultOf(listener)?.found ? kind : []));
}

/** Says when the packs have textures that only a mod shows, and has the switch for them. */
export function startModTextures({ assets, options, shell }: Parts<'assets' | 'options' | 'shell'>): Feature {
  const kinds = createStore<readonly string[]>([]);
  // The last of the three to commit.
  assets.onCommit(randomEntitiesListener, () => kinds.set(modTexturesIn((listener) => assets.get(listener))));
  return { ui: { Banner: modLabel({ kinds, options, shell }) } };
}
