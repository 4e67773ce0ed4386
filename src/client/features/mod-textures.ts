import { connectedListener } from '../../assets/connected/listener.ts';
import { emissiveListener } from '../../assets/emissive/listener.ts';
import { randomEntitiesListener } from '../../assets/random-entities/listener.ts';
import { createStore } from '../../core/store.ts';
import { modLabel } from '../../ui/notices/mod-banner.tsx';
import type { Feature, Parts } from './feature.ts';

const LISTENERS = { connected: connectedListener, emissive: emissiveListener, random: randomEntitiesListener };

/** Says when the packs have textures that only a mod shows, and has the switch for them. */
export function startModTextures({ assets, options, shell }: Parts<'assets' | 'options' | 'shell'>): Feature {
  const kinds = createStore<readonly string[]>([]);
  // The last of the three to commit.
  assets.onCommit(randomEntitiesListener, () => {
    const found = Object.entries(LISTENERS).filter(([, listener]) => assets.get<{ found: unknown }>(listener)?.found);
    kinds.set(found.map(([kind]) => kind));
  });
  return { ui: { Banner: modLabel({ kinds, options, shell }) } };
}
