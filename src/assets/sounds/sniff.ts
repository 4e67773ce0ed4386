import { type Id, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { soundTasks } from './tasks.ts';

/** The game plays these at the listener, so stereo suits them. */
const WITHOUT_POSITION = /\/(music|ui|ambient\/(nether|underwater))\//;
const MOST_NAMED = 5;
/** Holds the header, deflated or not. The music of a pack at a URL is not downloaded until it plays. */
const START_BYTES = 4096;

/** Judges the packs' Ogg files by their headers. The game finds a bad one only when it plays it. */
export async function sniffSounds(context: PrepareContext<typeof soundTasks>, names: LayeredMap<Id>): Promise<void> {
  const stereo = await context.table<Id, ResourceFile>({
    name: 'stereo',
    rows: names,
    async compute(rows) {
      const files = rows.map((row) => row.get(row.input) as ResourceFile);
      const own = files.filter((file) => !isFromBase(file));
      const results = await context.runOnEach('sniffSounds', own, undefined, {
        unhurried: true,
        mostBytes: START_BYTES,
      });
      let next = 0;
      return files.map((file, at) => {
        if (isFromBase(file)) return undefined;
        const result = results[next++];
        if ('isStereo' in result) return result.isStereo && !WITHOUT_POSITION.test(pathOf(file.id)) ? file : undefined;
        rows[at].report(problemAt(file, result.fault));
        return undefined;
      });
    },
  });
  await context.memo('stereo notes', [stereo], (reader) => {
    const files = [...stereo.keys()].sort().map((id) => stereo.get(id) as ResourceFile);
    for (const pack of new Set(files.map((file) => file.pack))) {
      const [first, ...others] = files.filter((file) => file.pack === pack);
      const message = `The sound is stereo, so it has no position and does not fade with distance. Export it as mono if it should come from a place.${alsoIn(others)}`;
      reader.report(problemAt(first, { severity: 'info', code: 'sound/stereo', message }));
    }
  });
}

function alsoIn(files: readonly ResourceFile[]): string {
  if (files.length === 0) return '';
  const named = files.slice(0, MOST_NAMED).map(({ id }) => pathOf(id));
  return ` The pack has ${files.length} more: ${named.join(', ')}${files.length > MOST_NAMED ? ', …' : '.'}`;
}
