import type { ServerMessage } from '../protocol/messages.ts';

/** Far more than can be read, heard or seen in one tick. */
const MOST_AT_ONCE: Partial<Record<ServerMessage['type'], number>> = {
  chat: 128,
  title: 128,
  dialog: 128,
  sound: 128,
  stop_sound: 128,
  block_event: 256,
  particles: 2048,
};
const CUT_SHORT: ServerMessage = {
  type: 'chat',
  text: { text: `Only the first ${MOST_AT_ONCE.chat} lines of one tick are shown`, color: 'red' },
};

/** Keeps a function that loops from burying a client under messages that change no state. */
export class FloodGuard {
  readonly #sent = new Map<ServerMessage['type'], number>();

  /** What to send in place of a message, if anything. */
  pass(message: ServerMessage): ServerMessage | undefined {
    const most = MOST_AT_ONCE[message.type];
    if (most === undefined) return message;
    const before = this.#sent.get(message.type) ?? 0;
    this.#sent.set(message.type, before + 1);
    if (before < most) return message;
    return before === most && message.type === 'chat' ? CUT_SHORT : undefined;
  }

  reset(): void {
    this.#sent.clear();
  }
}
