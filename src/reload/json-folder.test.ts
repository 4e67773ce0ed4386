import { expect, test } from 'vitest';
import { JsonCursor } from '../formats/json/cursor.ts';
import { snapshotOf } from '../resources/testing/snapshot-of.ts';
import { jsonFolder } from './json-folder.ts';
import { listenerOf, swapping } from './listener.ts';
import { eagerExecutor } from './main-executor.ts';
import { startReload } from './reload.ts';
import { inlineRunner } from './tasks.ts';

test('every JSON file in a folder is parsed, once, and a bad one is named', async () => {
  let monsters: object;
  const listener = listenerOf(
    jsonFolder({
      name: 'monsters',
      directory: 'monsters',
      parse: (document) => JsonCursor.of(document, 'monster/invalid').at('legs').number(),
    }),
    swapping((value) => {
      monsters = Object.fromEntries(value);
    }),
  );
  const reload = (legs, previous?) => {
    const files = { 'assets/a/monsters/cave/bat.json': { legs: 2 }, 'assets/a/monsters/ant.json': { legs } };
    const snapshot = snapshotOf([{ id: 'pack', files }]);
    return startReload({
      snapshot,
      listeners: [listener],
      runner: inlineRunner({}),
      executor: eagerExecutor(),
      previous,
    }).outcome;
  };
  const first = await reload('six');
  expect(monsters).toEqual({ 'a:cave/bat': 2 });
  expect(first.problems).toMatchObject([{ severity: 'error', path: 'assets/a/monsters/ant.json', line: 2 }]);
  expect(await reload(6, first.generation)).toMatchObject({ problems: [], work: { filesRead: 1 } });
  expect(monsters).toEqual({ 'a:cave/bat': 2, 'a:ant': 6 });
});
