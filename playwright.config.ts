import { defineConfig } from '@playwright/test';
import { LAN_NAME, LAUNCH_OPTIONS } from './e2e/support/browser.ts';

// Playwright forces colour on, and with both variables set every Node process would print a warning.
delete process.env.NO_COLOR;

const args = [
  ...LAUNCH_OPTIONS.args,
  // A test's page is gone before V8's slowest compiler has repaid its time.
  '--js-flags=--no-turbofan',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

/** These start no browser. */
const COMMAND_SPECS = ['check.spec.ts', 'limits.spec.ts', 'package.spec.ts', 'server.spec.ts'];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  snapshotPathTemplate: 'e2e/golden/{arg}{ext}',
  // A missing golden image fails. `npm run test:e2e -- -u` rewrites them; look at each before you commit it.
  updateSnapshots: 'none',
  // Two browsers would starve each other on two cores. The commands' tests fit in the time that one leaves over.
  workers: 2,
  projects: [
    { name: 'commands', testMatch: COMMAND_SPECS, workers: 1 },
    { name: 'browser', testIgnore: COMMAND_SPECS, workers: 1 },
  ],
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: { ...LAUNCH_OPTIONS, args }, viewport: { width: 480, height: 270 }, locale: 'en-US' },
});
