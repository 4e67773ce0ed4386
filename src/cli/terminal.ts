import type { Progress } from '../zpak/pack.ts';

export interface Task {
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A path may hold line breaks and escape sequences, which must not reach the terminal as such. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function countFiles(count: number): string {
  return count === 1 ? '1 file' : `${count} files`;
}

/** Runs long work with a progress line, if there is a terminal. A signal lets it clean up, then ends the process. */
export async function runTask<T>(verb: string, work: (task: Task) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let drawnAt = Number.NEGATIVE_INFINITY;
  function draw({ filesDone, files, bytesDone }: Progress): void {
    if (Date.now() - drawnAt < REDRAW_MS) return;
    drawnAt = Date.now();
    stderr.write(`${CLEAR_LINE}${verb} ${filesDone}/${countFiles(files)}, ${(bytesDone / 2 ** 20).toFixed(1)} MiB`);
  }

  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopping.abort(signal);
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    return await work({ signal: stopping.signal, onProgress: stderr.isTTY ? draw : undefined });
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (stopping.signal.aborted) process.kill(process.pid, stopping.signal.reason);
  }
}
