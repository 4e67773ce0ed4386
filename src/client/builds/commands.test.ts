import { expect, test } from 'vitest';
import { loadGrammar } from '../../commands/load-grammar.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { runInBuild } from './commands.ts';
import { Session } from './session.ts';

const grammar = await loadGrammar(LATEST_VERSION);

function opened() {
  const lens = () => ({ fov: 70, aspect: 1 });
  const session = new Session('a', { size: [4, 4, 4], dimensions: [] }, undefined, { lens });
  session.findings.update((old) => ({ ...old, dimensions: ['minecraft:overworld', 'minecraft:the_end'] }));
  return { session, run: (text) => runInBuild(text, session, grammar) };
}

test.each([
  ['/time set midnight', { time: 18000 }],
  ['time add 20000', { time: 2000 }],
  ['/weather thunder', { weather: 'thunder' }],
  ['/execute in the_end run tp @s ~ ~ ~', { dimension: 'minecraft:the_end' }],
  ['/execute in the_end run time set 5', { dimension: 'minecraft:overworld', time: 5 }],
])('%s changes the view, and the orbit goes on', async (text, view) => {
  const { session, run } = opened();
  expect((await run(text)).ok).toBe(true);
  expect(session.view.get()).toMatchObject(view);
  expect(session.orbit.get()).toBeDefined();
});

test('a teleport counts from the camera, and reaches above the height of a world', async () => {
  const { session, run } = opened();
  await run('/tp 1 400 2 90 10');
  await run('/execute as @p at @s run tp @s ~2 ~ ~');
  expect(session.eye).toEqual({ x: 3.5, y: expect.closeTo(401.62), z: 2.5, yaw: 90, pitch: 10 });
  expect(session.orbit.get()).toBeUndefined();
});

test.each([
  ['/fill 0 0 0 9 9 9 air', 'only looked at'],
  ['/kill @e', 'only looked at'],
  ['/tp @e 0 0 0', 'only looked at'],
  ['/execute summon pig run say hello', 'only looked at'],
  ['/execute in the_nether run tp 0 0 0', 'no dimension minecraft:the_nether'],
  ['/weather fog', 'rain'],
])('%s is refused', async (text, reason) => {
  expect(await opened().run(text)).toMatchObject({
    ok: false,
    output: expect.arrayContaining([expect.stringContaining(reason)]),
  });
});

test('what is about packs goes to the server', async () => {
  expect(await opened().run('/reload')).toBeUndefined();
});
