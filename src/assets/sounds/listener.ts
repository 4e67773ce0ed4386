import { type Id, namespaceOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Problem, problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { listCopies } from '../list-copies.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { absentEvents, absentFiles } from './absent-files.ts';
import { linkEvents, type SoundEntry, type SoundEvents, type SoundsCopy } from './events.ts';
import { sniffSounds } from './sniff.ts';
import { soundTasks } from './tasks.ts';

type Context = PrepareContext<typeof soundTasks>;

/** Reads every `sounds.json`. Ogg files are decoded only when they are played. */
export const soundsListener: AssetListener<SoundEvents, typeof soundTasks> = {
  name: 'sounds',
  claims: [
    { files: 'sounds.json', merged: true },
    { files: 'sounds/*.ogg', byReference: true },
  ],
  scene: (file, _, search) => search.sound(file),
  tasks: soundTasks,
  async prepare(context) {
    const { resourceFormat, judgedFormat: format = resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const listed = await listCopies(context, ['sounds.json']);
    const [parsed, names] = await Promise.all([parseCopies(context, listed), context.listing('sounds', '.ogg')]);
    const copies = withOneBase([...listed.keys()].flatMap((key) => parsed.get(key) ?? []));
    await context.memo('absent', [format, names, ...copies], async (reader) => {
      for (const problem of await absentFiles(copies, names, format)) reader.report(problem);
    });
    await sniffSounds(context, names);
    const files = await context.table({
      name: 'oggs',
      rows: names,
      compute: async (rows) => rows.map((row) => row.get(row.input)),
    });
    return context.memo('events', [format, files, ...copies], async (reader) => {
      const absent: SoundEntry[] = [];
      const report = (problem: Problem): void => reader.report(problem);
      const events = await linkEvents(copies, files, { report, onAbsent: (reference) => absent.push(reference) });
      for (const problem of absentEvents(absent, format)) report(problem);
      return events;
    });
  },
  references: (events) => filesOfEvents(events).map(([id, files]) => [`${namespaceOf(id)}:sounds.json`, files]),
  galleries: (events) => ({ sounds: () => filesOfEvents(events) }),
};

function filesOfEvents(events: SoundEvents): [Id, Id[]][] {
  return events.ids().map((id) => [id, events.get(id)?.entries.flatMap(({ file }) => file?.id ?? []) ?? []]);
}

/** The base is several layers here (our sounds, a jar, an asset index) and one pack in the game: its top copy counts. */
function withOneBase(copies: readonly SoundsCopy[]): SoundsCopy[] {
  const base = copies.filter(({ location }) => isFromBase(location));
  return copies.filter(
    (copy) => !base.includes(copy) || base.findLast(({ namespace }) => namespace === copy.namespace) === copy,
  );
}

function parseCopies(context: Context, copies: LayeredMap<ResourceFile>): Promise<LayeredMap<SoundsCopy>> {
  return context.table({
    name: 'definitions',
    rows: copies,
    async compute(rows) {
      const jobs = rows.map(({ input }) => ({
        files: [input],
        params: { namespace: namespaceOf(input.id), withLines: !isFromBase(input) },
      }));
      return (await context.runOnFiles('parseSounds', jobs, { unhurried: true })).map((result, at) => {
        const location = { pack: rows[at].input.pack, path: rows[at].input.path };
        const faults =
          'fault' in result
            ? [{ ...result.fault, message: `${result.fault.message} The whole file is skipped.` }]
            : result.warnings;
        for (const fault of faults) rows[at].report(problemAt(location, fault));
        return 'fault' in result ? undefined : { ...result, location, namespace: jobs[at].params.namespace };
      });
    },
  });
}
