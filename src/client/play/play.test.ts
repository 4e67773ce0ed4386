import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Connect } from '../../protocol/remote-world.ts';
import { connectTo, openServer } from '../../server/testing/visit.ts';
import { TICK_MS } from '../../world/physics.ts';
import { MORNING, SPAWN } from '../../world/terrain/spawn.ts';
import { Play } from './play.ts';

const NO_KEYS = { forward: 0, right: 0, jump: false, sneak: false, sprint: false };

async function start(connect?: Connect) {
  const notices: string[] = [];
  const options = {
    viewDistance: 1,
    onNotice: notices.push.bind(notices),
  };
  const play = new Play(options);
  play.connect(connect ?? connectTo(await openServer()));
  void play.request({ kind: 'select', slot: 4 });
  let now = 0;
  const advance = (ms = TICK_MS) => {
    now += ms;
    return play.advance(now);
  };
  async function settle() {
    do {
      await nextTask();
      advance();
    } while (!play.settled);
    return advance();
  }
  return { play, advance, settle, notices };
}

test('settles at the spawn, and then gives the same frame', async () => {
  const { play, advance, settle } = await start();
  expect(play.settled).toBe(false);
  const frame = await settle();
  expect(frame).toMatchObject({ camera: { x: SPAWN.x, y: SPAWN.y + 1.62, z: SPAWN.z }, dayTime: MORNING });
  expect(play.debug()).toMatchObject({ biome: 'minecraft:plains', skyLight: 15, chunks: 25 });
  expect(advance(17).camera).toBe(frame.camera);
});

test('settles at the distance that a server sends, and sees farther again on the next', async () => {
  const connect = connectTo(await openServer());
  const { play, settle } = await start((onMessage, onLost) => {
    const link = connect(onMessage, onLost);
    setImmediate(onMessage, { type: 'view_limit', viewDistance: 0 });
    return { ...link, send: (each) => link.send(each.type === 'view' ? { ...each, viewDistance: 0 } : each) };
  });
  expect((await settle()).viewDistance).toBe(0);
  play.connect(connectTo(await openServer()));
  expect((await settle()).viewDistance).toBe(1);
});

test('waits in the air for chunks that have not come, and then lands on them', async () => {
  const { play, advance, settle } = await start();
  await play.command('/tp 5000 200 5000');
  expect(play.world.hasNeighbours(312, 312)).toBe(false);
  for (let frame = 0; frame < 50; frame++) advance();
  expect([play.debug().y, play.settled]).toEqual([200, false]);
  await settle();
  expect(play.debug().y).toBeGreaterThan(40);
  expect(play.debug().y).toBeLessThan(160);
});

test('places and breaks what it looks at, and repeats while the button is held', async () => {
  const { play, advance, settle } = await start();
  await settle();
  play.toggleFlying();
  await play.command('/tp @s 0 200 0 0 0');
  await play.command('/fill 0 201 3 0 201 5 stone');
  await settle();
  play.setPlacing(true);
  play.setPlacing(false);
  expect(play.settled).toBe(false);
  expect([(await settle()).target, play.debug().target?.state]).toEqual([{ x: 0, y: 201, z: 2 }, 'minecraft:bricks']);
  play.setBreaking(true);
  await play.save();
  advance();
  advance(250);
  play.setBreaking(false);
  await settle();
  expect(play.debug().target).toEqual({ x: 0, y: 201, z: 4, state: 'minecraft:stone' });
});

test('a tap between two frames moves the player, and a command starts from there', async () => {
  const { play, settle } = await start();
  await settle();
  play.move({ ...NO_KEYS, forward: 1 });
  play.move(NO_KEYS);
  await settle();
  play.look(10, 200);
  const { z } = play.debug();
  expect(z).toBeLessThan(SPAWN.z);
  await play.command('/tp ~ ~1 ~');
  expect(play.debug()).toMatchObject({ z, pitch: 90 });
});

test('falls when the ground is taken away, and sees the water that it is in', async () => {
  const { play, settle } = await start();
  await settle();
  await play.command('/fill ~ ~-1 ~ ~ ~-4 ~ water');
  expect([(await settle()).eyeFluid, play.debug().y]).toEqual(['water', SPAWN.y - 4]);
});

test('when the server is lost, the player is told and no command hangs', async () => {
  const { play, notices } = await start((_, onLost) => ({
    send: ({ type }) => type === 'request' && setImmediate(onLost, 'out of memory'),
    close() {},
  }));
  const lost = { ok: false, output: [expect.stringContaining('out of memory')] };
  expect([await play.command('/time set 0'), await play.command('/time set 0')]).toEqual([lost, lost]);
  expect([notices, play.settled]).toEqual([lost.output, true]);
});

test('leaves all of one server behind when it joins another', async () => {
  const { play, settle } = await start();
  await play.command('/setblock 3 200 17 stone');
  await play.command('/summon pig');
  await settle();
  const counts: number[] = [];
  play.on('entities', () => counts.push(play.heard.entities.size));
  play.connect(connectTo(await openServer()));
  await settle();
  expect([counts[0], counts.at(-1), play.world.getState(3, 200, 17)]).toEqual([1, 0, 0]);
});

test('a spectator hangs in the air, flies through blocks and aims at none, and falls in survival', async () => {
  const { play, advance, settle } = await start();
  await settle();
  for (const command of ['/gamemode spectator', '/tp @s 0.5 200 0.5 0 0', '/fill -2 198 2 2 203 3 stone']) {
    await play.command(command);
  }
  play.toggleFlying();
  expect([(await settle()).target, play.debug().y]).toEqual([undefined, 200]);
  play.move({ ...NO_KEYS, forward: 1 });
  advance(20 * TICK_MS);
  play.move(NO_KEYS);
  await settle();
  expect(play.debug()).toMatchObject({ y: 200, flying: true });
  expect(play.debug().z).toBeGreaterThan(5);
  await play.command('/gamemode survival');
  await settle();
  expect(play.debug().y).toBeLessThan(160);
});
