import { Comparer, type OnProgress } from '../../../authoring/diff/comparer.ts';
import { diffTasks } from '../../../authoring/diff/tasks.ts';
import { initPngInNode } from '../../../node/init-png.ts';
import { inlineRunner } from '../../../reload/tasks.ts';
import { initHash } from '../../../zpak/hash.ts';

export async function openComparer(): Promise<Comparer> {
  await Promise.all([initHash(), initPngInNode()]);
  return new Comparer(inlineRunner(diffTasks));
}

export function counting(show: (line: string) => void, verb: string): OnProgress {
  return (done, total) => show(`${verb} ${done}/${total}`);
}
