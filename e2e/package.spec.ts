import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ttfOf } from '../src/formats/truetype/testing/ttf-of.ts';
import { expect, test } from './support/fixtures.ts';
import { mcmeta, stonePack, writeFolder } from './support/packs.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Runs `use` with a function that resolves to the program's next line of output. */
async function whileRunning(cwd, [program, ...args], use) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    await use(async () => (await lines.next()).value);
  } finally {
    child.kill();
  }
}

async function checkCommands(app, bins = 'node_modules/.bin') {
  const bin = (name) => join(app, bins, name);
  writeFolder(join(app, 'red'), {
    ...stonePack('#ff0000'),
    'assets/minecraft/font/default.json': { providers: [{ type: 'ttf', file: 'a.ttf' }] },
    'assets/minecraft/font/a.ttf': ttfOf(),
  });
  run(app, bin('zpack'), 'pack', 'red', 'red.zpak');
  expect(run(app, bin('zpack'), 'list', 'red.zpak')).toContain('block/stone.png');
  expect(JSON.parse(run(app, bin('restitch'), 'check', 'red.zpak', '--format', 'json'))).toEqual({ problems: [] });
  // It gets as far as looking for a browser, which it does with Playwright.
  const env = { ...process.env, CHROMIUM_PATH: join(app, 'absent') };
  const { stderr } = spawnSync(bin('restitch'), ['render', '--items', '-o', 'out'], {
    cwd: app,
    env,
    encoding: 'utf8',
  });
  expect(stderr).toContain('absent, which does not exist');
  for (const args of [
    ['play', '--no-open'],
    ['server', 'world'],
  ]) {
    await whileRunning(app, [bin('restitch'), ...args, '--port', '0'], async (nextLine) => {
      let url: string | undefined;
      while (!url) url = /http:\S+/.exec((await nextLine()).trim())?.[0];
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
      expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
    });
  }
}

async function checkLibrary(app) {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'));
  const bat = 'assets/app/monsters/bat.json';
  writeFolder(app, { 'app.mjs': example, 'base/pack.mcmeta': mcmeta(), 'mod/pack.mcmeta': mcmeta() });
  writeFolder(app, { [`base/${bat}`]: { health: 6 }, 'mod/assets/app/greeting.txt': 'Beware\n' });
  await whileRunning(app, [process.execPath, 'app.mjs', 'base', 'mod'], async (nextLine) => {
    expect(await nextLine()).toBe('Beware: app:bat=6');
    writeFolder(app, { [`mod/${bat}`]: { health: 60 } });
    expect(await nextLine()).toBe('Beware: app:bat=60');
    writeFolder(app, { [`mod/${bat}`]: { health: 'plenty' } });
    expect([await nextLine(), await nextLine()]).toEqual(['Beware: ', `mod: ${bat}:2: "health" must be a number.`]);
  });

  const typed = `import { createReloader } from 'restitch';
    import { Archive } from 'restitch/zpak';
    import { zpak } from 'restitch/vite';
    // @ts-expect-error
    createReloader({ packs: 1, listeners: [] });
    // @ts-expect-error
    Archive.open('a path');
    // @ts-expect-error
    zpak({ packs: 1 });`;
  writeFolder(app, { 'typed.mts': typed });
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  run(app, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'typed.mts');
}

function install(app, ...args) {
  writeFolder(app, { 'package.json': { private: true } });
  run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);
  return app;
}

test.describe.configure({ timeout: 300_000 });

test('from npm pack, the commands and the library work', async ({ temp }) => {
  // From a copy: npm 10 runs `prepare` whatever it is told, which would empty the `dist` that other tests are using.
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFolder(temp('built'), { 'package.json': { ...manifest, scripts: { ...manifest.scripts, prepare: undefined } } });
  cpSync(join(ROOT, 'dist'), temp('built/dist'), { recursive: true });
  run(temp('built'), 'npm', 'pack', '--pack-destination', temp());
  const app = install(temp('app'), temp(`${manifest.name}-${manifest.version}.tgz`));
  await checkCommands(app);
  await checkLibrary(app);
});

/** The URL of a repository of the working tree as it is, committed or not. */
function gitUrl(temp) {
  run(temp(), 'git', 'init', '--quiet', '--bare', 'restitch.git');
  const git = (...args) => run(ROOT, 'git', '--git-dir', temp('restitch.git'), '--work-tree', ROOT, ...args);
  git('add', '--all');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message', 'Test');
  return `git+${pathToFileURL(temp('restitch.git'))}`;
}

test('from a git URL, the package builds itself, and the commands work', async ({ temp }) => {
  await checkCommands(install(temp('app'), gitUrl(temp)));
});

test('from a git URL, the commands install globally', async ({ temp }) => {
  await checkCommands(install(temp('app'), '--global', '--prefix', temp('app', 'prefix'), gitUrl(temp)), 'prefix/bin');
});
