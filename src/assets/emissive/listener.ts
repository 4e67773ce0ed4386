import type { Deferred } from '../../core/deferred.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { AssetListener } from '../listener.ts';
import { asGuest } from '../optifine/guest-listener.ts';
import type { Switched } from '../optifine/switch.ts';
import type { Emissives } from './emissives.ts';

const FILE = 'minecraft:optifine/emissive.properties';

export const EMISSIVES = stateKey<Deferred<Switched<Emissives>>>('emissive textures');

/** The images that glow over their namesakes. Its code is loaded by the first pack that declares a suffix. */
export const emissiveListener: AssetListener<Switched<Emissives>> = {
  name: 'emissive textures',
  claims: [{ files: FILE }],
  ...asGuest(EMISSIVES, async (context) => {
    const file = await context.memo('file', [], (reader) => reader.get(FILE));
    return file && (await import('./emissives.ts')).loadEmissives(context, file);
  }),
  references: ({ found }) => (found ? [[FILE, [...found.files]]] : []),
  async scene(file, { found }, search) {
    const base = found?.baseOf(file);
    if (!base) return undefined;
    return (await search.sprite(base)) ?? search.worn(base);
  },
};
