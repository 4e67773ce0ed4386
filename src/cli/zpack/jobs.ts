import { type MessagePort, workerData } from 'node:worker_threads';
import { createFiles } from '../../node/create-files.ts';
import { nativeCodec } from '../../node/native-deflate.ts';

/** Work on a batch of small files that either thread can do. This module is also the second thread's entry. */
export const JOBS = {
  deflate: (contents: readonly Uint8Array[]): Uint8Array[] => contents.map(nativeCodec.deflate),
  create: createFiles,
};

export const JOBS_URL = import.meta.url;

export type JobName = keyof typeof JOBS;

const port: MessagePort | null = workerData;
port?.on('message', ([name, input]: [JobName, never]) => port.postMessage(JOBS[name](input)));
