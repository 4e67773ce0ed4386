import { spawnSync } from 'node:child_process';

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Runs the measures in turn, round after round, so that all meet the same machine. The first round only warms up. */
export async function medians(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, measure] of measures.entries()) samples[at].push(await measure(round));
  }
  return samples.map((values) => median(values.slice(1)));
}

/** Prints a figure beside its target, and returns whether it is met. */
export function report(figure: string, target: string, met: boolean): boolean {
  console.log(`${figure} (target: ${target}) ${met ? 'met' : 'MISSED'}`);
  return met;
}

export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Of Node, run with these arguments. An exit code of 1 is a verdict on a pack. */
export function peakMib(args: string[]): number {
  const probe = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  // Through a shell, because a direct child would inherit this process's own peak.
  const shell = ['-c', '"$@"; exit', 'sh', process.execPath, '--import', probe, ...args];
  const { status, stdout, stderr } = spawnSync('sh', shell, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0 && (status !== 1 || args[1] !== 'check')) throw new Error(`${args[1]} failed: ${stderr}`);
  return Math.ceil(Number(stdout.trim().split('\n').at(-1)) / 1024);
}
