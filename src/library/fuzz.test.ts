// The library as a state machine: seeded sequences of what a user does, against a model of what they may expect.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { seeded } from '../packs/testing/fuzz.ts';
import { initHash } from '../zpak/hash.ts';
import { browserStore, jar, openPage, pack } from './testing/page.ts';

beforeAll(initHash);

const isBad = (mark) => mark.startsWith('bad');
const idOf = (name) => `file/${name}`;

/** Packs by name, and selections as lists of names. */
class Model {
  packs = new Map();
  earlier = new Map();
  base = 'art';
  selection = [];
  lastLoaded = [];
  /** Set from a failure until the user's next pick loads. */
  cleared;
  failed = new Set();

  get shown() {
    return [this.base, ...this.selection.map((name) => this.packs.get(name))];
  }

  /** Gives the notices that are due. */
  drop(name, mark) {
    const old = this.packs.get(name);
    const wasSelected = this.selection.includes(name);
    if (old !== undefined && isBad(mark) && !this.failed.has(name)) {
      this.earlier.delete(name);
      return ['update_failed'];
    }
    if (old !== undefined) this.earlier.set(name, { mark: old, wasSelected });
    this.packs.set(name, mark);
    this.pick(wasSelected ? this.selection : [...this.selection, name]);
    return old !== undefined && !isBad(mark) ? ['updated'] : [];
  }

  pick(names) {
    const culprit = names.find((name) => isBad(this.packs.get(name)));
    this.selection = culprit ? [] : names;
    if (culprit) {
      this.cleared = [...new Set([...(this.cleared ?? []), ...names])];
      this.failed.add(culprit);
      this.reselect();
    } else {
      this.lastLoaded = names;
      this.cleared = undefined;
      this.failed.clear();
    }
  }

  reselect() {
    for (const update of this.earlier.values()) update.wasSelected = true;
  }

  /** A change that is no pick of a selection. */
  settle(names) {
    if (!this.cleared || names.length > 0) this.pick(names);
  }

  restore(which) {
    if (!this.cleared) return;
    if (which === 'all') this.failed.clear();
    this.pick(which === 'all' ? this.cleared : this.lastLoaded.filter((name) => !this.failed.has(name)));
  }

  undo(name) {
    const { mark, wasSelected } = this.earlier.get(name);
    this.packs.set(name, mark);
    this.earlier.delete(name);
    return this.selection.filter((other) => other !== name || wasSelected);
  }

  keepBoth(name) {
    const [mark, isSelected] = [this.packs.get(name), this.selection.includes(name)];
    let number = 2;
    while (this.packs.has(`${name} (${number})`)) number++;
    this.packs.set(`${name} (${number})`, mark);
    this.settle([...this.undo(name), ...(isSelected ? [`${name} (${number})`] : [])]);
  }

  delete(name) {
    const others = (names) => names?.filter((other) => other !== name);
    for (const each of [this.packs, this.earlier, this.failed]) each.delete(name);
    [this.cleared, this.lastLoaded] = [others(this.cleared), others(this.lastLoaded)];
    this.selection = others(this.selection);
  }
}

const name = fc.constantFrom('a', 'b', 'c', 'd');
const bad = fc.constantFrom(false, false, true);
/** The page is closed in the reload that follows, or in its recovery, and opened again. */
const dies = fc.constantFrom(0, 0, 0, 1, 2);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ act: fc.constant('drop'), name, bad, dies }) },
  { weight: 2, arbitrary: fc.record({ act: fc.constant('select'), names: fc.uniqueArray(name), dies }) },
  {
    weight: 3,
    arbitrary: fc.record({ act: fc.constant('restore'), which: fc.constantFrom('all', 'without_culprits'), dies }),
  },
  { weight: 3, arbitrary: fc.record({ act: fc.constantFrom('undo', 'keepBoth', 'delete'), name }) },
  { weight: 1, arbitrary: fc.record({ act: fc.constant('jar'), bad, dies }) },
  { weight: 2, arbitrary: fc.record({ act: fc.constantFrom('restart', 'reload', 'dismiss') }) },
);

async function play(steps) {
  const store = browserStore();
  const model = new Model();
  let page = await openPage(store);
  const acts = {
    drop({ name, mark }) {
      return [page.drop(pack(name, mark)), model.drop(name, mark)];
    },
    jar({ mark, bad }) {
      if (!bad) model.base = mark;
      return [page.drop(jar('client.jar', mark)), bad ? ['jar_failed'] : []];
    },
    select({ names }) {
      model.reselect();
      model.pick(names.filter((each) => model.packs.has(each)));
      return [page.library.select(names.map(idOf))];
    },
    restore({ which }) {
      model.restore(which);
      return [page.library.restore(which)];
    },
    undo({ name }) {
      if (model.earlier.has(name)) model.settle(model.undo(name));
      return [page.library.undoUpdate(idOf(name))];
    },
    keepBoth({ name }) {
      if (model.earlier.has(name)) model.keepBoth(name);
      return [page.library.keepBoth(idOf(name))];
    },
    delete({ name }) {
      model.delete(name);
      return [page.library.deletePack(idOf(name))];
    },
    reload: () => [page.library.reloads.request({ reason: 'manual', rescan: true })],
    dismiss: () => [page.library.dismissRollback()],
    restart: () => [Promise.resolve()],
  };

  for (const [at, step] of steps.entries()) {
    page.notices.length = 0;
    page.onLoad = () => {};
    const death = step.dies ? [page.dieAtLoad(step.dies).then(() => 'died')] : [];
    const [done, due = []] = acts[step.act]({ ...step, mark: `${step.bad ? 'bad' : 'good'} ${at}` });
    const died = (await Promise.race([done, ...death])) === 'died';
    const told = page.notices;
    if (died || step.act === 'restart') page = await openPage(store);
    const kinds = [...new Set([...told, ...page.notices])]
      .map(({ kind }) => kind)
      .filter((kind) => kind !== 'left_off');
    // A page that died has not said that the update went well, and the next one shows it on the pack's card.
    expect(kinds).toEqual(due.filter((kind) => !died || kind !== 'updated'));

    const { packs, updates, selection, rollback } = await store.catalog();
    expect(page.shown).toEqual(model.shown);
    expect(page.verdicts.at(-1)).toBe('loaded');
    expect(selection).toEqual(['vanilla', ...model.selection.map(idOf)]);
    expect(packs.map(({ name }) => name).sort()).toEqual([...model.packs.keys()].sort());
    expect(updates.map(({ earlier }) => earlier.name).sort()).toEqual([...model.earlier.keys()].sort());
    expect(rollback?.cleared).toEqual(model.cleared && ['vanilla', ...model.cleared.map(idOf)]);
  }
}

test('whatever is dropped, updated, failed, restored and restarted, nothing is lost and the picture is the selection', () =>
  fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), play), seeded(100)));
