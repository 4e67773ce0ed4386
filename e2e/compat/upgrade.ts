// The proof of `restitch upgrade`: what a pack changes looks the same over the new jar as it did over the old.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileAtPath } from '../../src/authoring/upgrade/game-assets.ts';
import { printable } from '../../src/cli/terminal.ts';
import { describeProblem } from '../../src/core/problem.ts';
import { decodePng } from '../../src/formats/png/png.ts';
import { diskSource } from '../../src/node/disk-source.ts';
import { initPngInNode } from '../../src/node/init-png.ts';
import { PacksFailedError, withStudio } from '../../src/node/studio/studio.ts';
import { initHash } from '../../src/zpak/hash.ts';
import { RESTITCH } from '../support/play-process.ts';

const OPTIONS = { size: 64, still: true };
/** Versions light and sample a little differently: a pixel differs if a channel is off by more than this. */
const MOST_OFF = 24;
/** Of the pixels that either picture covers, so many may differ, as those on an edge between texels do. */
const MOST_SHARE = 0.04;

function restitch(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [RESTITCH, ...args, '--format', 'json'], options);
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return JSON.parse(stdout);
}

const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error' || severity === 'fatal');

export function shareThatDiffers(one, other) {
  if (!one.png || !other.png || one.width !== other.width || one.height !== other.height) return 1;
  const [a, b] = [one, other].map(({ png }) => new Uint8Array(decodePng(png).pixels.buffer));
  let [covered, different] = [0, 0];
  for (let at = 0; at < a.length; at += 4) {
    if (a[at + 3] + b[at + 3] === 0) continue;
    covered++;
    const isOff = (channel) => Math.abs(a[at + channel] * a[at + 3] - b[at + channel] * b[at + 3]) > MOST_OFF * 255;
    different += Number(Math.abs(a[at + 3] - b[at + 3]) > MOST_OFF || [0, 1, 2].some(isOff));
  }
  return different / (covered || 1);
}

async function picturesIn(studio, shots) {
  const pictures = [];
  await studio.take(shots, OPTIONS, (picture) => pictures.push(picture));
  return pictures;
}

/** Evenly spread. */
const atMost = (most, all) =>
  all.filter((_, at) => Math.floor(((at + 1) * most) / all.length) > Math.floor((at * most) / all.length));

/** The items and blocks that draw a file of the pack. */
export async function shotsOf(studio, pack, most) {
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
        `\n${basename(pack)}, from ${report.from} to ${report.to}: ${report.changes.length} files changed, ${report.problems.length} listed`,
      ),
    );
    console.log(`  errors: ${before.length} before, ${after.length} after, ${fresh.length} of them new`);
    for (const problem of fresh) console.log(printable(`    ${describeProblem(problem)}`));

    let [shots, listed] = [[], []];
    const old = await withStudio({ packs: [pack], base: from }, async (studio) => {
      shots = await shotsOf(studio, pack, most);
      listed = await studio.reachedBy(report.problems.flatMap(({ path }) => fileAtPath(path) ?? []));
      return picturesIn(studio, shots);
    });
    const now = await withStudio({ packs: [result], base: to }, (studio) => picturesIn(studio, shots));
    const different = shots
      .map((shot, at) => ({ shot, pictures: [old[at], now[at]], share: shareThatDiffers(old[at], now[at]) }))
      .filter(({ share }) => share > MOST_SHARE);
    const causes = await causesOf(different, [from, to], listed);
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

/** Where the game itself draws a thing otherwise, a pack that keeps the game's model or texture does too. */
async function causesOf(different, jars, listed) {
  if (different.length === 0) return [];
  const bare = [];
  const shots = different.map(({ shot }) => shot);
  for (const base of jars) bare.push(await withStudio({ packs: [], base }, (studio) => picturesIn(studio, shots)));
  return shots.map(({ kind, id }, at) => {
    if (listed.some((each) => each.kind === kind && each.id === id)) return 'it draws a file that is listed';
    const [old, now] = bare.map((pictures) => pictures[at]);
    return old.png && now.png && shareThatDiffers(old, now) > MOST_SHARE ? "the game's own differs too" : undefined;
  });
}

function save(folder, { kind, id }, pictures) {
  mkdirSync(folder, { recursive: true });
  const name = `${kind}-${id.replaceAll('minecraft:', '').replace(/\W+/g, '_')}`.slice(0, 200);
  for (const [at, { png }] of pictures.entries())
    if (png) writeFileSync(join(folder, `${name}.${at ? 'new' : 'old'}.png`), png);
}
