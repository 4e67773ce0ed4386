import { MAX_CHAT_LENGTH } from '../protocol/messages.ts';

/** One short line in no style, so that no player can seem to speak as another. */
export function asChat(message: string): string {
  return message.slice(0, MAX_CHAT_LENGTH).replace(/[\p{Cc}\u2028\u2029§]/gu, '');
}
