import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { streamedOffsets } from '../../src/world/coordinates.ts';
import { TICK_MS } from '../../src/world/physics.ts';
import { Bot } from '../support/bot.ts';
import { mcmeta, writeFolder } from '../support/packs.ts';
import { Heard, startServer } from '../support/server-process.ts';
import { ms, report } from './figures.ts';

const CLIENTS = 100;
const VIEW_DISTANCE = 4;
const PACK_FILES = 500;
const PACK_FILE_BYTES = 4096;
/** The rate is taken over this long at least. */
const WINDOW_MS = 5000;
const LEAST_RATE = 19.5;
const LONGEST_GAP_MS = 250;

/** Every tick sends one line to the first client, which times them. */
const TICKER = {
  'pack.mcmeta': mcmeta(),
  'data/minecraft/tags/function/tick.json': { values: ['bench:tick'] },
  'data/bench/function/tick.mcfunction': 'tellraw Bot0 "tick"',
};

function packFiles() {
  const files = Array.from({ length: PACK_FILES }, (_, at) => [`assets/bench/${at}.png`, randomBytes(PACK_FILE_BYTES)]);
  return { 'pack.mcmeta': mcmeta(), ...Object.fromEntries(files) };
}

/** It downloads each pack that is pushed, and moves on every tick. */
async function startPlayer(url, index, ticks) {
  const bot = await Bot.connect(url, { name: `Bot${index}` });
  const player = { events: new Heard(), step: () => {} };
  let chunks = 0;
  bot.onFrame = async (frame) => {
    // The clients share this machine with the server, so they take the bulk without reading it.
    if (typeof frame === 'string' && frame.startsWith('{"type":"entities"')) return;
    const message = typeof frame === 'string' ? JSON.parse(frame) : { type: 'chunk' };
    if (message.type === 'chat' && message.text === 'tick') ticks.push(performance.now());
    else if (message.type === 'chunk' && ++chunks === streamedOffsets(VIEW_DISTANCE).length) player.events.add('in');
    else if (message.type === 'stance') {
      const { pose } = message.stance;
      player.step = () => {
        const angle = performance.now() / 1000 + index;
        const moved = { ...pose, x: pose.x + 4 * Math.cos(angle), z: pose.z + 4 * Math.sin(angle) };
        bot.send({ type: 'move', stance: { pose: moved, flying: true }, teleports: 1 });
      };
    } else if (message.type === 'pack_push') {
      bot.answer(message, 'ACCEPTED');
      await (await fetch(message.pack.url)).arrayBuffer();
      bot.answer(message, 'DOWNLOADED', 'SUCCESSFULLY_LOADED');
      player.events.add('loaded');
    }
  };
  bot.send({ type: 'view', viewDistance: VIEW_DISTANCE });
  const left = bot.closed.then((code) => Promise.reject(new Error(`Client ${index} was closed with ${code}.`)));
  await Promise.race([player.events.find((event) => event === 'in'), left]);
  return player;
}

/** Prints the tick rate that a client sees while the jar's data is loaded anew and a pack is pushed to all. */
export async function benchClients(jarPath: string): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'restitch-clients-'));
  writeFolder(join(folder, 'datapacks/ticker'), TICKER);
  writeFolder(join(folder, 'pack'), packFiles());
  const server = await startServer(
    writeFolder(folder, { 'server.properties': `resource-pack=pack\nmax-players=${CLIENTS}` }),
    '--base',
    jarPath,
  );
  const players = [];
  const walking = setInterval(() => players.map((player) => player.step()), TICK_MS);
  try {
    const ticks = [];
    players.push(
      ...(await Promise.all(Array.from({ length: CLIENTS }, (_, at) => startPlayer(server.url, at, ticks)))),
    );
    const heard = players.map(({ events }) => events.all.length);
    ticks.length = 0;
    writeFolder(join(folder, 'pack'), { 'assets/bench/0.png': randomBytes(PACK_FILE_BYTES) });
    const pushed = players.map(({ events }, at) => events.find((event) => event === 'loaded', heard[at]));
    // Taking the jar away and back leaves nothing of it to reuse.
    for (const command of ['reload', 'datapack disable vanilla', 'datapack enable vanilla first']) {
      await server.type(command, 'Reloaded');
    }
    await Promise.all([...pushed, sleep(WINDOW_MS - (performance.now() - ticks[0]))]);

    const rate = (1000 * (ticks.length - 1)) / (ticks.at(-1) - ticks[0]);
    const gap = Math.max(...ticks.slice(1).map((time, at) => time - ticks[at]));
    const figure = `${CLIENTS} moving clients, through a cold data reload and a push: ${rate.toFixed(1)} ticks a second`;
    return [
      report(figure, `at least ${LEAST_RATE}`, rate >= LEAST_RATE),
      report(`The longest wait for a tick: ${ms(gap)}`, `at most ${LONGEST_GAP_MS} ms`, gap <= LONGEST_GAP_MS),
    ].every(Boolean);
  } finally {
    clearInterval(walking);
    await server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
