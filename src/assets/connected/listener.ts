import { stateKey } from '../../reload/shared-state.ts';
import { emissiveListener } from '../emissive/listener.ts';
import type { AssetListener } from '../listener.ts';
import { modelsListener } from '../models/listener.ts';
import { asGuest } from '../optifine/guest-listener.ts';
import type { Switched } from '../optifine/switch.ts';
import type { ConnectedTextures } from './load-rules.ts';

/** OptiFine's and Continuity's rules. Their code is loaded by the first pack that has some. */
export const connectedListener: AssetListener<Switched<ConnectedTextures>> = {
  name: 'connected textures',
  claims: [{ files: 'optifine/ctm/*' }],
  ...asGuest<ConnectedTextures>(stateKey('connected textures'), async (context) => {
    const files = await context.listing('optifine/ctm', '.properties');
    return files.size > 0 ? (await import('./load-rules.ts')).loadRules(context, files) : undefined;
  }),
  references: ({ found }) => found?.rules.map((rule) => [rule.file.id, found.imagesOf(rule)]) ?? [],
  async scene(file, { shown }, search) {
    const image = search.valueOf(emissiveListener).found?.baseOf(file) ?? file;
    const rule = shown?.rules.find((each) => each.file.id === file || shown.imagesOf(each).includes(image));
    if (!shown || !rule) return undefined;
    return (await import('./wall.ts')).wallOf(rule, shown.rules, search.valueOf(modelsListener).blocks);
  },
};
