import { isFromBase } from '../../assets/base-pack.ts';
import { isClaimedBy } from '../../assets/listener.ts';
import { pathOf } from '../../core/identifier.ts';
import { problemAt } from '../../core/problem.ts';
import type { Reader } from '../../reload/recorder.ts';
import { CLAIMS } from './claims.ts';

/** One problem for each pack's folder of files that are meant for a mod, an older renderer, or a part of the game that is not here. */
export function reportNotPreviewed(reader: Reader): void {
  for (const claim of CLAIMS) {
    if (!claim.notPreviewed) continue;
    const [directory, extension] = claim.files.replace(/^.*:/, '').split('/*');
    const files = reader
      .list(directory, extension)
      .flatMap((id) => reader.stack(id))
      .filter((file) => !isFromBase(file) && isClaimedBy(claim, file.id))
      .filter(({ id }) => !CLAIMS.some((other) => !other.notPreviewed && isClaimedBy(other, id)));
    const folders = new Map<string, { pack: string; path: string; count: number }>();
    for (const file of files) {
      const path = file.path.slice(0, -pathOf(file.id).length) + directory;
      const key = `${file.pack} ${path}`;
      folders.set(key, { pack: file.pack, path, count: (folders.get(key)?.count ?? 0) + 1 });
    }
    const { code, reason } = claim.notPreviewed;
    for (const { count, ...folder } of folders.values()) {
      const message = `Not previewed (${count === 1 ? '1 file' : `${count} files`}): ${reason}`;
      reader.report(problemAt(folder, { severity: 'info', code, message }));
    }
  }
}
