import { LIMITS } from '../../core/limits.ts';
import type { HeldFile, PackContents } from '../pack-files.ts';
import type { Folder } from './folder.ts';

/** These can be far larger than the pack beside them. */
const NOT_WALKED = /^(\.|node_modules$)/;

/** The folder as it is now. */
export async function folderContents(folder: Folder): Promise<PackContents> {
  const found: HeldFile[][] = [];
  const unlisted: PackContents['unlisted'][number][] = [];
  for (const { name, isDirectory } of await folder.children()) {
    const path = isDirectory ? `${name}/` : name;
    if (NOT_WALKED.test(name)) unlisted.push({ path });
    else await folder.scan([name]).then(found.push.bind(found), (cause) => unlisted.push({ path, cause }));
  }
  const files = found.flat();
  const tooLarge = new Map(files.filter(({ size }) => size > LIMITS.fileBytes).map(({ path, size }) => [path, size]));
  return {
    files,
    unlisted,
    stream: folder.stream,
    async read(paths) {
      const contents = await folder.read(paths.filter((path) => !tooLarge.has(path)));
      let next = 0;
      return paths.map((path) => {
        // A file past the limit is refused by its size, when it is unpacked.
        const bytes = tooLarge.has(path) ? new Uint8Array(0) : contents[next++];
        if (!bytes) throw new Error(`${path} was removed while it was being read.`);
        return { bytes, method: 'store', size: tooLarge.get(path) ?? bytes.length };
      });
    },
  };
}
