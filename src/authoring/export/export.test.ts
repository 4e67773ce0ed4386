import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../core/limits.ts';
import { diskSource } from '../../node/disk-source.ts';
import { scratch } from '../../node/testing/scratch.ts';
import { bytesOf, filesOf } from '../../packs/testing/files-of.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { archiveOf, noise } from '../../zpak/testing/archives.ts';
import { planPack, writeExport } from './export.ts';
import { anyPath, exported, textOf } from './testing/exported.ts';

const METADATA = JSON.stringify({
  pack: { description: '', min_format: 65, max_format: 999 },
  overlays: { entries: [{ directory: 'newer', min_format: 998, max_format: 999 }] },
  'fabric:overlays': { entries: [{ directory: 'with_a_mod' }] },
});

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, bytesOf(each as string)])));
const FORMS = {
  folder: async (files) => scratch(files),
  zip: async (files) => join(scratch({ 'a.zip': zipOf(files) }), 'a.zip'),
  zpak: async (files) => join(scratch({ 'a.zpak': await archiveOf(files) }), 'a.zpak'),
};

const planOf = async (path) => planPack('mine', (await diskSource(path).open()).files);
const selfNamed = (paths) => ({ ...Object.fromEntries(paths.map((path) => [path, path])), 'pack.mcmeta': METADATA });

test.each(Object.keys(FORMS))('a %s keeps its licences and what the game or a mod reads', async (form) => {
  const kept = [
    'LICENSES/CC-BY-4.0.txt',
    'docs/Credits.md',
    'COPYING',
    'assets/mine/font/OFL.txt',
    'assets/mine/textures/.hidden.png',
    'assets/minecraft/optifine/cit/Big Sword.properties',
    'data/mine/model/rig.bbmodel',
    'newer/assets/mine/a.json',
    'with_a_mod/assets/mine/a.json',
    'respackopts.json5',
    'META-INF/mods.toml',
  ];
  const dropped = {
    'assets/mine/textures/Bad Name.png': 'name',
    'assets/mine/textures/.DS_Store': 'junk',
    'assets/mine/textures/._a.png': 'junk',
    'assets/mine/.gitkeep': 'hidden',
    'assets/mine/a.psd': 'editor',
    'art/sketch.png': 'unread',
    'package.json': 'unread',
    'old.zip': 'unread',
  };
  const { files, leftOut } = await exported(
    await planOf(await FORMS[form](selfNamed([...kept, ...Object.keys(dropped)]))),
  );
  expect(Object.keys(files).sort()).toEqual([...kept, 'pack.mcmeta'].sort());
  expect(leftOut).toEqual(Object.fromEntries(Object.entries(dropped).map(([path, why]) => [`mine: ${path}`, why])));
});

test('a licence beside a wrapper folder is kept too', async () => {
  const zip = await FORMS.zip({ 'a/pack.mcmeta': METADATA, 'a/LICENSE': 'in', LICENSE: 'out', 'shot.png': '' });
  const { files, leftOut } = await exported(await planOf(zip));
  expect([files.LICENSE, files['credits-2-LICENSE']].map(textOf)).toEqual(['in', 'out']);
  expect(leftOut).toEqual({ 'mine: ../shot.png': 'unread' });
});

test('every file of a pack is in the output or in the list, and not in both', { timeout: 60_000 }, async () => {
  const paths = fc.uniqueArray(anyPath, { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(paths, fc.constantFrom(...Object.keys(FORMS)), async (all, form) => {
      // A folder on a disk is opened without its hidden root entries, which the command lists.
      const paths = all.filter((path) => form !== 'folder' || !path.startsWith('.'));
      const { files, leftOut } = await exported(await planOf(await FORMS[form](selfNamed(paths))));
      for (const path of paths)
        expect(files[path] && textOf(files[path])).toBe(leftOut[`mine: ${path}`] ? undefined : path);
      expect(Object.keys(files).length + Object.keys(leftOut).length).toBe(paths.length + 1);
    }),
    seeded(60),
  );
});

test('large files come out of every form of a pack the same', { timeout: 60_000 }, async () => {
  const files = { 'pack.mcmeta': METADATA, 'assets/a/b.ogg': noise(1_500_000), 'assets/a/c.txt': 'c '.repeat(800_000) };
  for (const make of Object.values(FORMS)) {
    const written = (await exported(await planOf(await make(files)))).files;
    for (const [path, content] of Object.entries(files))
      expect(Buffer.compare(written[path], bytesOf(content))).toBe(0);
  }
});

test.each([10, 3_000_000])('a file of %i bytes that is not where its zip says is refused by name', async (size) => {
  const zip = Buffer.from(zipSync({ 'pack.mcmeta': bytesOf(METADATA), 'assets/a/b.ogg': noise(size) }, { level: 0 }));
  const header = zip.indexOf('PK\x03\x04', 1);
  zip.fill(0, header, header + 30);
  const plan = await planOf(join(scratch({ 'a.zip': zip }), 'a.zip'));
  await expect(writeExport(plan, 'zip', { write() {}, truncate() {} })).rejects.toThrow(
    /assets\/a\/b\.ogg.* not where the index says/,
  );
});

test.each(['zip', 'zpak'] as const)(
  'a %s is written while the pack is still being read',
  async (format) => {
    const image = noise(500_000);
    const images = Array.from({ length: 60 }, (_, at) => [`assets/a/${at}.png`, image]);
    const source = await filesOf({ 'pack.mcmeta': METADATA, ...Object.fromEntries(images) });
    let [held, mostHeld] = [0, 0];
    function read(paths) {
      held += paths.length * image.length;
      mostHeld = Math.max(mostHeld, held);
      return source.read(paths);
    }
    const write = (_, bytes) => {
      held -= bytes.length;
    };
    await writeExport(await planPack('mine', { ...source, read }), format, { write, truncate() {} });
    expect(mostHeld).toBeLessThan(15_000_000);
  },
  30_000,
);

test('a file that is too large to read whole is exported', { timeout: 60_000 }, async () => {
  const folder = scratch({ 'pack.mcmeta': METADATA, 'assets/a/long.ogg': '' });
  truncateSync(join(folder, 'assets/a/long.ogg'), LIMITS.fileBytes + 1);
  let length = 0;
  const truncate = (end) => {
    length = end;
  };
  await writeExport(await planOf(folder), 'zip', { write() {}, truncate });
  expect(length).toBeGreaterThan(LIMITS.fileBytes);
});
