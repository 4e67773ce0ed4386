// The proof of `restitch upgrade`: what a pack changes looks the same over the new jar as it did over the old.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { partsOf } from '../../src/authoring/pictures/shot.ts';
import { fileAtPath, pathInPack } from '../../src/authoring/upgrade/game-assets.ts';
import { printable } from '../../src/cli/terminal.ts';
import { fileIdOf, parseId } from '../../src/core/identifier.ts';
import { describeProblem } from '../../src/core/problem.ts';
import { rulesFor } from '../../src/core/version-rules.ts';
import { parseJson } from '../../src/formats/json/parse.ts';
import { decodePng } from '../../src/formats/png/png.ts';
import { diskSource } from '../../src/node/disk-source.ts';
import { initPngInNode } from '../../src/node/init-png.ts';
import { openJar } from '../../src/node/open-jar.ts';
import { PacksFailedError, withStudio } from '../../src/node/studio/studio.ts';
import { readJsonBytes } from '../../src/packs/unpack-file.ts';
import { initHash } from '../../src/zpak/hash.ts';
import { RESTITCH } from '../support/play-process.ts';

const CLIENT = join(import.meta.dirname, '../../dist/client');
/** Pictures are compared on a grid of so many cells a side, since versions filter the terrain's textures differently. */
const CELLS = 32;
const SIZES = { item: 4 * CELLS, block: 8 * CELLS };
/** They also light a little differently: a cell differs if a channel is off by more than this. */
const MOST_OFF = 24;
/** Of the cells that either picture covers, so many may differ. */
const MOST_SHARE = 0.04;

function restitch(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [RESTITCH, ...args, '--format', 'json'], options);
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return JSON.parse(stdout);
}

const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error' || severity === 'fatal');

/** The mean of each cell, premultiplied. */
function cellsOf({ png }) {
  const { width, height, pixels } = decodePng(png);
  const cells = Array.from({ length: CELLS ** 2 }, () => [0, 0, 0, 0]);
  for (const [at, pixel] of pixels.entries()) {
    const cell =
      cells[Math.floor((CELLS * Math.floor(at / width)) / height) * CELLS + Math.floor((CELLS * (at % width)) / width)];
    const weight = ((pixel >>> 24) / 255) * (CELLS ** 2 / pixels.length);
    for (const channel of [0, 1, 2, 3]) cell[channel] += weight * (channel < 3 ? (pixel >> (8 * channel)) & 255 : 255);
  }
  return cells;
}

function shareThatDiffers(one, other) {
  if (!one.png || !other.png) return 1;
  const [a, b] = [one, other].map(cellsOf);
  const covered = a.filter((cell, at) => cell[3] + b[at][3] > 0);
  const different = a.filter((cell, at) => cell.some((value, channel) => Math.abs(value - b[at][channel]) > MOST_OFF));
  return different.length / (covered.length || 1);
}

