import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, solid, writeFolder } from './support/packs.ts';
import { startPlayOf } from './support/play-process.ts';

const ours = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const COPIED = [
  'src',
  'packs',
  'public',
  'index.html',
  'package.json',
  'vite.config.ts',
  'vite.command.config.ts',
  'tsconfig.json',
  'tsconfig.build.json',
];

/** A copy of the project with the folder of CONTRIBUTING.md and its line, built. */
function buildWithTips(temp) {
  for (const path of COPIED) cpSync(ours(path), temp('project', path), { recursive: true });
  symlinkSync(ours('node_modules'), temp('project/node_modules'), 'junction');
  const examples = readFileSync(ours('CONTRIBUTING.md'), 'utf8').matchAll(/```ts\n\/\/ (src\/\S+)\n(.*?)```/gs);
  writeFolder(temp('project'), Object.fromEntries([...examples].map(([, path, code]) => [path, code])));
  const list = temp('project/src/assets/listeners.ts');
  const listed = readFileSync(list, 'utf8').replace(/^\];/m, '  tipsListener,\n];');
  writeFileSync(list, `import { tipsListener } from './tips/listener.ts';\n${listed}`);
  execFileSync('npm run --ignore-scripts build', { cwd: temp('project'), shell: true });
  return temp('project/dist/lib/cli/restitch.js');
}

test.use({ flat: true, viewport: { width: 900, height: 520 } });

test('a kind that is added as CONTRIBUTING.md says is found by the page and by check', async ({
  blank,
  page,
  temp,
}) => {
  const restitch = buildWithTips(temp);
  const pack = writeFolder(temp('mine'), {
    'pack.mcmeta': mcmeta(),
    'assets/mine/tip/good.json': { text: 'Good', icon: 'mine:block/used' },
    'assets/mine/tip/slip.json': { text: 'A slip', icon: 'mine:block/usde' },
    'assets/mine/tip/bad.json': { text: 7 },
    'assets/mine/textures/block/used.png': solid('#ff0000'),
    'assets/mine/textures/block/spare.png': solid('#00ff00'),
  });
  const found = [
    { code: 'tip/invalid', path: 'assets/mine/tip/bad.json', line: 2 },
    {
      code: 'tip/missing-icon',
      missing: { id: 'mine:block/usde' },
      suggestion: 'mine:block/used',
      message: expect.stringContaining('Did you mean mine:block/used?'),
    },
  ];

  const { stdout } = spawnSync(process.execPath, [restitch, 'check', pack, '--unused', '--format', 'json']);
  const unused = { code: 'file/unused', path: 'assets/mine/textures/block/spare.png' };
  expect(JSON.parse(stdout).problems).toMatchObject([...found, unused]);

  const play = await startPlayOf(restitch, pack);
  try {
    const game = await blank.open(play.url, QUICK_OPTIONS);
    const { listeners, problems } = await game.lastReload();
    expect(listeners.at(-1).name).toBe('tips');
    expect(problems.toSorted((a, b) => a.code.localeCompare(b.code))).toMatchObject(found);

    await game.nextReload(() => writeFolder(pack, { 'assets/mine/tip/slip.json': { text: '', icon: 'block/dirt' } }));
    await page.keyboard.press('KeyG');
    await page.getByRole('button', { name: 'Go to what I just saved' }).press('Enter');
    await expect(page.getByRole('button', { name: 'tips' })).toHaveAttribute('aria-current', 'true');
    await expect(page.getByRole('heading', { name: 'mine:slip' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Scene' })).toContainText('Text: mine:slip');
  } finally {
    await play.stop();
  }
});
