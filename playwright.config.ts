import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './e2e/support/browser.ts';

// Playwright forces colour on, and with both variables set every Node process would print a warning.
delete process.env.NO_COLOR;

// A test's page is gone before V8's slowest compiler has repaid its time.
const launchOptions = { ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, '--js-flags=--no-turbofan'] };

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  snapshotPathTemplate: 'e2e/golden/{arg}{ext}',
  // A missing golden image fails. `npm run test:e2e -- -u` rewrites them; look at each before you commit it.
  updateSnapshots: 'none',
  // Software rendering and the page's own workers already fill two cores.
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 480, height: 270 }, locale: 'en-US' },
});
