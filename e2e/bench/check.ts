import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RESTITCH } from '../support/play-process.ts';
import { medians, ms, report } from './figures.ts';

/** `restitch check` over a jar and packs, against unpacking them all. */
export async function benchCheck(jar: string, packs: readonly string[]): Promise<boolean> {
  function timed(program: string, args: string[]): number {
    const start = performance.now();
    const { status, stderr, error } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    // For both programs, 1 means that the work was done and found a fault.
    if (status !== 0 && status !== 1) throw error ?? new Error(`${program} failed: ${stderr}`);
    return performance.now() - start;
  }
  function unzip(): number {
    const scratch = mkdtempSync(join(tmpdir(), 'restitch-unzip-'));
    try {
      return [jar, ...packs].reduce(
        (sum, path, at) => sum + timed('unzip', ['-q', path, '-d', join(scratch, `${at}`)]),
        0,
      );
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  const [ours, theirs] = await medians(
    3,
    () => timed(process.execPath, [RESTITCH, 'check', ...packs, '--base', jar]),
    unzip,
  );
  const figure = `restitch check ${ms(ours)}, unzip -q ${ms(theirs)}: ${(ours / theirs).toFixed(2)} times as long`;
  return report(figure, 'at most 3', ours <= 3 * theirs);
}
