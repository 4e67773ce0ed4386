import { JsonCursor } from '../../formats/json/cursor.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

export const particleTasks = {
  /** A job's parameter says whether the sprites' lines are wanted, which takes a second parse. */
  parseParticles: (jobs: readonly LoadedJob<boolean>[]) =>
    jobs.map(({ files, params: withLines }) =>
      orFault(() => {
        const document = readJson(files[0], 'first-value');
        const listed = JsonCursor.of(document, 'particle/invalid').optional('textures')?.items() ?? [];
        return {
          sprites: listed.map((sprite) => sprite.id(sprite.coercedString())),
          lines: withLines ? listed.map(({ line }) => line) : [],
        };
      }),
    ),
};
