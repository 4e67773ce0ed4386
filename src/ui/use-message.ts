import { useLayoutEffect, useState } from 'preact/hooks';
import type { MessageOf, ServerMessage } from '../protocol/messages.ts';

export interface MessageSource {
  on<Type extends ServerMessage['type']>(type: Type, handle: (message: MessageOf<Type>) => void): () => void;
}

/** The last message of this type from the server. */
export function useMessage<Type extends ServerMessage['type']>(
  source: MessageSource,
  type: Type,
): MessageOf<Type> | undefined {
  const [message, setMessage] = useState<MessageOf<Type>>();
  useLayoutEffect(() => source.on(type, setMessage), [source, type]);
  return message;
}