/** The glint follows a sprite's place in the atlas, which no two versions share. */
const withoutGlint = (id) => `${id.includes('[') ? `${id.slice(0, -1)},` : `${id}[`}enchantment_glint_override=false]`;

/** Items come first. */
async function picturesIn(studio, shots) {
  const pictures = [];
  for (const [kind, size] of Object.entries(SIZES)) {
    const some = shots
      .filter((shot) => shot.kind === kind)
      .map(({ id }) => ({ kind, id: kind === 'item' ? withoutGlint(id) : id }));
    await studio.take(some, { size, still: true }, (picture) => pictures.push(picture));
  }
  return pictures;
}

/** Evenly spread. */
const atMost = (most, all) =>
  all.filter((_, at) => Math.floor(((at + 1) * most) / all.length) > Math.floor((at * most) / all.length));

/** The items and blocks that draw a file of the pack. */
async function shotsOf(studio, pack, most) {
  const { files } = await diskSource(pack).open();
  const reached = await studio.reachedBy([...files.files.keys()].flatMap((path) => fileAtPath(path) ?? []));
  return ['item', 'block'].flatMap((kind) =>
    atMost(
      most[kind],
      reached.filter((shot) => shot.kind === kind),
    ),
  );
}

/** Resolves to whether the result has no new error, and every picture agrees or differs for a reason. */
export async function proveUpgrade(pack, { from, to, overlay, most, screenshots }) {
  await Promise.all([initHash(), initPngInNode()]);
  const folder = mkdtempSync(join(tmpdir(), 'restitch-upgrade-'));
  try {
    const result = join(folder, 'upgraded.zip');
    const report = restitch(
      'upgrade',
      pack,
      '--from',
      from,
      '--to',
      to,
      '-o',
      result,
      ...(overlay ? ['--overlay'] : []),
    );
    const [before, after] = [restitch('check', pack, '--base', from), restitch('check', result, '--base', to)].map(
      errorsOf,
    );
    const had = new Set(before.map(({ code, path }) => `${code} ${path}`));
    const fresh = after.filter(({ code, path }) => !had.has(`${code} ${path.replace(`${report.overlay}/`, '')}`));
    console.log(
      printable(
        `${basename(pack)}, from ${report.from} to ${report.to}: ${report.changes.length} files changed, ${report.problems.length} listed`,
      ),
    );
    console.log(`  errors: ${before.length} before, ${after.length} after, ${fresh.length} of them new`);
    for (const problem of fresh) console.log(printable(`    ${describeProblem(problem)}`));

    let [shots, listed] = [[], []];
    const old = await withStudio({ client: CLIENT, packs: [pack], base: from }, async (studio) => {
      shots = await shotsOf(studio, pack, most);
      listed = await studio.reachedBy(report.problems.flatMap(({ path }) => fileAtPath(path) ?? []));
      return picturesIn(studio, shots);
    });
    const now = await withStudio({ client: CLIENT, packs: [result], base: to }, (studio) => picturesIn(studio, shots));
    const different = shots
      .map((shot, at) => ({ shot, pictures: [old[at], now[at]], share: shareThatDiffers(old[at], now[at]) }))
      .filter(({ share }) => share > MOST_SHARE);
    const causes = await causesOf(different, { jars: [from, to], listed, result });
    console.log(`  pictures: ${shots.length - different.length} of ${shots.length} agree`);
    for (const [at, { shot, share, pictures }] of different.entries()) {
      const fault = pictures.find((picture) => picture.fault)?.fault;
      console.log(
        printable(
          `    ${shot.kind} ${shot.id}: ${fault ?? `${Math.round(100 * share)}% differs`}; ${causes[at] ?? 'FOR NO KNOWN REASON'}`,
        ),
      );
      if (screenshots) save(join(screenshots, `${basename(pack)}-upgrade`), shot, pictures);
    }
    return fresh.length === 0 && causes.every(Boolean);
  } catch (error) {
    if (!(error instanceof PacksFailedError)) throw error;
    console.log(printable(`  pictures: none. ${error.message}`));
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** For each pair that differs: why no upgrade could make it agree, if that is known. */
async function causesOf(different, { jars, listed, result }) {
  if (different.length === 0) return [];
  const bare = [];
  const shots = different.map(({ shot }) => shot);
  for (const base of jars)
    bare.push(await withStudio({ client: CLIENT, packs: [], base }, (studio) => picturesIn(studio, shots)));
  const rules = await Promise.all(jars.map(async (jar) => rulesFor((await openJar(jar)).version.formats.assets[0])));
  const { files } = await diskSource(result).open();
  /** The result's own file for a block or an item. One in an overlay wins, and has the longer path. */
  async function jsonOf(id, folder, extension = '.json') {
    const ending = pathInPack(fileIdOf(parseId(partsOf(id)[0]), folder, extension));
    const [path] = [...files.files.keys()].filter((each) => each.endsWith(ending)).sort((a, b) => b.length - a.length);
    return path ? parseJson(await readJsonBytes(files, path), 'lenient').value : {};
  }
  async function isRandom(block) {
    const { variants = {}, multipart = [] } = await jsonOf(block, 'blockstates');
    return [...Object.values(variants), ...multipart.map(({ apply }) => apply)].some((choices) => choices.length > 1);
  }
  async function isStrictlyCut(block) {
    return (await jsonOf(block, 'textures/block', '.png.mcmeta')).texture?.mipmap_strategy === 'strict_cutout';
  }
  const gains = (rule) => rules[0][rule] !== rules[1][rule];
  return Promise.all(
    shots.map(async ({ kind, id }, at) => {
      const [old, now] = bare.map((pictures) => pictures[at]);
      if (listed.some((each) => each.kind === kind && each.id === id)) return 'it draws a file that is listed';
      if (kind === 'block' && gains('boundedPick') && (await isRandom(id)))
        return 'the two versions pick its random model differently';
      if (kind === 'block' && gains('mipmapStrategies') && (await isStrictlyCut(id)))
        return 'only the new version draws it with mipmaps, which drop a plane that is seen on edge';
      const isOversized = kind === 'item' && gains('playerHeadItems') && (await jsonOf(id, 'items')).oversized_in_gui;
      if (isOversized) return 'it is larger than its slot, and only the new picture shows it whole';
      return old.png && now.png && shareThatDiffers(old, now) > MOST_SHARE ? "the game's own differs too" : undefined;
    }),
  );
}

function save(folder, { kind, id }, pictures) {
  mkdirSync(folder, { recursive: true });
  const name = `${kind}-${id.replaceAll('minecraft:', '').replace(/\W+/g, '_')}`.slice(0, 200);
  for (const [at, { png }] of pictures.entries())
    if (png) writeFileSync(join(folder, `${name}.${at ? 'new' : 'old'}.png`), png);
}
