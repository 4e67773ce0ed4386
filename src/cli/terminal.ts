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

/** Shows a line in place of the last one, if there is a terminal. The line is gone when the work ends. */
export async function withStatus<T>(work: (show: (line: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let [drawnAt, stage] = [Number.NEGATIVE_INFINITY, ''];
  function show(line: string): void {
    // Only counting is rationed: a line with other words may be the last for a long time.
    const words = line.replace(/[\d.]+/g, '');
    if (!stderr.isTTY || (words === stage && Date.now() - drawnAt < REDRAW_MS)) return;
    [drawnAt, stage] = [Date.now(), words];
    stderr.write(CLEAR_LINE + printable(line).slice(0, (stderr.columns || 80) - 1));
  }
  try {
    return await work(show);
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}

/** Runs long work with a progress line, if there is a terminal. A signal lets it clean up, then ends the process. */
export async function runTask<T>(verb: string, work: (task: Task) => Promise<T>): Promise<T> {
  const lineOf = ({ filesDone, files, bytesDone }: Progress): string =>
    `${verb} ${filesDone}/${countFiles(files)}, ${(bytesDone / 2 ** 20).toFixed(1)} MiB`;
  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopping.abort(signal);
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    return await withStatus((show) =>
      work({ signal: stopping.signal, onProgress: process.stderr.isTTY ? (done) => show(lineOf(done)) : undefined }),
    );
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (stopping.signal.aborted) process.kill(process.pid, stopping.signal.reason);
  }
}
