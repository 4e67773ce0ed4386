import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RESTITCH } from '../support/play-process.ts';
import { medians, ms, report } from './figures.ts';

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
      return archives.reduce((sum, path, at) => sum + timed('unzip', ['-q', path, '-d', join(scratch, `${at}`)]), 0);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  const [ours, theirs] = await medians(3, () => timed(process.execPath, [RESTITCH, ...command]), unzip);
  const figure = `restitch ${command[0]} ${ms(ours)}, unzip -q ${ms(theirs)}: ${(ours / theirs).toFixed(2)} times as long`;
  return report(figure, `at most ${most}`, ours <= most * theirs);
}
