import { worldStore } from '../browser/world-store.ts';
import { buffersOf } from '../protocol/sections.ts';
import { GameServer } from '../server/game-server.ts';
import { WorldSave } from '../server/saves/world-save.ts';
import { TICK_MS } from '../world/physics.ts';

const joined = WorldSave.open(worldStore()).then((save) => {
  const server = new GameServer(save);
  setInterval(() => server.tick(), TICK_MS);
  return server.join({
    name: 'Player',
    send: (message) => self.postMessage(message, { transfer: 'packed' in message ? buffersOf(message.packed) : [] }),
  });
});

// Messages that come while the world opens wait their turn, in order.
self.onmessage = ({ data }: MessageEvent<unknown>) => joined.then((session) => session.receive(data));
// Only an uncaught error reaches the page.
self.onunhandledrejection = ({ reason }) => reportError(reason);
