// Loads each pack over a client jar in the real page, and prints its problems by code. A pack's data is
// loaded by /reload. With --to, each is upgraded to that jar's version instead, and compared by picture.
import { basename, join } from 'node:path';
import { printable } from '../../src/cli/terminal.ts';
import { describeLocation } from '../../src/core/problem.ts';
import { looksOfJar } from '../support/entity-looks.ts';
import { parsePackArguments, withBrowser } from '../support/real-packs.ts';
import { checkBuilds } from './builds.ts';
import { countScenes, tryRepainting } from './scene-coverage.ts';
import { proveUpgrade } from './upgrade.ts';

const SEVERITIES = ['fatal', 'error', 'warning', 'info'];
const HANG_MS = 180_000;

const { base, packs, builds, screenshots, examples, textures, repaint, locate, ...upgrading } = parsePackArguments(
  'npm run compat -- --base JAR [PACK...] [--builds DIR] [--screenshots DIR] [--examples N] [--textures PATTERN] [--repaint N] [--to JAR [--overlay] [--items N] [--blocks N]]',
  {
    builds: { type: 'string' },
    screenshots: { type: 'string' },
    examples: { type: 'string', default: '1' },
    textures: { type: 'string', default: '.' },
    repaint: { type: 'string', default: '20' },
    to: { type: 'string' },
    overlay: { type: 'boolean' },
    items: { type: 'string', default: '10000' },
    blocks: { type: 'string', default: '2000' },
  },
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

/** Loads the data that the world was just given, then takes it out again. False if the pack had none. */
async function tryData(game, name) {
  const id = `file/${name}`;
  const start = performance.now();
  const { ok, output } = await game.call('command', '/reload');
  const ms = Math.round(performance.now() - start);
  await game.idle();
  const problems = await game.call('dataProblems');
  const disabled = await game.call('command', `/datapack disable ${JSON.stringify(id)}`);
  if (ok && !disabled.ok && !problems.some(({ pack }) => pack === id)) return false;
  console.log(printable(`${name}: ${ok ? `data loaded in ${ms} ms` : `data not loaded. ${output[0]}`}`));
  printProblems(problems);
  return true;
}

/** Resolves to the report of the reload that the drop caused, if it caused one. */
async function tryDrop(game, path) {
  const name = basename(path);
  const reports = await game.page.evaluateHandle(() => {
    const seen = [];
    window.restitch.onReload((report) => seen.push(report));
    return seen;
  });
  const hang = setTimeout(() => game.page.close({ reason: `${path} hangs the page.` }), HANG_MS).unref();
  await game.drop(path);
  const [report] = await reports.jsonValue();
  const [refusal] = await game.page.getByRole('alert').filter({ hasText: name }).allInnerTexts();
  console.log();
  if (report) {
    console.log(printable(`${name}: ${report.ok ? 'loaded' : 'rolled back'} in ${Math.round(report.ms)} ms`));
    printProblems(report.problems);
  }
  if (screenshots) await game.page.screenshot({ path: join(locate(screenshots), `${name}.png`) });
  if (path === base) printProblems(await game.call('dataProblems'));
  else if (!(await tryData(game, name)) && !report) console.log(printable(`${name}: not loaded. ${refusal}`));
  clearTimeout(hang);
  return report;
}

/** Resolves to whether each of the jar's entity textures is drawn, or is known not to be. */
async function printEntityTextures() {
  const { looks, count, undrawn } = await looksOfJar(base);
  console.log(`\n${count} files in textures/entity, and ${looks.length} looks. No look draws:`);
  for (const [reason, files] of undrawn) {
    const names = new Set(files.map((file) => file.split('/entity/')[1].replace(files.length > 20 ? /\/.*/ : '', '')));
    console.log(`  ${String(files.length).padStart(6)}  ${reason ?? 'for no known reason'}: ${[...names].join(' ')}`);
  }
  return !undrawn.has(undefined);
}

/** The least in which every screen fits, since each texture costs some frames. */
async function inSmallWindow({ page }, work) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 480, height: 270 });
  const result = await work();
  await page.setViewportSize(size);
  return result;
}

if (upgrading.to) {
  const { to, overlay, items, blocks } = upgrading;
  const most = { item: Number(items), block: Number(blocks) };
  const options = { from: base, to: locate(to), overlay, most, screenshots: screenshots && locate(screenshots) };
  const verdicts = [];
  for (const pack of packs) verdicts.push(await proveUpgrade(pack, options));
  process.exit(verdicts.length > 0 && verdicts.every(Boolean) ? 0 : 1);
}

const buildsAreRight = builds === undefined || (await checkBuilds(locate(builds)));

await withBrowser(async (open) => {
  const game = await open({ width: 800, height: 450 }, { viewDistance: 2 });
  const alone = await tryDrop(game, base);
  const baseProblems = [...(alone?.problems ?? []), ...(await game.call('dataProblems'))];
  const isCovered = await printEntityTextures();
  console.log(`\nThe scenes of ${basename(base)}:`);
  const counted = await inSmallWindow(game, () => countScenes(game, 'vanilla', new RegExp(textures)));
  const isCountTrue = await inSmallWindow(game, () => tryRepainting(game, base, counted, Number(repaint)));
  for (const pack of packs) {
    const report = await tryDrop(game, pack);
    if (report?.ok) await inSmallWindow(game, () => countScenes(game, `file/${basename(pack)}`, new RegExp(textures)));
    // The next drop's reload would do, but its time would include the undoing of this pack.
    if (report) await game.call('select', []);
  }
  for (const error of game.errors) console.error(`The page threw: ${error}`);
  const baseIsClean = alone?.ok && baseProblems.every(({ severity }) => SEVERITIES.indexOf(severity) > 1);
  if (!baseIsClean) console.error('The jar alone should load without an error.');
  process.exitCode = buildsAreRight && baseIsClean && isCovered && isCountTrue && game.errors.length === 0 ? 0 : 1;
});
