import { openBuild } from '../../authoring/builds/open-build.ts';
import { FaultError } from '../../core/problem.ts';
import type { BuildInfo } from '../../formats/builds/build.ts';
import { diskBuild } from '../../node/builds/disk-build.ts';

/** Throws unless it opens: that is better said here than by a page with nothing to show. */
export async function vetBuild(path: string): Promise<BuildInfo> {
  const input = await diskBuild(path);
  if (!input) throw new Error(`There is no file or folder ${path}.`);
  try {
    return (await openBuild(input)).info;
  } catch (error) {
    throw error instanceof FaultError ? new Error(`${path} will not open. ${error.message}`) : error;
  }
}
