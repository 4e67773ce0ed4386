import { findVersion } from '../../../core/versions.ts';
import { filesOf, type TestFiles } from '../../../packs/testing/files-of.ts';
import { readWhole } from '../../export/inputs.ts';
import { planUpgrade } from '../upgrade.ts';

const inAssets = (files: TestFiles): TestFiles =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [fullPath(path), content]));

/** 'models/a.json' is in `minecraft`, 'my:models/a.json' in `my`, and '/pack.png' at the root. */
function fullPath(path: string): string {
  if (path.startsWith('/')) return path.slice(1);
  return `assets/${path.includes(':') ? path.replace(':', '/') : `minecraft/${path}`}`;
}

/** Upgrades a pack between two releases, whose jars hold only `old` and `now`. */
export async function upgraded(versions: string, pack: TestFiles, { old = {}, now = {}, overlay = false } = {}) {
  const [from, to] = await Promise.all(
    versions
      .split(' ')
      .map(async (id, at) => ({ version: findVersion(id), files: await filesOf(inAssets(at ? now : old)) })),
  );
  const metadata = { pack: { description: 'Mine', pack_format: from.version.formats.assets[0] } };
  const files = await filesOf(inAssets({ '/pack.mcmeta': metadata, ...pack }));
  const plan = await planUpgrade({ id: 'file/mine', pack: files, from, to, overlay });
  const written = new Map<string, Uint8Array>();
  for (const [path, output] of plan.outputs)
    written.set(path, await (typeof output === 'function' ? output() : readWhole(output)));
  const short = (path: string) => path.replace('assets/minecraft/', '').replace(/^assets\/(\w+)\//, '$1:');
  const bytes = (path: string) => written.get(fullPath(path));
  return {
    ...plan,
    written,
    bytes,
    json: (path: string) => bytes(path) && JSON.parse(new TextDecoder().decode(bytes(path))),
    paths: [...written.keys()]
      .filter((path) => path !== 'pack.mcmeta')
      .map(short)
      .sort(),
    listed: plan.problems.map(({ code, path }) => `${code.replace('upgrade/', '')} ${short(path)}`),
  };
}
