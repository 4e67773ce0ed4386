import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './testing/scratch.ts';

/** What a script of `.ci` prints on a machine that has only these programs, each a stand-in that echoes its call. */
function linesOf(script, ...programs) {
  const PATH = scratch(Object.fromEntries(programs.map((name) => [name, `#!/bin/sh\necho ${name} "$@"\n`])));
  for (const name of programs) chmodSync(join(PATH, name), 0o755);
  const { status, stdout, stderr } = spawnSync(process.execPath, [`.ci/${script}.mjs`], {
    env: { PATH },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout.split('\n').filter(Boolean);
}

test("without apt-get, `npm test` takes Playwright's Chromium and names the suites that it skips", () => {
  expect(linesOf('install-programs', 'npx', 'firefox')).toEqual([
    'npx playwright install chromium',
    expect.stringMatching(/^Skipped .* web server: install nginx /),
    expect.stringMatching(/^Skipped the Firefox test: install Xvfb /),
  ]);
  expect(linesOf('install-programs', 'npx', 'chromium', 'firefox', 'Xvfb', 'nginx')).toEqual([]);
});

test('with apt-get, what is missing is installed and nothing is skipped', () => {
  expect(linesOf('install-programs', 'apt-get', 'env', 'sudo', 'chromium').at(-1)).toMatch(
    /apt-get install .*nginx.* firefox/,
  );
  expect(linesOf('list-skipped', 'apt-get')).toEqual([]);
});
