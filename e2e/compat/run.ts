// Loads each pack over a client jar in the real page, and prints its problems by code.
import { basename, join } from 'node:path';
import { printable } from '../../src/cli/terminal.ts';
import { describeLocation } from '../../src/core/problem.ts';
import { parsePackArguments, withBrowser } from '../support/real-packs.ts';

const SEVERITIES = ['fatal', 'error', 'warning', 'info'];
const HANG_MS = 180_000;

const { base, packs, screenshots, examples, locate } = parsePackArguments(
  'npm run compat -- --base JAR [PACK...] [--screenshots DIR] [--examples N]',
  { screenshots: { type: 'string' }, examples: { type: 'string', default: '1' } },
);

function printProblems(problems) {
  const groups = new Map();
  for (const problem of problems) {
    const key = `${problem.severity} ${problem.code}`;
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  const rank = ([, [{ severity }]]) => SEVERITIES.indexOf(severity);
  for (const [key, group] of [...groups].sort((a, b) => rank(a) - rank(b) || b[1].length - a[1].length)) {
    console.log(`  ${String(group.length).padStart(6)}  ${key}`);
    for (const problem of group.slice(0, Number(examples))) {
      console.log(printable(`          ${describeLocation(problem)}: ${problem.message}`));
    }
  }
}

/** Resolves to the report of the reload that the drop caused, if it caused one. */
async function tryDrop(game, path) {
  const reports = await game.page.evaluateHandle(() => {
    const seen = [];
    window.restitch.onReload((report) => seen.push(report));
    return seen;
  });
  const hang = setTimeout(() => game.page.close({ reason: `${path} hangs the page.` }), HANG_MS);
  await game.drop(path).finally(() => clearTimeout(hang));
  const [report] = await reports.jsonValue();
  const outcome = report ? `${report.ok ? 'loaded' : 'rolled back'} in ${Math.round(report.ms)} ms` : 'not loaded';
  console.log(`\n${printable(basename(path))}: ${outcome}`);
  if (report) printProblems(report.problems);
  else console.log(printable(`  ${await game.page.getByRole('alert').last().innerText()}`));
  if (screenshots) await game.page.screenshot({ path: join(locate(screenshots), `${basename(path)}.png`) });
  return report;
}

await withBrowser(async (open) => {
  const game = await open({ width: 960, height: 540 }, { viewDistance: 3 });
  const alone = await tryDrop(game, base);
  for (const pack of packs) {
    await tryDrop(game, pack);
    await game.call('select', []);
  }
  for (const error of game.errors) console.error(`The page threw: ${error}`);
  const baseIsClean = alone?.ok && alone.problems.every(({ severity }) => SEVERITIES.indexOf(severity) > 1);
  if (!baseIsClean) console.error('The jar alone should load without an error.');
  process.exitCode = baseIsClean && game.errors.length === 0 ? 0 : 1;
});
