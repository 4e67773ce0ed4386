import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareIds } from '../core/identifier.ts';
import type { StackedPack } from '../packs/pack.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { seeded } from '../packs/testing/fuzz.ts';
import { openSnapshot } from './open-snapshot.ts';
import { inlineMatcher, snapshotOf } from './testing/snapshot-of.ts';

const IDS = ['a', 'b'].flatMap((namespace) => ['t/x', 't/x.mcmeta', 't/y', 'u'].map((path) => `${namespace}:${path}`));
const PATHS = ['', 'o/'].flatMap((root) => [...IDS, 'B:u', 'a:U'].map((id) => `${root}assets/${id.replace(':', '/')}`));
const FILTERS = [undefined, [/a/, /x$/], [/./, /mcmeta/], [/b/, /./]];

/** The rules, with nothing remembered and nothing indexed. */
function model(packs: StackedPack[], id: string) {
  const copyIn = ({ id: pack, layers, overlays }: StackedPack, id: string) => {
    const roots = overlays?.length ? ['o/', ''] : [''];
    const file = roots.map((root) => layers[0].files.files.get(`${root}assets/${id.replace(':', '/')}`)).find(Boolean);
    return file && { id, pack, path: file.path, size: file.size, key: file.key };
  };
  const visible = (at: number, id: string) => {
    const [namespace, path] = id.split(':');
    const hidden = packs
      .slice(at + 1)
      .some(({ filter }) => filter?.namespaces[0].test(namespace) && filter.paths[0].test(path));
    return hidden ? undefined : copyIn(packs[at], id);
  };
  const holders = [...packs.keys()].filter((at) => visible(at, id));
  const stack = holders.map((at) => ({ ...visible(at, id), metadata: visible(at, `${id}.mcmeta`) }));
  const metadata = packs
    .map((_, at) => visible(at, `${id}.mcmeta`))
    .slice(holders.at(-1))
    .findLast(Boolean);
  return { stack, winner: stack.length > 0 ? { ...stack.at(-1), metadata } : undefined };
}

const edit = fc.tuple(fc.constantFrom(...PATHS), fc.constantFrom(undefined, 'one', 'two'));
const step = fc.record({
  pack: fc.nat(2),
  edits: fc.array(edit, { maxLength: 8 }),
  filter: fc.option(fc.nat(FILTERS.length - 1), { freq: 2 }),
  overlay: fc.option(fc.boolean(), { freq: 2 }),
  order: fc.option(fc.shuffledSubarray([0, 1, 2]), { freq: 2 }),
});

test('a snapshot opened from the one before agrees with the rules, and knows just what changed', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
    const all = await Promise.all(
      [0, 1, 2].map(async (id) => ({ id: `P${id}`, layers: [{ files: await filesOf({}) }] })),
    );
    const history = [{ packs: [], snapshot: await snapshotOf([]) }];
    let order = [0, 1, 2];
    for (const change of steps) {
      const pack = { ...all[change.pack] };
      pack.layers = [{ files: await filesOf(Object.fromEntries(change.edits), pack.layers[0].files) }];
      const filter = FILTERS[change.filter];
      if (change.filter !== null) pack.filter = filter && { namespaces: [filter[0]], paths: [filter[1]] };
      if (change.overlay !== null) pack.overlays = change.overlay ? ['o'] : [];
      all[change.pack] = pack;
      order = change.order ?? order;

      const packs = order.map((at) => all[at]);
      const options = { packs, tree: 'assets', match: inlineMatcher } as const;
      const snapshot = await openSnapshot({ ...options, previous: history.at(-1).snapshot });
      const cold = await openSnapshot(options);
      expect([snapshot.problems, snapshot.namespaces()]).toEqual([cold.problems, cold.namespaces()]);
      expect(IDS.map((id) => ({ winner: snapshot.get(id), stack: snapshot.stack(id) }))).toEqual(
        IDS.map((id) => model(packs, id)),
      );
      const listed = (stack, id) => !id.endsWith('.mcmeta') && model(stack, id).winner !== undefined;
      expect(snapshot.list('', '')).toEqual(IDS.filter((id) => listed(packs, id)).sort(compareIds));

      for (const earlier of history.slice(-2)) {
        const differing = (answer) =>
          new Set(IDS.filter((id) => !isDeepStrictEqual(answer(packs, id), answer(earlier.packs, id))));
        expect(await snapshot.changedSince(earlier.snapshot)).toMatchObject({
          winners: differing((stack, id) => model(stack, id).winner),
          stacks: differing((stack, id) => model(stack, id).stack),
          listed: differing(listed),
        });
      }
      history.push({ packs, snapshot });
    }
  });
  await fc.assert(property, seeded(80));
});

test('a listing too long for one sort stays in order as packs come and go', async () => {
  const ids = (from: number) => Array.from({ length: 3000 }, (_, at) => `n${at % 3}:d/${(from + at * 7919) % 10007}`);
  const [first, second] = [0, 5].map((from) => ({
    id: `P${from}`,
    files: Object.fromEntries(ids(from).map((id) => [`assets/${id.replace(':', '/')}`, ''])),
  }));
  const both = await snapshotOf([first, second], await snapshotOf([first]));
  expect(both.list('d', '')).toEqual([...new Set([...ids(0), ...ids(5)])].sort(compareIds));
  expect((await snapshotOf([second], both)).list('d', '')).toEqual(ids(5).sort(compareIds));
});
