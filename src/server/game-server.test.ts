import { describe, expect, test } from 'vitest';
import { UP } from '../core/direction.ts';
import { stackOf } from '../core/item-stack.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { streamedOffsets, type Vec3 } from '../world/coordinates.ts';
import { MORNING, SPAWN } from '../world/terrain/spawn.ts';
import { openServer, Visit } from './testing/visit.ts';

const enter = async () => new Visit(await openServer()).look();

describe('chunks', () => {
  test('come nearest first, and are unloaded behind', async () => {
    const visit = new Visit(await openServer());
    const { world } = visit.remote;
    const count = streamedOffsets(1).length;
    visit.remote.setViewDistance(1);
    await visit.until(() => world.chunkCount === count);
    const distances = visit.log.flatMap((each) => (each.type === 'chunk' ? Math.hypot(each.x, each.z - 1) : []));
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
    await visit.run('/tp 1600 100 0');
    await visit.until(() => world.chunkCount === count);
    expect([...world.chunks()].filter(({ x }) => Math.abs(x - 100) > 2)).toEqual([]);
  });

  test('keep their edits and light when the server has dropped them', async () => {
    const server = await openServer();
    const visit = await new Visit(server).look();
    await visit.run('/setblock 15 200 15 glowstone');
    await visit.run('/tp 1600 100 0');
    server.tick();
    await visit.run('/tp 0 100 0');
    await visit.look();
    expect([visit.nameAt(15, 200, 15), visit.remote.world.getLight(17, 200, 16) & 15]).toEqual(['glowstone', 12]);
  });

  test("show one player another's edit, with its light", async () => {
    const server = await openServer();
    const [ann, bob] = [await new Visit(server, 'Ann').look(), await new Visit(server, 'Bob').look()];
    await ann.run('/setblock 15 200 15 torch');
    expect([bob.nameAt(15, 200, 15), bob.remote.world.getLight(16, 200, 15) & 15]).toEqual(['torch', 13]);
  });
});

