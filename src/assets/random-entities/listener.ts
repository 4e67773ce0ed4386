import { emissiveListener } from '../emissive/listener.ts';
import type { AssetListener } from '../listener.ts';
import { type Switched, switched } from '../optifine/switch.ts';
import type { RandomEntities } from './variants.ts';

const FOLDERS = ['optifine/random', 'optifine/mob'];

/** Other textures for mobs and paintings. Its code is loaded by the first pack that has some. */
export const randomEntitiesListener: AssetListener<Switched<RandomEntities>> = {
  name: 'random entities',
  claims: FOLDERS.map((folder) => ({ files: `${folder}/*` })),
  async prepare(context) {
    const files = await context.memo('files', [], (reader) => FOLDERS.flatMap((folder) => reader.list(folder, '')));
    if (files.length === 0) return switched<RandomEntities>(context, undefined);
    return switched(context, await (await import('./load-variants.ts')).loadVariants(context, files));
  },
  references: ({ found }) => found?.references() ?? [],
  scene: (file, { shown }, search) =>
    shown?.subjectOf(search.valueOf(emissiveListener).found?.baseOf(file) ?? file, search),
};
