import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { decodePng } from '../../src/formats/png/png.ts';
import { pngOf } from '../../src/formats/png/testing/png-of.ts';
import { initPngInNode } from '../../src/node/init-png.ts';
import { mcmeta, stonePack, writeFolder } from '../support/packs.ts';
import { RESTITCH } from '../support/play-process.ts';
import { medians, ms, peakMib, report } from './figures.ts';

function timed(program: string, args: string[]): number {
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  // For both programs, 1 means that the work was done and found a fault.
  if (status !== 0 && status !== 1) throw error ?? new Error(`${program} failed: ${stderr}`);
  return performance.now() - start;
}

/** `restitch check` over a jar and packs. */
export function benchCheck(jar: string, packs: readonly string[]): Promise<boolean> {
  return againstUnzip(['check', ...packs, '--base', jar], [jar, ...packs]);
}

/** A command, against unpacking the archives that it reads. */
export async function againstUnzip(
  command: readonly string[],
  archives: readonly string[],
  most = 3,
): Promise<boolean> {
  function unzip(): number {
    const scratch = mkdtempSync(join(tmpdir(), 'restitch-unzip-'));
    try {
      return archives.reduce((sum, path, at) => sum + timed('unzip', ['-q', path, '-d', join(scratch, `${at}`)]), 0);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  const [ours, theirs] = await medians(3, () => timed(process.execPath, [RESTITCH, ...command]), unzip);
  const figure = `restitch ${command[0]} ${ms(ours)}, unzip -q ${ms(theirs)}: ${(ours / theirs).toFixed(2)} times as long`;
  return report(figure, `at most ${most}`, ours <= most * theirs);
}

/** A pack of one texture, against testing the jar. */
export async function benchSmallCheck(jar: string, scratch: string): Promise<boolean> {
  const pack = writeFolder(join(scratch, 'one-file'), stonePack('#ff0000'));
  const [ours, theirs] = await medians(
    5,
    () => timed(process.execPath, [RESTITCH, 'check', pack, '--base', jar]),
    () => timed('unzip', ['-tq', jar]),
  );
  const figure = `restitch check of one file ${ms(ours)}, unzip -tq ${ms(theirs)}: ${(ours / theirs).toFixed(2)} times as long`;
  return report(figure, 'at most 4', ours <= 4 * theirs);
}

function enlarged(png: Uint8Array, factor: number): Uint8Array {
  const { width, height, pixels } = decodePng(png);
  const texel = (x: number, y: number): number => pixels[Math.floor(y / factor) * width + Math.floor(x / factor)];
  return pngOf(width * factor, height * factor, texel);
}

/** The block textures of a 64x pack, at 512x. */
export async function benchLargeCheck(jar: string, pack: string, scratch: string): Promise<boolean> {
  await initPngInNode();
  const blocks = unzipSync(readFileSync(pack), {
    filter: ({ name }) => /^assets\/minecraft\/textures\/block\/.*\.\w+$/.test(name),
  });
  const folder = writeFolder(join(scratch, '512x'), { 'pack.mcmeta': mcmeta() });
  for (const [path, bytes] of Object.entries(blocks)) {
    writeFolder(folder, { [path]: path.endsWith('.png') ? enlarged(bytes, 8) : bytes });
  }
  const peak = peakMib([RESTITCH, 'check', folder, '--base', jar]) / 1024;
  return report(`restitch check of blocks at 512x peaks at ${peak.toFixed(2)} GiB`, 'at most 0.6', peak <= 0.6);
}
