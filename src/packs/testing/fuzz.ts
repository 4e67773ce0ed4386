/** The same cases on every run. `FUZZ_RUNS` asks for more of them. */
export function seeded(runs: number): { seed: number; numRuns: number } {
  return { seed: 20260925, numRuns: Number(process.env.FUZZ_RUNS ?? runs) };
}
