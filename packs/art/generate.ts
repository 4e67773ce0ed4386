import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildPacks } from './build-packs.ts';
import { packFolder, stalePaths } from './pack-folder.ts';

// Only files that differ are touched, so a running game reloads no more than it must.
for (const [pack, files] of await buildPacks()) {
  const stale = await stalePaths(pack, files);
  for (const path of stale) {
    const file = join(packFolder(pack), path);
    const bytes = files.get(path);
    await mkdir(dirname(file), { recursive: true });
    await (bytes ? writeFile(file, bytes) : rm(file));
  }
  console.log(`${pack}: ${files.size} files, ${stale.length} changed`);
}
