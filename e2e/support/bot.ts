import { once } from 'node:events';
import { WebSocket } from 'ws';
import { decodeMessage, SOCKET_PATH, WIRE_VERSION } from '../../src/protocol/wire.ts';
import { Heard } from './server-process.ts';

/** A client without a browser. */
export class Bot {
  messages = new Heard();
  /** May be replaced, so that messages are not kept. */
  onFrame = (frame) => this.messages.add(decodeMessage(frame));
  #requests = 0;

  /** Resolves once it has said hello. Bots of one name count as one browser, unless they have a `secret`. */
  static async connect(url, hello = {}, options = {}) {
    const bot = new Bot();
    bot.socket = new WebSocket(new URL(SOCKET_PATH, url), options);
    bot.socket.binaryType = 'arraybuffer';
    bot.socket.addEventListener('message', ({ data }) => bot.onFrame(data));
    bot.closed = new Promise((resolve) => bot.socket.on('close', resolve).on('error', () => {}));
    await once(bot.socket, 'open');
    const { name = 'Bot' } = hello;
    bot.send({ type: 'hello', version: WIRE_VERSION, name, secret: name.padEnd(32, '.'), ...hello });
    return bot;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** The first message of a type that passes the test, heard already or still to come. */
  hear(type, test = (_message) => true) {
    return this.messages.find((message) => message.type === type && test(message));
  }

  async act(action) {
    const id = this.#requests++;
    this.send({ type: 'request', id, action });
    return (await this.hear('reply', (reply) => reply.id === id)).outcome;
  }

  run(text) {
    return this.act({ kind: 'command', text });
  }

  answer({ pack }, ...actions) {
    for (const action of actions) this.send({ type: 'pack_response', id: pack.id, action });
  }
}
