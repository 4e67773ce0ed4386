import { remoteBaseData } from '../browser/base-data.ts';
import { HeldWorld } from '../browser/held-world.ts';
import { answerCalls } from '../browser/port-calls.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import { WorldStore } from '../browser/world-store.ts';
import { OWNER_LEVEL } from '../commands/levels.ts';
import { deferred } from '../core/deferred.ts';
import { messageOf } from '../core/problem.ts';
import { newWorldPacks } from '../data/repository.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { buffersOf } from '../protocol/sections.ts';
import { WorkerPool } from '../reload/worker-pool.ts';
import { DataLoadError, type PackChoice } from '../server/data-packs.ts';
import { dataRunner } from '../server/data-runner.ts';
import { GameServer, type Session } from '../server/game-server.ts';
import { PackPusher } from '../server/pushed/pack-pusher.ts';
import { serverpackCommand } from '../server/pushed/serverpack-command.ts';
import { TICK_MS } from '../world/physics.ts';
import { initHash } from '../zpak/hash.ts';
import type { WorldCalls, WorldStart } from './play/worker-link.ts';
import { storedPacks } from './worlds/stored-packs.ts';

function send(message: ServerMessage): void {
  self.postMessage(message, { transfer: 'packed' in message ? buffersOf(message.packed) : [] });
}

async function open({ world, safeMode, disable, crashedBefore, base }: WorldStart): Promise<Session> {
  const held = new HeldWorld(new WorldStore(), world);
  let choice: PackChoice | undefined;
  answerCalls(base, async (name: keyof WorldCalls) => (name === 'keep' ? held.keep() : choice));
  await initHash();
  if (crashedBefore && (await held.packs()).length > 0) {
    throw new Error("The page crashed while it last started, perhaps because of one of this world's data packs.");
  }
  const pusher = new PackPusher();
  const spawn = webWorkers(() => new Worker(new URL('./filter-worker.ts', import.meta.url), { type: 'module' }));
  const server = await GameServer.open({
    storage: held,
    packs: storedPacks(held, remoteBaseData(base)),
    newWorld: { seed: world.seed, preset: world.preset, packs: newWorldPacks(world.experiments) },
    safeMode,
    disable,
    onChoice(newer) {
      choice = newer;
    },
    runner: dataRunner(new WorkerPool(spawn, { size: 1 })),
    putsOffCommands: true,
    extraCommands: [serverpackCommand(pusher)],
  });
  setInterval(() => server.tick(), TICK_MS);
  const connection = { name: 'Player', permission: OWNER_LEVEL, send };
  return pusher.admit(connection, () => server.join(connection));
}

const joined = deferred<Session>();

// Messages that come while the world opens wait their turn, in order.
self.onmessage = ({ data }: MessageEvent<{ readonly start?: WorldStart }>) => {
  if (!data.start) return joined.promise.then((session) => session.receive(data));
  return open(data.start).then(joined.resolve, (error) => {
    if (error instanceof DataLoadError) send({ type: 'data_problems', problems: error.problems });
    send({ type: 'not_opened', cause: messageOf(error) });
  });
};
// Only an uncaught error reaches the page.
self.onunhandledrejection = ({ reason }) => reportError(reason);
