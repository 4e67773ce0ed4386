// Lets `npm start` and `npm test` run in a fresh clone, and after a pull that changed the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its own copy of the lock file last, so an interrupted install leaves none.
if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // A global install of this package hands its settings down to here.
  const here = '--global=false --location=project';
  execSync(`npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
