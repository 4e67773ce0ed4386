// Prints the figures of docs/performance.md. Exits with 1 if one misses its target.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parsePackArguments, withBrowser } from '../support/real-packs.ts';
import { benchBuildFiles, benchWorldSize } from './builds.ts';
import { againstUnzip, benchCheck, benchLargeCheck, benchSmallCheck } from './check.ts';
import { benchClients } from './clients.ts';
import { benchCold, benchLeaks, benchTasks } from './cold.ts';
import { benchConnected } from './connected.ts';
import { benchData } from './data.ts';
import { benchDisplays } from './displays.ts';
import { benchFrame, benchShaderSave } from './frame.ts';
import { benchRender } from './render.ts';
import { benchRigs } from './rigs.ts';
import { benchSaves } from './saves.ts';
import { benchScale } from './scale.ts';
import { benchScriptSize } from './script-size.ts';
import { benchWaits } from './waits.ts';
import { benchZpak } from './zpak.ts';

const { base, packs, builds, locate, only } = parsePackArguments(
  'npm run bench -- --base JAR [PACK...] [--builds DIR] [--only GROUP,GROUP]',
  {
    builds: { type: 'string' },
    only: { type: 'string' },
  },
);
const scratch = mkdtempSync(join(tmpdir(), 'restitch-bench-'));

const GROUPS = {
  cold: (open) => benchCold(open, base, []),
  stack: (open) => packs.length === 0 || benchCold(open, base, packs),
  waits: (open) => packs.length === 0 || benchWaits(open, base, packs),
  saves: (open) => benchSaves(open, base, scratch),
  frame: (open) => benchFrame(open, base),
  displays: (open) => benchDisplays(open, base),
  shader: (open) => benchShaderSave(open, base, scratch),
  tasks: (open) => benchTasks(open, base),
  scale: (open) => benchScale(open, base, scratch),
  leaks: (open) => benchLeaks(open, base),
  connected: () => benchConnected(base, scratch),
  script: benchScriptSize,
  data: () => benchData(base),
  rigs: benchRigs,
  clients: () => benchClients(base),
  check: () => packs.length === 0 || benchCheck(base, packs),
  builds: () => builds === undefined || benchBuildFiles(locate(builds)),
  worlds: (open) => benchWorldSize(open, scratch),
  coverage: () => packs.length === 0 || againstUnzip(['coverage', ...packs, '--base', base], [base, ...packs]),
  diff: () => packs.length === 0 || againstUnzip(['diff', base, packs[0]], [base, packs[0]]),
  render: () => benchRender(base, packs, scratch),
  'small-check': () => benchSmallCheck(base, scratch),
  'large-check': () => packs.length === 0 || benchLargeCheck(base, packs[0], scratch),
  zpak: () => benchZpak(base),
};

const groups = only?.split(',') ?? Object.keys(GROUPS);
const unknown = groups.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`There is no group "${unknown}". Use ${Object.keys(GROUPS).join(', ')}.`);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
try {
  await withBrowser(async (open) => {
    for (const name of groups) if (!(await GROUPS[name](open))) process.exitCode = 1;
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
