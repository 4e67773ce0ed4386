import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { memorySink } from '../../../zpak/sink.ts';
import { writeExport } from '../export.ts';

export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** The zip's files as another reader finds them, and each reason by 'pack: path'. */
export async function exported(plan) {
  const sink = memorySink();
  await writeExport(plan, 'zip', sink);
  const leftOut = Object.fromEntries(plan.leftOut.map(({ pack, path, reason }) => [`${pack}: ${path}`, reason]));
  return { files: unzipSync(sink.bytes()), leftOut };
}

const ROOTS = ['', 'newer/', 'undeclared/', '__MACOSX/'];
const FOLDERS = ['', 'assets/', 'assets/minecraft/texts/', 'assets/minecraft/optifine/', 'assets/Mine/', 'data/mine/'];
const NAMES = ['a.txt', 'B.png', 'LICENSE', 'license.txt', 'c.psd', 'c.psd.mcmeta', '.d', 'Thumbs.db', 'é 日.json'];

export const anyPath = fc.oneof(
  { arbitrary: fc.constantFrom('pack.png', 'LICENSES/MIT.txt', 'LICENSE', 'old.zip'), weight: 1 },
  {
    arbitrary: fc
      .tuple(...[ROOTS, FOLDERS, NAMES].map((each) => fc.constantFrom(...each)))
      .map((steps) => steps.join('')),
    weight: 4,
  },
);
