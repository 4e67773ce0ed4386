import { defineConfig } from 'vitest/config';

const UNIT = {
  include: ['src/**/*.test.ts', 'packs/art/**/*.test.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // The defaults, a spare core and a process for each file, take nearly three times as long on two cores.
  maxWorkers: '100%',
  isolate: false,
};

/** Between them these files hold over 10,000 cases in an ordinary run. */
const FUZZ = {
  include: ['src/**/fuzz.test.ts'],
  env: { FUZZ_SCALE: process.env.FUZZ_SCALE ?? '100' },
  reporters: ['verbose'],
  testTimeout: 3_600_000,
};

export default defineConfig(({ mode }) => ({ test: mode === 'fuzz' ? FUZZ : UNIT }));
