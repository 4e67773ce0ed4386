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
