import { useLayoutEffect, useState } from 'preact/hooks';
import type { Action, MessageOf, Outcome, ServerMessage } from '../protocol/messages.ts';

/** The server holds the state: a screen only shows it and asks. */
export interface ServerLine {
  request(action: Action): Promise<Outcome>;
  on<Type extends ServerMessage['type']>(type: Type, handle: (message: MessageOf<Type>) => void): () => void;
}

/** The last message of this type from the server. */
export function useMessage<Type extends ServerMessage['type']>(
  source: ServerLine,
  type: Type,
): MessageOf<Type> | undefined {
  const [message, setMessage] = useState<MessageOf<Type>>();
  useLayoutEffect(() => source.on(type, setMessage), [source, type]);
  return message;
}