describe('commands', () => {
  test.each([
    ['/tp 10 100 -4', { x: 10.5, y: 100, z: -3.5, yaw: SPAWN.yaw, pitch: SPAWN.pitch }],
    ['/tp @s ~1 ~ ~ 270 120', { x: SPAWN.x + 1, y: SPAWN.y, yaw: -90, pitch: 90 }],
    ['/tp @s 0.0 100 0.0 facing -5.0 95 0.0', { yaw: 90, pitch: 45 }],
  ])('%s', async (text, pose) => {
    const visit = new Visit(await openServer());
    expect((await visit.run(text)).ok).toBe(true);
    expect(visit.stance.pose).toMatchObject(pose);
  });

  test('^ counts left, up and forward', async () => {
    const visit = new Visit(await openServer());
    await visit.run('/tp @s 0.0 100 0.0 0 0');
    expect((await visit.run('/tp ^1 ^2 ^3')).output).toEqual(['Teleported Player to 1, 102, 3']);
  });

  test('a move from before a teleport does not undo it', async () => {
    const visit = await enter();
    const teleport = visit.run('/tp 5 100 5');
    visit.remote.move({ pose: SPAWN, flying: false });
    await teleport;
    expect((await visit.run('/tp ~ ~ ~')).output).toEqual(['Teleported Player to 5.5, 100, 5.5']);
  });

  test('time stands still until the rule says otherwise, and markers move it forward', async () => {
    const server = await openServer();
    const visit = new Visit(server);
    server.tick();
    expect((await visit.run('/time query day')).output).toEqual([`The time of day is ${MORNING}`]);
    await visit.run('/time set day');
    expect(visit.time).toBe(25_000);
    await visit.run('/gamerule advance_time true');
    server.tick();
    await visit.run('/time add 1s');
    expect(visit.time).toBe(25_021);
  });

  test('fill has its modes, and counts what changed', async () => {
    const visit = await enter();
    const fill = async (rest: string) => (await visit.run(`/fill 0 200 0 2 202 2 ${rest}`)).output[0];
    expect(await fill('stone outline')).toBe('Filled 26 blocks');
    expect(await fill('oak_log[axis=x] keep')).toBe('Filled 1 block');
    expect(await fill('dirt replace oak_log[axis=y]')).toMatch(/^No blocks/);
    expect(await fill('dirt replace oak_log')).toBe('Filled 1 block');
    expect(await fill('glass hollow')).toBe('Filled 27 blocks');
    expect([visit.nameAt(0, 200, 0), visit.nameAt(1, 201, 1)]).toEqual(['glass', 'air']);
  });

  test('blocks join up, except in what was spelled out, or with strict', async () => {
    const visit = await enter();
    await visit.run('/fill 0 200 0 1 200 0 oak_fence[north=true]');
    expect(visit.nameAt(0, 200, 0)).toContain('east=true,north=true');
    expect((await visit.run('/fill 0 200 0 1 200 0 oak_fence[north=true]')).ok).toBe(false);
    await visit.run('/setblock 1 200 0 air strict');
    expect(visit.nameAt(0, 200, 0)).toContain('east=true');
    await visit.run('/setblock 1 200 0 poppy');
    expect(visit.nameAt(0, 200, 0)).toContain('east=false');
  });

  test.each([
    ['/setblock 0 320 0 stone', 'y runs from -64 to 319'],
    ['/setblock 0 300 0 air', 'already holds minecraft:air'],
    ['/fill 0 0 0 32 31 31 stone', 'a fill takes 32768, and this is 33792'],
    ['/tp 0 0 30000001', 'outside the world'],
    ['/tp Nobody', "No player is called 'Nobody'"],
  ])('%s fails', async (text, cause) => {
    expect(await new Visit(await openServer()).run(text)).toEqual({
      ok: false,
      output: [expect.stringContaining(cause)],
    });
  });
});

describe('hands', () => {
  async function click(visit: Visit, block: Vec3, held: string, sneaking = false) {
    await visit.act({ kind: 'set_slot', slot: 0, stack: stackOf(`minecraft:${held}`) });
    return visit.act({ kind: 'use', hit: { block, face: UP, point: block }, sneaking });
  }

  test('place within reach, but nothing solid where a player stands', async () => {
    const visit = await enter();
    await visit.run('/fill 0 199 0 15 199 0 stone');
    await visit.run('/tp 0 200 0');
    const placed = async (x: number, held: string) => (await click(visit, [x, 199, 0], held)).ok;
    expect([await placed(0, 'dirt'), await placed(15, 'dirt'), await placed(1, 'no_such')]).toEqual([
      false,
      false,
      false,
    ]);
    expect([await placed(0, 'torch'), await placed(1, 'dirt')]).toEqual([true, true]);
  });

  test('open a trapdoor, or build on it when sneaking', async () => {
    const visit = await enter();
    await visit.run('/tp 0 200 0');
    await visit.run('/setblock 2 200 0 oak_trapdoor');
    await click(visit, [2, 200, 0], 'dirt');
    await click(visit, [2, 200, 0], 'dirt', true);
    expect([visit.nameAt(2, 200, 0), visit.nameAt(2, 201, 0)]).toEqual([expect.stringContaining('open=true'), 'dirt']);
  });
});

test('a malformed message is refused', async () => {
  const sent: ServerMessage[] = [];
  const session = (await openServer()).join({ name: 'Player', permission: 0, send: (message) => sent.push(message) });
  sent.length = 0;
  session.receive(null);
  session.receive({ type: 'view', viewDistance: 5000 });
  session.receive({ type: 'move', teleports: 1, stance: { pose: { ...SPAWN, x: Number.NaN }, flying: false } });
  expect(sent.map(({ type }) => type)).toEqual(['notice', 'notice', 'notice']);
});
