import { expect, test } from 'vitest';
import { openServer, Visit } from './testing/visit.ts';

test('a move is told at once in sight, and within a second out of it', async () => {
  const server = await openServer();
  const [viewer, walker] = await Promise.all(['Viewer', 'Walker'].map((name) => new Visit(server, name).look()));
  /** Where the viewer has the walker, once all that was sent has come. */
  async function seenAfter(command) {
    await viewer.do(command);
    return [...viewer.heard.entities.values()].find(({ player }) => player?.name === 'Walker').pose.x;
  }
  server.tick();
  await viewer.do('tp Viewer 0.5 200 0.5');
  expect(await seenAfter('tp Walker 3.5 200 0.5')).toBe(3.5);
  expect(await seenAfter('tp Walker 500.5 200 0.5')).toBe(500.5);
  expect(await seenAfter('tp Walker 510.5 200 0.5')).toBe(500.5);
  for (let tick = 0; tick < 20; tick++) server.tick();
  expect(await seenAfter('say now')).toBe(510.5);

  expect(await seenAfter('tp Walker 520.5 200 0.5')).toBe(510.5);
  expect(await seenAfter('tp Viewer 522.5 200 0.5')).toBe(520.5);
  expect(viewer.log.findLast(({ type }) => type === 'entities')).toMatchObject({
    changed: [],
    patches: [{ pose: {} }],
  });
  expect(walker.notices).toEqual([]);
});
