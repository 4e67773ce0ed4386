import { messageOf } from '../core/problem.ts';

/** Answers what `call` asks at the port's other end. Each end may do both. */
export function answerCalls<Question>(port: MessagePort, answer: (question: Question) => Promise<unknown>): void {
  port.onmessage = ({ data, ports: [reply] }: MessageEvent<Question>) =>
    answer(data).then(
      (value) => reply.postMessage({ value }),
      (error) => reply.postMessage({ error: messageOf(error) }),
    );
}

export function call<Answer>(port: MessagePort, question: unknown): Promise<Answer> {
  const { port1, port2 } = new MessageChannel();
  port.postMessage(question, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<{ value: Answer } | { error: string }>) => {
      port1.close();
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.value);
    };
  });
}
