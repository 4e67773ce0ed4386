import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/scratch.ts';
import { findInstallations } from './installations.ts';
import { launcherRoots } from './roots.ts';

const json = JSON.stringify;
const file = (year, index) => json({ releaseTime: `${year}-01-01T00:00:00+00:00`, assetIndex: { id: index } });
const version = (store, name, year, index) => ({
  [`${store}/versions/${name}/${name}.jar`]: 'jar',
  [`${store}/versions/${name}/${name}.json`]: file(year, index),
});
const prism = (root) => ({
  [`${root}/libraries/com/mojang/minecraft/1.21.4/minecraft-1.21.4-client.jar`]: 'jar',
  [`${root}/libraries/com/mojang/minecraft/26.2/minecraft-26.2-client.jar`]: 'jar',
  [`${root}/meta/net.minecraft/1.21.4.json`]: file(2024, '19'),
  [`${root}/instances/Mine/mmc-pack.json`]: json({
    components: [{ uid: 'org.lwjgl3' }, { uid: 'net.minecraft', version: '1.21.4' }],
  }),
  [`${root}/instances/Mine/instance.cfg`]: 'name=Mine\r\nlastLaunchTime=1700000000000\r\n',
  [`${root}/instances/Mine/.minecraft/options.txt`]: '',
});

function first(home, directory?, platform = 'linux') {
  const [found] = findInstallations(directory && join(home, directory), launcherRoots(platform, home, {}));
  return [found.jar, found.assetIndex, found.directory].map((path) => relative(home, path).replaceAll('\\', '/'));
}

test.each([
  ['linux', '.minecraft'],
  ['win32', 'AppData/Roaming/.minecraft'],
  ['darwin', 'Library/Application Support/minecraft'],
  ['linux', '.local/share/ModrinthApp/meta'],
  ['linux', '.var/app/com.modrinth.ModrinthApp/data/ModrinthApp/meta'],
  ['darwin', 'Library/Application Support/com.modrinth.theseus/meta'],
  ['win32', 'curseforge/minecraft/Install'],
  ['darwin', 'Documents/curseforge/minecraft/Install'],
])('on %s the newest version in %s is found', (platform, store) => {
  const home = scratch({ ...version(store, '1.21.4', 2024, '19'), ...version(store, '1.20.1', 2023, '5') });
  expect(first(home, undefined, platform).slice(0, 2)).toEqual([
    `${store}/versions/1.21.4/1.21.4.jar`,
    `${store}/assets/indexes/19.json`,
  ]);
});

test.each([
  ['win32', 'AppData/Roaming/PrismLauncher'],
  ['linux', '.var/app/org.prismlauncher.PrismLauncher/data/PrismLauncher'],
  ['linux', '.local/share/multimc'],
])('on %s the instance in %s gives its version and its game folder', (platform, root) => {
  const home = scratch(prism(root));
  for (const named of [undefined, root, `${root}/instances/Mine`, `${root}/instances/Mine/.minecraft`]) {
    expect(first(home, named, platform)).toEqual([
      `${root}/libraries/com/mojang/minecraft/1.21.4/minecraft-1.21.4-client.jar`,
      `${root}/assets/indexes/19.json`,
      `${root}/instances/Mine/.minecraft`,
    ]);
  }
});

test("the last played profile is followed through its loaders to a plain version's jar", () => {
  const profiles = {
    plain: { lastVersionId: 'latest-release', lastUsed: '2025-01-01T00:00:00Z' },
    modded: { lastVersionId: 'pack', gameDir: '../modded', lastUsed: '2026-01-01T00:00:00Z' },
    damaged: {},
  };
  const home = scratch({
    ...version('.minecraft', '1.20.1', 2023, '5'),
    ...version('.minecraft', '26.2', 2026, '32'),
    '.minecraft/versions/fabric/fabric.jar': '',
    '.minecraft/versions/fabric/fabric.json': json({ inheritsFrom: '1.20.1' }),
    '.minecraft/versions/pack/pack.json': json({ inheritsFrom: 'fabric' }),
    '.minecraft/versions/loop/loop.json': json({ inheritsFrom: 'loop' }),
    '.minecraft/versions/cut/cut.json': '{',
    '.minecraft/launcher_profiles.json': json({ profiles }),
  });
  const expected = ['.minecraft/versions/1.20.1/1.20.1.jar', '.minecraft/assets/indexes/5.json', 'modded'];
  expect([first(home), first(home, 'modded')]).toEqual([expected, expected]);
});

test('a CurseForge instance names its version, and a Modrinth profile takes any', () => {
  const home = scratch({
    ...version('cf/Install', '1.20.1', 2023, '5'),
    ...version('cf/Install', '26.2', 2026, '32'),
    'cf/Instances/A/minecraftinstance.json': json({ gameVersion: '1.20.1' }),
    ...version('mr/meta', '1.21.4-0.16.9', 2024, '19'),
    'mr/profiles/B/options.txt': '',
  });
  expect(first(home, 'cf/Instances/A')[0]).toBe('cf/Install/versions/1.20.1/1.20.1.jar');
  expect(first(home, 'mr/profiles/B')[2]).toBe('mr/profiles/B');
});

test('where there is no game, the cause is named', () => {
  const home = scratch({ 'pack/pack.mcmeta': '', 'game/versions/a/a.json': '{}' });
  expect(() => first(home)).toThrow(/No launcher.*Looked in: .*\.minecraft/);
  expect(() => first(home, 'pack')).toThrow('Put a bare --minecraft after the packs');
  expect(() => first(home, 'game')).toThrow('Start the game once');
});
